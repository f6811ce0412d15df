#pragma once

#include <QDate>

#include <chrono>
#include <string>

namespace lifelens {

/// Wall-clock time where the data was made. The machine's zone never enters.
using Time = std::chrono::local_seconds;
using Day = std::chrono::local_days;

inline constexpr Time noTime = Time::min();
inline constexpr int hoursPerDay = 24;
inline constexpr int daysPerWeek = 7;

constexpr Time timeFromSeconds(std::int64_t seconds)
{
    return Time(std::chrono::seconds(seconds));
}

constexpr Day dayOf(Time time)
{
    return std::chrono::floor<std::chrono::days>(time);
}

constexpr Day monthOf(Time time)
{
    const std::chrono::year_month_day date(dayOf(time));
    return Day(date.year() / date.month() / 1);
}

constexpr int hourOf(Time time)
{
    return static_cast<int>((time - dayOf(time)) / std::chrono::hours(1));
}

/// Monday is 0.
constexpr int weekdayOf(Day day)
{
    return static_cast<int>(std::chrono::weekday(day).iso_encoding()) - 1;
}

QDate toQDate(Day day);
Day toDay(QDate date);

/// `YYYY-MM-DD HH:MM:SS`, or as many of its first characters as the precision needs.
enum class Precision : std::uint8_t { Month = 7, Day = 10, Second = 19 };
void appendTime(std::string& text, Time time, Precision precision = Precision::Second);
QString timeText(Time time, Precision precision = Precision::Second);

} // namespace lifelens
