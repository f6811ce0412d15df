#include "core/tables/behaviours.h"

#include "core/tables/kinds.h"
#include "core/text.h"

#include <QRegularExpression>

namespace lifelens::tables {

bool isReversal(std::string_view word)
{
    static const QRegularExpression reversal(
        "refund|cancel|chargeback|退款|退货|退单|取消|撤销|作废|关闭|失败|^(order|payment)?(returned|return|void|"
        "voided|failed|"
        "declined|rejected|unpaid|unavailable|abandoned|reversed)$|^[未待](支付|付款)$|等待买家付款");
    static const QRegularExpression negation(
        "partial|^no|^un(refund|cancel)|(refund|cancell?)able|denied|部分|[未无不](退|取消)|退款(失败|关闭)");
    const QString key = nameKey(toQString(word));
    return key.contains(reversal) && !key.contains(negation);
}

bool isKnownBehaviour(std::string_view word)
{
    // These have no synonym in the role, because life stages tells them from a view.
    static const QStringList browsing{"removefromcart", "removecart", "pageview", "viewitem", "detail",
                                      "addtowishlist",  "wishlist",   "share",    "分享"};
    const std::vector<Word>& known = kindNamed("events").role("behaviour")->words;
    return word.empty() || std::ranges::count(known, word, &Word::value) > 0 || isReversal(word) ||
           browsing.contains(nameKey(toQString(word)));
}

std::optional<Error> askAboutBehaviours(std::span<const std::string> words)
{
    constexpr qsizetype maxListedWords = 12;
    QStringList unknownWords;
    QStringList options;
    for (const std::string& word : words) {
        if (!isKnownBehaviour(word) && unknownWords.size() < maxListedWords) {
            unknownWords += inQuotes(toQString(word));
            options += QString("--value=behaviour:%1=purchase|view|click|other").arg(toQString(word));
        }
    }
    if (unknownWords.isEmpty())
        return std::nullopt;
    return Error(
        Error::Cause::Input,
        Tr::tr("Needs cannot tell whether these behaviours are purchases: %1. Import the events with a meaning "
               "for each.")
            .arg(unknownWords.join(", ")),
        Remedy::Values, options);
}

} // namespace lifelens::tables
