#include "core/calendar.h"

#include <array>

namespace lifelens {
namespace {
constexpr qint64 julianDayOfEpoch = 2440588;
}

QDate toQDate(Day day)
{
    return QDate::fromJulianDay(julianDayOfEpoch + day.time_since_epoch().count());
}

Day toDay(QDate date)
{
    return Day(std::chrono::days(date.toJulianDay() - julianDayOfEpoch));
}

void appendTime(std::string& text, Time time, Precision precision)
{
    const std::chrono::year_month_day date(dayOf(time));
    const std::chrono::hh_mm_ss clock(time - dayOf(time));
    auto digits = std::to_array("0000-00-00 00:00:00");
    const auto put = [&](std::size_t end, std::int64_t value) {
        for (; value > 0 && end > 0; value /= 10)
            digits[--end] = static_cast<char>('0' + value % 10);
    };
    put(4, static_cast<int>(date.year()));
    put(7, static_cast<unsigned>(date.month()));
    put(10, static_cast<unsigned>(date.day()));
    put(13, clock.hours().count());
    put(16, clock.minutes().count());
    put(19, clock.seconds().count());
    text.append(digits.data(), static_cast<std::size_t>(precision));
}

QString timeText(Time time, Precision precision)
{
    std::string text;
    appendTime(text, time, precision);
    return QString::fromStdString(text);
}

} // namespace lifelens
