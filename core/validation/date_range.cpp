#include "core/validation/date_range.h"

namespace lifelens::validation {
namespace {

constexpr double maxStrayShare = 0.01;
/// This many rows can be stray, and a day with this many is sparse, however small the table.
constexpr std::int64_t negligibleRowCount = 3;
constexpr double maxSparseDayRatio = 0.1;
constexpr double maxStrayRateRatio = 0.05;
/// The reference rate is measured over this many minimum gaps.
constexpr int referenceGapCount = 8;
/// Under a week, so that the last seven days of the range always hold more than a stray row.
constexpr int minTrailingGapDays = 6;
/// Histories often start slowly, so only a gap as long as a mistyped year's separates leading rows.
constexpr int minLeadingGapDays = 180;
/// Beyond such a gap a day need not be sparse: a placeholder puts many rows on one date.
constexpr int placeholderGapDays = 730;

struct DayCount {
    /// Increases toward the end that is being examined.
    std::int64_t offset = 0;
    std::int64_t rowCount = 0;
};

std::int64_t computeMedianStep(std::span<const DayCount> days)
{
    // The only step may be the one to a stray date.
    if (days.size() == 2)
        return 1;
    std::vector<std::int64_t> steps;
    for (std::size_t index = 1; index < days.size(); ++index)
        steps.push_back(days[index].offset - days[index - 1].offset);
    const auto middle = steps.begin() + (std::ssize(steps) - 1) / 2;
    std::ranges::nth_element(steps, middle);
    return *middle;
}

/// Returns the number of days, counted from the front, that remain without the stray ones at the back. Unless
/// `requiresEmptyGap`, the gap before them may hold a trickle of rows.
std::size_t countRetainedDays(std::span<const DayCount> days, std::int64_t minGapDays, bool requiresEmptyGap)
{
    if (days.size() < 2)
        return days.size();
    const std::int64_t minGap = std::max(minGapDays, 2 * computeMedianStep(days));
    std::vector<std::int64_t> cumulative{0};
    for (const DayCount& day : days)
        cumulative.push_back(cumulative.back() + day.rowCount);
    const auto findFirstAfter = [&](std::int64_t offset) {
        return static_cast<std::size_t>(std::ranges::upper_bound(days, offset, {}, &DayCount::offset) - days.begin());
    };
    const std::int64_t total = cumulative.back();
    const std::int64_t maxStrayRowCount =
        std::max(std::min(negligibleRowCount, total / 10),
                 static_cast<std::int64_t>(maxStrayShare * static_cast<double>(total)));

    std::size_t retainedCount = days.size();
    // The largest count of a day after `end`, up to the first placeholder gap.
    std::int64_t maxTailDayRowCount = 0;
    for (std::size_t next = days.size() - 1; next > 0 && total - cumulative[next] <= maxStrayRowCount; --next) {
        const std::size_t end = next - 1;
        const std::int64_t offset = days[end].offset;
        maxTailDayRowCount = days[end + 1].offset - offset >= placeholderGapDays
                                 ? 0
                                 : std::max(maxTailDayRowCount, days[end + 1].rowCount);
        const std::size_t firstStray = findFirstAfter(offset + minGap);
        if (firstStray == days.size() || (requiresEmptyGap && firstStray > end + 1))
            continue;
        const std::size_t reference = findFirstAfter(offset - referenceGapCount * minGap);
        const auto referenceRowCount = static_cast<double>(cumulative[end + 1] - cumulative[reference]);
        const double rowsPerActiveDay = referenceRowCount / static_cast<double>(end + 1 - reference);
        const double rowsPerDay = referenceRowCount / static_cast<double>(std::min(referenceGapCount * minGap,
                                                                                   offset - days[0].offset + minGap));
        const bool isSparse = maxTailDayRowCount <= negligibleRowCount ||
                              static_cast<double>(maxTailDayRowCount) <= maxSparseDayRatio * rowsPerActiveDay;
        const double expectedRowCount = rowsPerDay * static_cast<double>(days[firstStray].offset - offset);
        const auto observedRowCount = static_cast<double>(cumulative[firstStray + 1] - cumulative[end + 1]);
        if (isSparse && observedRowCount <= maxStrayRateRatio * expectedRowCount)
            retainedCount = firstStray;
    }
    return retainedCount;
}

} // namespace

DateRange findDateRange(const std::map<Day, std::int64_t>& rowCountsByDay)
{
    if (rowCountsByDay.empty())
        return {};
    std::vector<DayCount> days;
    for (const auto& [day, rowCount] : rowCountsByDay)
        days.push_back({day.time_since_epoch().count(), rowCount});
    days.resize(countRetainedDays(days, minTrailingGapDays, false));
    std::ranges::reverse(days);
    for (DayCount& day : days)
        day.offset = -day.offset;
    days.resize(countRetainedDays(days, minLeadingGapDays, true));

    DateRange range{Day(std::chrono::days(-days.back().offset)), Day(std::chrono::days(-days.front().offset))};
    for (const auto& [day, rowCount] : rowCountsByDay)
        range.strayRowCount += range.contains(day) ? 0 : rowCount;
    const Day earliest = rowCountsByDay.begin()->first;
    const Day latest = rowCountsByDay.rbegin()->first;
    range.farthestStrayDay = range.first - earliest > latest - range.last ? earliest : latest;
    return range;
}

DateRange findDateRange(const tables::Table& table)
{
    return findDateRange(table.profile().rowsByDay);
}

} // namespace lifelens::validation
