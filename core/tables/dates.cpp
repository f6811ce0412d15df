#include "core/tables/dates.h"

#include "core/text.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <map>

namespace lifelens::tables {
namespace {

using Status = ParsedTime::Status;
using namespace std::string_view_literals;

constexpr int firstYear = 1900;
constexpr int lastYear = 2199;

struct Clock {
    int hour = 0;
    int minute = 0;
    int second = 0;
};

inline ParsedTime makeTime(int year, int month, int day, Clock clock, Status status = Status::Local)
{
    const bool isEndOfDay = clock.hour == hoursPerDay && clock.minute == 0 && clock.second == 0;
    if (year < firstYear || year > lastYear || month > 12 || day > 31 || (clock.hour >= hoursPerDay && !isEndOfDay) ||
        clock.minute > 59 || clock.second > 59)
        return {};
    const std::chrono::year_month_day date = std::chrono::year(year) / month / day;
    if (!date.ok())
        return {};
    return {status, Day(date) + std::chrono::seconds(clock.hour * 3600 + clock.minute * 60 + clock.second)};
}

/// The number in the digits at that place; 0 past the end of the text.
int digitsAt(std::string_view text, std::size_t at, std::size_t count)
{
    int value = 0;
    for (std::size_t index = at; index < std::min(at + count, text.size()); ++index)
        value = value * 10 + (text[index] - '0');
    return value;
}

/// Nearly every large file is written as 2024-01-02 08:00, so that is tried first. Anything else is invalid here.
ParsedTime parsePlainIso(std::string_view text)
{
    const bool hasSeconds = text.size() == 19;
    const bool hasClock = hasSeconds || text.size() == 16;
    if (!hasClock && text.size() != 10)
        return {};
    bool fits = text[4] == '-' && text[7] == '-' && (!hasSeconds || text[16] == ':') &&
                (!hasClock || ((text[10] == ' ' || text[10] == 'T') && text[13] == ':'));
    const auto pairAt = [&](std::size_t at) {
        fits &= isDigit(text[at]) && isDigit(text[at + 1]);
        return (text[at] - '0') * 10 + (text[at + 1] - '0');
    };
    const Clock clock = hasClock ? Clock{pairAt(11), pairAt(14), hasSeconds ? pairAt(17) : 0} : Clock{};
    const ParsedTime parsed = makeTime(pairAt(0) * 100 + pairAt(2), pairAt(5), pairAt(8), clock);
    return fits ? parsed : ParsedTime{};
}

ParsedTime instant(double epochSeconds)
{
    const Time time = timeFromSeconds(static_cast<std::int64_t>(epochSeconds));
    return isPlausible(time) ? ParsedTime{Status::Utc, time} : ParsedTime{};
}

/// A bare number: the count of its digits says what it is.
ParsedTime parseBareNumber(std::string_view whole, std::string_view fraction)
{
    const auto compact = [&] {
        const int day = whole.size() == 6 ? 1 : digitsAt(whole, 6, 2);
        return makeTime(digitsAt(whole, 0, 4), digitsAt(whole, 4, 2), day,
                        {digitsAt(whole, 8, 2), digitsAt(whole, 10, 2), digitsAt(whole, 12, 2)});
    };
    const std::string number = std::string(whole) + '.' + std::string(fraction);
    double value = 0;
    std::from_chars(number.data(), number.data() + number.size(), value);
    const bool isWhole = fraction.find_first_not_of('0') == std::string_view::npos;
    switch (whole.size()) {
    case 4: // 2014.12
        return fraction.size() == 2 ? makeTime(digitsAt(whole, 0, 4), digitsAt(fraction, 0, 2), 1, {}) : ParsedTime{};
    case 5:
        return isPlausible(fromSerial(value)) ? ParsedTime{Status::Local, fromSerial(value)} : ParsedTime{};
    case 6:
    case 8:
    case 14:
        return isWhole ? compact() : ParsedTime{};
    case 12: // Epoch milliseconds had twelve digits until 2001.
        return whole.starts_with("19") || whole.starts_with("20") ? compact() : instant(value / 1e3);
    case 9: // 201211111 is a slip of the finger, and no second of 1976.
        return whole.starts_with("19") || whole.starts_with("20") ? ParsedTime{} : instant(value);
    case 10: // As epoch seconds, 20YYMMDDHH would be after 2033.
        return whole.starts_with("20") ? compact() : instant(value);
    case 13:
        return instant(value / 1e3);
    case 16:
        return instant(value / 1e6);
    case 19:
        return instant(std::floor(value / 1e9 + 1e-6));
    default:
        return {};
    }
}

/// Takes a written date and time apart, whatever the order of its pieces.
class TimeScanner {
public:
    explicit TimeScanner(std::string_view text) : m_rest(text)
    {
        // JavaScript and Java add the zone's name after the offset.
        if (text.ends_with(')') || text.ends_with(']'))
            m_rest = text.substr(
                0, text.find_first_of("([", std::min(text.rfind(':', text.find_first_of("([")), text.size())));
        while (m_isValid && !m_rest.empty())
            m_isValid = scanPiece();
    }

    bool isClockOnly() const { return m_isValid && m_hasClock && m_count == 0 && m_namedMonth == 0; }

    ParsedTime result(std::optional<DateOrder> order) const
    {
        Clock clock = m_clock;
        bool isNextDay = false;
        if (m_half != Half::Unstated) {
            if (!m_hasClock || (clock.hour > 12 && m_half == Half::Morning))
                return {};
            // An evening goes on past midnight, and noon includes eleven o'clock.
            isNextDay = m_half == Half::Evening && clock.hour <= 12 && clock.hour % 12 < 4;
            const bool isBeforeNoon =
                m_half == Half::Morning || isNextDay || (m_half == Half::Noon && clock.hour == 11);
            if (clock.hour <= 12)
                clock.hour = clock.hour % 12 + (isBeforeNoon ? 0 : 12);
        }
        if (!m_isValid)
            return {};
        const auto [first, second, third] = m_numbers;
        const auto make = [&](int year, int month, int day) {
            ParsedTime parsed = makeTime(year, month, day, clock, m_status);
            if (parsed.status != Status::Invalid && isNextDay)
                parsed.time += std::chrono::days(1);
            parsed.offsetSeconds = m_offsetSeconds;
            return parsed;
        };
        if (m_namedMonth != 0) {
            if (m_count == 1 && first.digits == 4)
                return make(first.value, m_namedMonth, 1);
            if (m_count != 2)
                return {};
            return first.digits == 4 ? make(first.value, m_namedMonth, second.value)
                                     : make(fullYear(second), m_namedMonth, first.value);
        }
        if (m_count == 2 && !m_hasClock && (first.digits == 4 || second.digits == 4))
            return first.digits == 4 ? make(first.value, second.value, 1) : make(second.value, first.value, 1);
        if (m_count != 3)
            return {};
        if (first.digits == 4 || m_isYearMarked)
            return make(fullYear(first), second.value, third.value);
        if (!order)
            return {Status::NeedsOrder};
        if (order == DateOrder::YearFirst)
            return first.digits == 2 && first.value + 2000 <= thisYear() + 1
                       ? make(fullYear(first), second.value, third.value)
                       : ParsedTime{};
        return order == DateOrder::DayFirst ? make(fullYear(third), second.value, first.value)
                                            : make(fullYear(third), first.value, second.value);
    }

private:
    struct Digits {
        int value = 0;
        std::size_t digits = 0;
    };
    enum class Half : std::uint8_t { Unstated, Morning, Noon, Afternoon, Evening };

    static int thisYear()
    {
        static const int year = QDate::currentDate().year();
        return year;
    }

    static int fullYear(Digits year)
    {
        if (year.digits != 2)
            return year.value;
        return year.value + (year.value + 2000 <= thisYear() + 10 ? 2000 : 1900);
    }

    bool skip(std::string_view prefix)
    {
        const bool isThere = m_rest.starts_with(prefix);
        if (isThere)
            m_rest.remove_prefix(prefix.size());
        return isThere;
    }

    bool skipAny(std::initializer_list<std::string_view> prefixes)
    {
        return std::ranges::any_of(prefixes, [&](std::string_view prefix) { return skip(prefix); });
    }

    Digits takeDigits()
    {
        constexpr std::size_t mostThatFit = 9;
        const auto count = static_cast<std::size_t>(std::ranges::find_if_not(m_rest, isDigit) - m_rest.begin());
        const Digits taken{digitsAt(m_rest, 0, std::min(count, mostThatFit)), count};
        m_rest.remove_prefix(count);
        return taken;
    }

    bool scanPiece()
    {
        const char next = m_rest.front();
        if (isDigit(next))
            return scanNumber();
        if (m_hasClock && (next == '+' || next == '-') && m_count >= 1)
            return scanOffset();
        if (std::isalpha(static_cast<unsigned char>(next)) != 0)
            return scanWord();
        if (skip("年"))
            return m_isYearMarked = m_count == 1;
        if (skip("上午") || skip("凌晨") || skip("早上"))
            m_half = Half::Morning;
        else if (skip("中午"))
            m_half = Half::Noon;
        else if (skip("下午") || skip("傍晚"))
            m_half = Half::Afternoon;
        else if (skip("晚上") || skip("夜里"))
            m_half = Half::Evening;
        else if (skip("星期") || skip("周"))
            return skipAny({"一", "二", "三", "四", "五", "六", "日", "天"});
        else
            return skipAny({" ", "-", "/", ".", ",", "月", "日", "号"});
        return true;
    }

    bool scanNumber()
    {
        const Digits number = takeDigits();
        const bool isDateComplete = m_count >= (m_namedMonth == 0 ? 3 : 2);
        // SAS and web servers put a colon between the year and the hour.
        if (number.digits == 4 && !isDateComplete)
            skip(":");
        else if (skip(":") || skip("时") || skip("点"))
            return scanClock(number, ":");
        // Oracle writes 01.30.00.
        if (isDateComplete && m_rest.size() > 2 && isDigit(m_rest[2]) && skip("."))
            return scanClock(number, ".");
        if (m_count == 0 && number.digits == 8) {
            m_numbers = {{{number.value / 10000, 4}, {number.value / 100 % 100, 2}, {number.value % 100, 2}}};
            m_count = 3;
            return true;
        }
        if (!isDateComplete) {
            m_numbers[m_count++] = number;
            return number.digits <= 4;
        }
        // After a whole date: 8, 0800 or 080000.
        if (std::exchange(m_hasClock, true) || (number.digits > 2 && number.digits != 4 && number.digits != 6))
            return false;
        const int padded = number.value * (number.digits == 6 ? 1 : number.digits == 4 ? 100 : 10000);
        m_clock = {padded / 10000, padded / 100 % 100, padded % 100};
        return true;
    }

    bool scanClock(Digits hour, std::string_view separator)
    {
        const Digits minute = takeDigits();
        const Digits second = skip(separator) || skip("分") ? takeDigits() : Digits{};
        skip("秒");
        if (second.digits > 0 && m_rest.size() > 1 && isDigit(m_rest[1]) && (skip(".") || skip(",")))
            takeDigits();
        m_clock = {hour.value, minute.value, second.value};
        return !std::exchange(m_hasClock, true) && hour.digits <= 2 && minute.digits <= 2 && second.digits <= 2;
    }

    bool scanOffset()
    {
        const int sign = m_rest.front() == '-' ? -1 : 1;
        m_rest.remove_prefix(1);
        const Digits first = takeDigits();
        const int hours = first.digits > 2 ? first.value / 100 : first.value;
        const int minutes = first.digits > 2 ? first.value % 100 : skip(":") ? takeDigits().value : 0;
        constexpr int maxHours = 14;
        if (first.digits == 0 || first.digits > 4 || hours > maxHours || minutes > 59)
            return false;
        m_offsetSeconds = sign * (hours * 3600 + minutes * 60);
        m_status = m_offsetSeconds == 0 ? Status::Utc : Status::WithOffset;
        return true;
    }

    /// Returns whether `word` can be the abbreviation of a time zone.
    bool applyZoneAbbreviation(const std::string& word)
    {
        // CST, IST and BST each have several meanings, so the clock beside them is taken as it is.
        static const std::map<std::string, int> hoursByName{
            {"est", -5}, {"edt", -4}, {"mst", -7},  {"mdt", -6},  {"pst", -8},  {"pdt", -7}, {"cet", 1},
            {"cest", 2}, {"eet", 2},  {"eest", 3},  {"msk", 3},   {"hkt", 8},   {"sgt", 8},  {"jst", 9},
            {"kst", 9},  {"awst", 8}, {"aest", 10}, {"aedt", 11}, {"nzst", 12}, {"nzdt", 13}};
        const auto known = hoursByName.find(word);
        if (!m_hasClock || (known == hoursByName.end() && (word.size() < 3 || word.size() > 4 || word.back() != 't')))
            return false;
        if (m_status == Status::Local) {
            m_status = known == hoursByName.end() ? Status::WithUnknownOffset : Status::WithOffset;
            m_offsetSeconds = known == hoursByName.end() ? 0 : known->second * 3600;
        }
        return true;
    }

    bool scanWord()
    {
        static constexpr std::array months{"january"sv,   "february"sv, "march"sv,    "april"sv,
                                           "may"sv,       "june"sv,     "july"sv,     "august"sv,
                                           "september"sv, "october"sv,  "november"sv, "december"sv};
        static constexpr std::array weekdays{"monday"sv, "tuesday"sv,  "wednesday"sv, "thursday"sv,
                                             "friday"sv, "saturday"sv, "sunday"sv};
        static constexpr std::array fillers{"t"sv, "at"sv, "st"sv, "nd"sv, "rd"sv, "th"sv};
        std::string word;
        for (; !m_rest.empty() && std::isalpha(static_cast<unsigned char>(m_rest.front())) != 0;
             m_rest.remove_prefix(1))
            word += static_cast<char>(std::tolower(m_rest.front()));
        const auto isShortFor = [&](std::string_view name) { return word.size() >= 3 && name.starts_with(word); };

        if (const auto* month = std::ranges::find_if(months, isShortFor); month != months.end())
            return std::exchange(m_namedMonth, static_cast<int>(month - months.begin()) + 1) == 0;
        if (word == "am" || (word == "a" && skip(".m")))
            m_half = Half::Morning;
        else if (word == "pm" || (word == "p" && skip(".m")))
            m_half = Half::Afternoon;
        else if (word == "z" || word == "utc" || word == "gmt")
            m_status = Status::Utc;
        else
            return std::ranges::any_of(weekdays, isShortFor) || std::ranges::count(fillers, word) > 0 ||
                   applyZoneAbbreviation(word);
        return true;
    }

    std::string_view m_rest;
    std::array<Digits, 3> m_numbers{};
    int m_count = 0;
    int m_namedMonth = 0;
    Clock m_clock;
    Half m_half = Half::Unstated;
    Status m_status = Status::Local;
    std::int32_t m_offsetSeconds = 0;
    bool m_hasClock = false;
    bool m_isYearMarked = false;
    bool m_isValid = true;
};

ParsedTime parseWritten(std::string_view text, std::optional<DateOrder> order)
{
    const std::size_t mark = std::min(text.find_first_of(".,"), text.size());
    const std::string_view whole = text.substr(0, mark);
    const std::string_view fraction = text.substr(std::min(mark + 1, text.size()));
    if (std::ranges::all_of(whole, isDigit) && std::ranges::all_of(fraction, isDigit))
        return parseBareNumber(whole, fraction);

    const ParsedTime parsed = TimeScanner(text).result(order);
    return parsed.status == Status::Invalid && !isAscii(text) ? TimeScanner(halfWidth(text)).result(order) : parsed;
}

} // namespace

ParsedTime parseTime(std::string_view text, std::optional<DateOrder> order)
{
    const ParsedTime plain = parsePlainIso(text);
    return plain.status == Status::Invalid ? parseWritten(text, order) : plain;
}

ParsedTime parseShortMonth(std::string_view text)
{
    return text.empty() || isDigit(text.front()) ? ParsedTime{} : parseTime("1 " + std::string(text));
}

bool isClock(std::string_view text)
{
    return TimeScanner(text).isClockOnly();
}

Time fromSerial(double serial)
{
    // Spreadsheets believe in 29 February 1900, so that their day 0 is in effect the 30th of December.
    constexpr Day dayZero(std::chrono::year(1899) / 12 / 30);
    constexpr double farBeyondAnyDate = 1e7;
    return dayZero +
           std::chrono::seconds(std::llround(std::clamp(serial, -farBeyondAnyDate, farBeyondAnyDate) * 86400));
}

Time exchangeDayAndMonth(Time time)
{
    const std::chrono::year_month_day date(dayOf(time));
    return Day(date.year() / std::chrono::month(static_cast<unsigned>(date.day())) /
               std::chrono::day(static_cast<unsigned>(date.month()))) +
           (time - dayOf(time));
}

bool isPlausible(Time time)
{
    return time >= Day(std::chrono::year(firstYear) / 1 / 1) && time < Day(std::chrono::year(lastYear + 1) / 1 / 1);
}

bool isPlaceholderTime(Time time)
{
    if (isPlausible(time))
        return false;
    // A conversion between zones or calendars can move a placeholder by a few days.
    return std::ranges::any_of(std::array{0, 1, 1753, 1900, 3000, 4713, 9999, 10000}, [&](int year) {
        return time != noTime && std::chrono::abs(time - Day(std::chrono::year(year) / 1 / 1)) <= std::chrono::days(3);
    });
}

bool isPlaceholderDate(std::string_view text)
{
    static const QRegularExpression placeholder(
        R"(^((0000|0001|1753|2999|3000|4712|999\d)([-/.年]\d\d?([-/.月]\d\d?日?)?|\d{4})|1899[-/]12[-/]3[01]|)"
        R"(\w{1,3}[-/. ]\w{1,3}[-/. ](0000|0001|1753|2999|4712|9999))([ T].*)?$)");
    return toQString(text).contains(placeholder);
}

} // namespace lifelens::tables
