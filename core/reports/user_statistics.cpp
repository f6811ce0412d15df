#include "core/reports/user_statistics.h"

namespace lifelens::reports {
namespace {

using cube::Cube;

/// Users who share a cluster count as one, which errs toward caution.
constexpr std::size_t clusterCount = 4096;
using ClusterCounts = std::vector<float>;

OrderSpread computeSpread(const ClusterCounts& counts)
{
    const double orderCount = std::reduce(counts.begin(), counts.end(), 0.0);
    const double squareSum = std::inner_product(counts.begin(), counts.end(), counts.begin(), 0.0);
    return {orderCount, std::ranges::max(counts), orderCount > 0 ? orderCount * orderCount / squareSum : 0};
}

void addCounts(ClusterCounts& totals, const ClusterCounts& counts)
{
    std::ranges::transform(totals, counts, totals.begin(), std::plus());
}

} // namespace

HourlySpreads computeHourlySpreads(const Cube& cube)
{
    const std::size_t needCount = cube.needs().size();
    std::vector counts(hoursPerDay, std::vector(needCount, ClusterCounts(clusterCount)));
    const auto& hours = cube.dimensions[Cube::hour].bins;
    const auto& needs = cube.dimensions[Cube::need].bins;
    for (std::size_t scene = 0; scene < cube.scenes(); ++scene)
        ++counts[hours[scene] % hoursPerDay][needs[scene]][cube.userHashes[scene] % clusterCount];

    HourlySpreads spreads;
    std::vector countsByNeed(needCount, ClusterCounts(clusterCount));
    for (const auto& hour : counts) {
        ClusterCounts hourCounts(clusterCount);
        std::ranges::transform(hour, std::back_inserter(spreads.byHourAndNeed.emplace_back()), computeSpread);
        for (std::size_t need = 0; need < needCount; ++need) {
            addCounts(hourCounts, hour[need]);
            addCounts(countsByNeed[need], hour[need]);
        }
        spreads.byHour.push_back(computeSpread(hourCounts));
    }
    std::ranges::transform(countsByNeed, std::back_inserter(spreads.byNeed), computeSpread);
    return spreads;
}

ShareEstimates estimateShares(const Cube& cube, const cube::DateRange& days)
{
    std::vector counts(cube.needs().size(), ClusterCounts(clusterCount));
    ClusterCounts sizes(clusterCount);
    for (std::size_t scene = 0; scene < cube.scenes(); ++scene) {
        if (const Day day = cube.days[cube.dimensions[Cube::date].bins[scene]]; day < days.first || day > days.last)
            continue;
        ++counts[cube.dimensions[Cube::need].bins[scene]][cube.userHashes[scene] % clusterCount];
        ++sizes[cube.userHashes[scene] % clusterCount];
    }
    const double total = std::reduce(sizes.begin(), sizes.end(), 0.0);
    ShareEstimates estimates{.userCount = static_cast<double>(clusterCount - std::ranges::count(sizes, 0.0F))};
    for (const ClusterCounts& need : counts) {
        const double orderCount = estimates.orderCounts.emplace_back(std::reduce(need.begin(), need.end(), 0.0));
        double& variance = estimates.variances.emplace_back();
        for (std::size_t cluster = 0; cluster < clusterCount; ++cluster) {
            if (sizes[cluster] < total)
                variance += std::pow((orderCount - need[cluster]) / (total - sizes[cluster]) - orderCount / total, 2);
        }
    }
    return estimates;
}

} // namespace lifelens::reports
