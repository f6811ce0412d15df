#pragma once

#include "core/calendar.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lifelens::tables {

/// How to read a date such as 3/4/2012, whose year does not come first in four digits.
enum class DateOrder : std::uint8_t { DayFirst, MonthFirst, YearFirst };

struct ParsedTime {
    enum class Status : std::uint8_t {
        Local,             ///< Wall-clock time, with no offset.
        WithOffset,        ///< Wall-clock time at `offsetSeconds` from UTC.
        WithUnknownOffset, ///< Wall-clock time with an ambiguous abbreviation such as CST, which no zone converts.
        Utc,               ///< An instant, which needs the dataset's zone.
        NeedsOrder,
        Invalid,
    };
    ParsedTime(Status kind = Status::Invalid, Time value = noTime, std::int32_t offset = 0)
        : status(kind), offsetSeconds(offset), time(value)
    {
    }

    // In this order they take 16 bytes, and are returned in registers.
    Status status;
    std::int32_t offsetSeconds;
    Time time;
};

/// A user's format for dates, as for strptime (%d/%m/%y %H%M) or as in Java and spreadsheets (dd/MM/yy HHmm).
class DateFormat {
public:
    /// Refuses a format that has no year or no month.
    explicit DateFormat(const QString& format);

    /// Invalid unless all of `text` matches the format and names a day that exists.
    ParsedTime parse(std::string_view text) const;

private:
    /// The strptime formats before and after the fraction of a second, which strptime cannot read.
    std::vector<std::string> m_segments;
};

/// Reads a trimmed date or time as people and spreadsheets write it. Never rolls a day that does not exist over.
ParsedTime parseTime(std::string_view text, std::optional<DateOrder> order = std::nullopt);

/// Reads Jan-12, which is how a spreadsheet saves 2012-01. Where days are expected, it may be the 12th of January.
ParsedTime parseShortMonth(std::string_view text);

/// Whether the text is a time of day with no date.
bool isClock(std::string_view text);

/// The time of a spreadsheet's serial number, in the 1900 system.
Time fromSerial(double serial);

/// Returns `time` with its day of the month as its month, and its month as its day. The day must be at most 12.
Time exchangeDayAndMonth(Time time);

/// Whether a time is within the years that data can plausibly hold.
bool isPlausible(Time time);

/// Whether a time is one of those that databases and spreadsheets write for "none", such as 9999-12-31 or 0001-01-01.
bool isPlaceholderTime(Time time);
/// The same for text, which also has 0000-00-00.
bool isPlaceholderDate(std::string_view text);

} // namespace lifelens::tables
