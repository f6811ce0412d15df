#include "core/tables/sorting.h"

#include <numeric>

namespace lifelens::tables {
namespace {

/// Where each stretch of days after the first starts.
std::vector<Time> stretchStarts(const Profile& profile)
{
    constexpr std::int64_t rowsPerStretch = 1 << 18;
    std::vector<Time> starts;
    std::int64_t held = 0;
    for (const auto& [day, rows] : profile.rowsByDay) {
        if (held >= rowsPerStretch) {
            starts.emplace_back(day);
            held = 0;
        }
        held += rows;
    }
    return starts;
}

/// Deals the rows out to a table for each stretch.
std::vector<Table> stretchesOf(const Table& table, const QString& folder, const Progress& progress)
{
    constexpr std::size_t mostHeldRows = 1U << 21U;
    const std::vector<Time> starts = stretchStarts(table.profile());
    std::vector<Table> stretches(starts.size() + 1, Table{table.fields});
    std::vector<std::vector<Frame>> held(stretches.size());
    std::size_t heldRows = 0;
    for (std::size_t part = 0; part < table.parts.size(); ++part) {
        progress.report(part, table.parts.size());
        const Frame frame = table.readPart(part, table.fields);
        const Times& times = *frame.values<Times>("time");
        std::map<std::size_t, std::vector<std::uint32_t>> rowsByStretch;
        for (std::uint32_t row = 0; row < times.size(); ++row)
            rowsByStretch[std::ranges::upper_bound(starts, times[row]) - starts.begin()].push_back(row);
        for (const auto& [stretch, rows] : rowsByStretch)
            held[stretch].push_back(takeRows(frame, rows));
        heldRows += frame.rows();
        if (heldRows < mostHeldRows && part + 1 < table.parts.size())
            continue;
        for (std::size_t stretch = 0; stretch < stretches.size(); ++stretch) {
            if (const std::vector<Frame> frames = std::exchange(held[stretch], {}); !frames.empty())
                stretches[stretch].parts.push_back(writePart(folder, concatenate(table.fields, frames)));
        }
        heldRows = 0;
    }
    return stretches;
}

} // namespace

Table sortedByTime(const Table& table, const QString& folder, const Progress& progress)
{
    const std::vector<Table> stretches = stretchesOf(table, folder, progress.stage(0, 0.5));
    Table sorted{table.fields};
    for (const Table& stretch : stretches) {
        progress.stage(0.5, 1).report(sorted.parts.size(), stretches.size());
        const Frame frame = stretch.readAll();
        std::vector<std::uint32_t> order(frame.rows());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, {},
                                 [&times = *frame.values<Times>("time")](std::uint32_t row) { return times[row]; });
        sorted.parts.push_back(writePart(folder, takeRows(frame, order)));
    }
    return sorted;
}

} // namespace lifelens::tables
