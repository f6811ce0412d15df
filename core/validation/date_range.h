#pragma once

#include "core/tables/table.h"

// The one rule, for all studies, for where dated rows begin and end.
namespace lifelens::validation {

/// The days that a table really covers, both ends included. A mistyped year or a placeholder lies outside them.
struct DateRange {
    Day first = Day::max();
    Day last = Day::min();
    /// The number of rows dated outside the range.
    std::int64_t strayRowCount = 0;
    /// The stray date that is farthest from the range; meaningless if `strayRowCount` is 0.
    Day farthestStrayDay;

    bool isEmpty() const { return last < first; }
    bool contains(Day day) const { return day >= first && day <= last; }
    bool contains(Time time) const { return time != noTime && contains(dayOf(time)); }
};

/// Excludes the rows at either end that are few (1% at most), sparse, and separated from the rest by a gap in which
/// the adjacent rate of rows would have produced twenty times as many. Data that resumes at its usual rate after an
/// outage of under two years is kept.
DateRange findDateRange(const std::map<Day, std::int64_t>& rowCountsByDay);

/// Uses the table's first column of times, and reads no rows.
DateRange findDateRange(const tables::Table& table);

} // namespace lifelens::validation
