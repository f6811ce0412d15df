#include "core/terms.h"

#include "core/error.h"

namespace lifelens {
namespace {

std::map<QString, QString> allTermTexts()
{
    // These are translated as they stand.
    constexpr std::array words{
        // A run's status.
        QT_TRANSLATE_NOOP("Term", "running"), QT_TRANSLATE_NOOP("Term", "finished"),
        QT_TRANSLATE_NOOP("Term", "failed"), QT_TRANSLATE_NOOP("Term", "cancelled"),
        QT_TRANSLATE_NOOP("Term", "interrupted"),
        // Facets and their values.
        QT_TRANSLATE_NOOP("Term", "workday"), QT_TRANSLATE_NOOP("Term", "weekend"),
        QT_TRANSLATE_NOOP("Term", "holiday"), QT_TRANSLATE_NOOP("Term", "delivery"),
        QT_TRANSLATE_NOOP("Term", "in-store"), QT_TRANSLATE_NOOP("Term", "life stage"),
        // Behaviours.
        QT_TRANSLATE_NOOP("Term", "purchase"), QT_TRANSLATE_NOOP("Term", "view"), QT_TRANSLATE_NOOP("Term", "click"),
        QT_TRANSLATE_NOOP("Term", "search"), QT_TRANSLATE_NOOP("Term", "cart"), QT_TRANSLATE_NOOP("Term", "favourite"),
        QT_TRANSLATE_NOOP("Term", "payment"), QT_TRANSLATE_NOOP("Term", "refund"),
        // What a needs model can be made from.
        QT_TRANSLATE_NOOP("Term", "hours"), QT_TRANSLATE_NOOP("Term", "holidays"),
        QT_TRANSLATE_NOOP("Term", "views and clicks"), QT_TRANSLATE_NOOP("Term", "profiles"),
        QT_TRANSLATE_NOOP("Term", "venues"), QT_TRANSLATE_NOOP("Term", "user's place"),
        QT_TRANSLATE_NOOP("Term", "areas"), QT_TRANSLATE_NOOP("Term", "cities"),
        QT_TRANSLATE_NOOP("Term", "travel state"), QT_TRANSLATE_NOOP("Term", "temperature"),
        QT_TRANSLATE_NOOP("Term", "humidity"), QT_TRANSLATE_NOOP("Term", "wind"),
        QT_TRANSLATE_NOOP("Term", "precipitation"), QT_TRANSLATE_NOOP("Term", "weather type"),
        // Groups of features.
        QT_TRANSLATE_NOOP("Term", "user"), QT_TRANSLATE_NOOP("Term", "context"), QT_TRANSLATE_NOOP("Term", "group"),
        QT_TRANSLATE_NOOP("Term", "extra"), QT_TRANSLATE_NOOP("Term", "activity"), QT_TRANSLATE_NOOP("Term", "silence"),
        QT_TRANSLATE_NOOP("Term", "verification"), QT_TRANSLATE_NOOP("Term", "age"),
        QT_TRANSLATE_NOOP("Term", "industry"), QT_TRANSLATE_NOOP("Term", "attributes"),
        QT_TRANSLATE_NOOP("Term", "trends"), QT_TRANSLATE_NOOP("Term", "neighbours"),
        QT_TRANSLATE_NOOP("Term", "location"), QT_TRANSLATE_NOOP("Term", "category"),
        QT_TRANSLATE_NOOP("Term", "leaf category"), QT_TRANSLATE_NOOP("Term", "attribute"),
        QT_TRANSLATE_NOOP("Term", "category × attribute"), QT_TRANSLATE_NOOP("Term", "search word"),
        QT_TRANSLATE_NOOP("Term", "title word"), QT_TRANSLATE_NOOP("Term", "purchase a year before")};
    std::map<QString, QString> texts{{"training_loss", Tr::tr("Training loss")},
                                     {"validation_loss", Tr::tr("Validation loss")},
                                     {"validation_accuracy", Tr::tr("Validation accuracy")},
                                     {"trees_validation_loss", Tr::tr("Validation loss of the trees")},
                                     {"regularisation", Tr::tr("Regularisation")}};
    for (const char* word : words)
        texts[word] = QCoreApplication::translate("Term", word);
    return texts;
}

} // namespace

QString termText(const QString& term)
{
    static const std::map<QString, QString> texts = allTermTexts();
    const auto found = texts.find(term);
    return found == texts.end() ? term : found->second;
}

QStringList termTexts(QStringList terms)
{
    std::ranges::transform(terms, terms.begin(), termText);
    return terms;
}

} // namespace lifelens
