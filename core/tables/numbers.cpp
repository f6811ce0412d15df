#include "core/tables/numbers.h"

#include "core/tables/ids.h"
#include "core/text.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <string>

namespace lifelens::tables {
namespace {

using namespace std::string_view_literals;

/// Digits in groups of three, or of two above the thousands as in India, with a fraction after the mark.
std::optional<double> readGrouped(std::string_view text, char mark)
{
    const std::size_t wholeEnd = std::min(text.find(mark), text.size());
    const std::string_view whole = text.substr(0, wholeEnd);
    const std::array<char, 3> separators{mark == '.' ? ',' : '.', ' ', '\''};
    const std::string_view anySeparator(separators.data(), separators.size());

    std::string plain;
    std::size_t begin = 0;
    for (std::size_t end = whole.find_first_of(anySeparator); end != std::string_view::npos;
         end = whole.find_first_of(anySeparator, begin)) {
        const std::string_view group = whole.substr(begin, end - begin);
        if (group.size() > 3 || group.size() < (begin == 0 ? 1U : 2U) || (begin == 0 && group.front() == '0'))
            return std::nullopt;
        plain += group;
        begin = end + 1;
    }
    const std::string_view last = whole.substr(begin);
    if (begin > 0 && (last.size() != 3 || !std::ranges::all_of(last, isDigit)))
        return std::nullopt;
    plain += last;
    if (wholeEnd < text.size())
        plain.append(".").append(text.substr(wholeEnd + 1));
    return plain.starts_with('-') ? std::nullopt : parsePlainNumber(plain);
}

bool stripAny(std::string_view& text, std::initializer_list<std::string_view> signs)
{
    for (const std::string_view sign : signs) {
        if (text.starts_with(sign) || text.ends_with(sign)) {
            text = trimmed(text.substr(text.starts_with(sign) ? sign.size() : 0, text.size() - sign.size()));
            return true;
        }
    }
    return false;
}

/// Removes a currency's symbol or code from either end of `text`, and returns it.
QString stripCurrency(std::string_view& text)
{
    static const QString currency =
        R"((?:[A-Z]{0,3}\p{Sc}|[元円원]|zł|Kč|kr\.?|Rs\.?|Rp|RM|USD|EUR|GBP|CNY|RMB|JPY|HKD|)"
        "TWD|SGD|INR|KRW|AUD|CAD|CHF|BRL|MXN|IDR|THB|VND|PHP|MYR|RUB|PLN|SEK|NOK|DKK)";
    static const QRegularExpression atEitherEnd(u'^' + currency + u'|' + currency + u'$');
    const auto isSymbolPart = [](char character) { return !isDigit(character) && character != '.'; };
    if (text.empty() || (!isSymbolPart(text.front()) && !isSymbolPart(text.back())))
        return {};
    // The commonest needs no regular expression.
    const QString symbol = text.front() == '$' ? "$" : atEitherEnd.match(toQString(text)).captured();
    if (!symbol.isEmpty())
        stripAny(text, {symbol.toStdString()});
    return symbol;
}

} // namespace

NumberReadings parseNumber(std::string_view text)
{
    text = withoutTextPrefix(text);
    const std::string narrow = isAscii(text) ? std::string(text) : halfWidth(text);
    text = narrow;
    bool isNegative = text.size() > 2 && text.front() == '(' && text.back() == ')';
    if (isNegative)
        text = text.substr(1, text.size() - 2);
    const auto stripSign = [&] { isNegative = isNegative || (!stripAny(text, {"+"}) && stripAny(text, {"-"})); };
    stripSign();
    const QString currency = stripCurrency(text);
    // A spreadsheet's accounting format shows zero as a dash.
    if (!currency.isEmpty() && (text == "-" || (text.empty() && isNegative)))
        return {0.0, 0.0};
    // These currencies are written with a decimal point, which settles $8,727.
    static const QStringList pointCurrencies{"$", "US$", "HK$", "NT$", "£",   "¥",   "元",  "円", "₹",
                                             "₩", "USD", "GBP", "CNY", "RMB", "JPY", "HKD", "INR"};
    if (!currency.isEmpty() || stripAny(text, {"°C", "°F", "°"}))
        stripSign();
    const double divisor = stripAny(text, {"%"}) ? 100 : 1;
    const double multiplier = stripAny(text, {"万", "萬"}) ? 1e4 : stripAny(text, {"亿", "億"}) ? 1e8 : 1;
    const bool usesPoint = multiplier > 1 || pointCurrencies.contains(currency);

    NumberReadings readings{readGrouped(text, '.'), readGrouped(text, ',')};
    if (usesPoint && readings.withPoint)
        readings.withComma.reset();
    for (std::optional<double>* reading : {&readings.withPoint, &readings.withComma}) {
        if (!*reading)
            continue;
        // Rounding makes 1.13万 exactly 11300.
        const double value = multiplier > 1 ? std::round(**reading * multiplier * 100) / 100 : **reading / divisor;
        *reading = isNegative ? -value : value;
    }
    return readings;
}

std::string_view withoutPointZero(std::string_view text)
{
    const std::size_t point = text.find_last_not_of('0');
    const std::string_view whole = text.substr(0, point);
    return point > 0 && point < text.size() - 1 && text[point] == '.' && std::ranges::all_of(whole, isDigit) ? whole
                                                                                                             : text;
}

bool meansMissing(std::string_view text)
{
    static constexpr std::array markers{""sv,    "NA"sv,   "N/A"sv,  "n/a"sv,  "na"sv,   "NaN"sv,
                                        "nan"sv, "NULL"sv, "null"sv, "None"sv, "NaT"sv,  R"(\N)"sv,
                                        "-"sv,   "--"sv,   "#N/A"sv, "<NA>"sv, "Null"sv, "(null)"sv};
    return std::ranges::find(markers, text) != markers.end();
}

} // namespace lifelens::tables
