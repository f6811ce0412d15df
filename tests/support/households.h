#pragma once

#include "core/month.h"
#include "core/sample/households.h"
#include "core/tables/export.h"
#include "tests/support/scratch.h"

namespace lifelens::tests {

/// Simulated shopping whose last month is June 2024.
inline sample::Households simulatedHouseholds(std::int64_t events)
{
    return sample::simulateHouseholds(events, Day(std::chrono::year(2024) / std::chrono::July / 1), 1);
}

inline void importFrame(const Scratch& scratch, const std::string& kind, const tables::Frame& frame,
                        bool append = false)
{
    exportFrame(frame, scratch.path("frame.parquet"));
    workspace::ImportRequest request = scratch.request(kind, {scratch.path("frame.parquet")});
    request.append = append;
    importFiles(request);
}

inline tables::Frame eventsIn(const tables::Frame& events, MonthRange months)
{
    std::vector<std::uint32_t> rows;
    const auto& times = *events.values<tables::Times>("time");
    for (std::uint32_t row = 0; row < times.size(); ++row) {
        if (months.contains(monthNumber(times[row])))
            rows.push_back(row);
    }
    return takeRows(events, rows);
}

} // namespace lifelens::tests
