#pragma once

#include "core/calendar.h"

#include <limits>

namespace lifelens {

/// Calendar months since January of the year 0, so that an age is a difference.
using Month = std::int32_t;

inline constexpr Month noMonth = std::numeric_limits<Month>::min();
inline constexpr int monthsPerYear = 12;

constexpr Month monthNumber(Time time)
{
    if (time == noTime)
        return noMonth;
    const std::chrono::year_month_day date(dayOf(time));
    return static_cast<int>(date.year()) * monthsPerYear + static_cast<int>(static_cast<unsigned>(date.month())) - 1;
}

constexpr Time startOf(Month month)
{
    if (month == noMonth)
        return noTime;
    return Day(std::chrono::year(month / monthsPerYear) / (month % monthsPerYear + 1) / 1);
}

/// `YYYY-MM`.
inline QString monthText(Month month)
{
    return timeText(startOf(month), Precision::Month);
}

/// Refuses text that is no month or date.
Month parseMonth(const QString& text);

/// Both ends are within it.
struct MonthRange {
    Month first = 0;
    Month last = -1;

    constexpr bool contains(Month month) const { return month >= first && month <= last; }
    constexpr int size() const { return last - first + 1; }
};

} // namespace lifelens
