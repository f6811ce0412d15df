#pragma once

#include "core/tables/readers/reader.h"

namespace lifelens::tables {

/// The heading of a column that holds one month's or one day's values, such as "2024-01" or "orders 2024-01".
struct MonthHeading {
    std::string date;
    /// What is counted; empty if the heading is only a date.
    std::string source;
};

std::optional<MonthHeading> parseMonthHeading(const QString& heading);

/// If `options` allow it and `reader` has a column per month, returns a reader with a row for each of those cells, in
/// the columns month, value and, if the headings name one, source. Otherwise returns `reader`.
std::unique_ptr<Reader> unpivotMonthColumns(std::unique_ptr<Reader> reader, const Source& source,
                                            const ReadOptions& options);

} // namespace lifelens::tables
