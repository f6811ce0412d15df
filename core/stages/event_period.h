#pragma once

#include "core/month.h"
#include "core/validation/date_range.h"

// Which events the study reads.
namespace lifelens::stages {

struct EventPeriod {
    /// The months to model. The purchases of a year before them are read too.
    MonthRange months;
    /// Events before `begin`, or at or after `end`, are never read.
    Time begin = Time::min();
    Time end = Time::max();
};

/// The range of the events dated before `cutoff`, without stray dates. It is widened to whole months, the study's unit,
/// so that appending a month never changes which rows of an earlier month count.
validation::DateRange findEventDates(const tables::Table& events, Time cutoff = Time::max());

/// The period of findEventDates(). Throws an input error if it is empty or longer than 40 years.
EventPeriod findEventPeriod(const tables::Table& events, Time cutoff = Time::max());

/// The months from the first row of `table` to its last, stray dates included. Throws as findEventPeriod() does.
MonthRange findFullMonthRange(const tables::Table& table);

} // namespace lifelens::stages
