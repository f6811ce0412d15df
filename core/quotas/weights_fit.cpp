#include "core/quotas/weights_fit.h"

#include "core/minimise.h"
#include "core/quotas/kld.h"

namespace lifelens::quotas {
namespace {

/// A period's validation scenes that have, or lack, candidates. They mix their shares alike, so their mean will do.
struct Pool {
    std::vector<double> real;
    std::array<std::vector<float>, sources.size()> shares;
};
using Pools = std::map<std::pair<int, bool>, Pool>;

Pools poolsOf(const Evidence& evidence, const needs::Periods& periods)
{
    struct Sums {
        std::vector<double> real;
        std::array<std::vector<double>, sources.size()> shares;
    };
    const std::vector<double> zeros(evidence.needs.size());
    std::vector<Sums> sums(2 * periods.count(), {zeros, {zeros, zeros, zeros, zeros}});
    for (std::size_t row = 0; row < evidence.validation.rows.size(); ++row) {
        const Order& order = evidence.validation.rows[row];
        Sums& own = sums[2 * periods.of(hourOf(order.time)) + (order.list == noCode ? 0 : 1)];
        ++own.real[order.need];
        const Shares shares = evidence.sharesOf(evidence.validation, row);
        for (const Source source : sources)
            std::ranges::transform(shares[source], own.shares[source], own.shares[source].begin(), std::plus());
    }
    Pools pools;
    for (int index = 0; index < std::ssize(sums); ++index) {
        if (sums[index].real == zeros)
            continue;
        Pool& pool = pools[{index / 2, index % 2 == 1}];
        pool.real = sums[index].real;
        std::ranges::transform(sums[index].shares, pool.shares.begin(), sharesOf);
    }
    return pools;
}

double meanKldOf(const Pools& pools, const Weights& weights)
{
    // Keeps a need that no share knows from making all weights equally, and infinitely, bad.
    constexpr double leastQuota = 1e-9;
    std::vector periods(pools.rbegin()->first.first + 1, Balance(pools.begin()->second.real.size()));
    for (const auto& [key, pool] : pools) {
        std::vector<double> quota(pool.real.size());
        Shares shares;
        std::ranges::copy(pool.shares, shares.begin());
        mixShares(shares, weights, quota);
        Balance& balance = periods[key.first];
        const double orders = std::reduce(pool.real.begin(), pool.real.end());
        for (std::size_t need = 0; need < quota.size(); ++need) {
            balance.real[need] += pool.real[need];
            balance.quota[need] += orders * (quota[need] + leastQuota);
        }
    }
    return meanKld(periods);
}

Weights bestWeights(const Pools& pools)
{
    std::vector<Source> present;
    std::ranges::copy_if(sources, std::back_inserter(present), [&](Source source) {
        return std::ranges::any_of(pools, [&](const auto& entry) { return !entry.second.shares[source].empty(); });
    });
    if (present.empty())
        return {1, 1, 1, 1};
    // Squares keep the weights from going negative, and unlike a softmax let one reach zero.
    const auto weightsAt = [&](std::span<const double> roots) {
        Weights weights{};
        for (std::size_t index = 0; index < present.size(); ++index)
            weights[present[index]] = roots[index] * roots[index];
        return weights;
    };
    const auto objective = [&](std::span<const double> point, std::span<double> slope) {
        constexpr double step = 1e-5;
        const auto valueAt = [&](std::size_t index, double offset) {
            std::vector<double> moved(point.begin(), point.end());
            moved[index] += offset;
            return meanKldOf(pools, weightsAt(moved));
        };
        for (std::size_t index = 0; index < point.size(); ++index)
            slope[index] = (valueAt(index, step) - valueAt(index, -step)) / (2 * step);
        return valueAt(0, 0);
    };
    constexpr int hundred = 100;
    Weights weights{};
    std::ranges::transform(allocateSlots(weightsAt(minimise(std::vector(present.size(), 1.0), objective)), hundred),
                           weights.begin(), [](int percent) { return static_cast<double>(percent) / hundred; });
    return weights;
}

} // namespace

FittedWeights fitWeights(const Evidence& evidence, const needs::Periods& periods)
{
    Pools pools = poolsOf(evidence, periods);
    const Weights withModel = bestWeights(pools);
    for (auto& [key, pool] : pools)
        pool.shares[Model].clear();
    return {withModel, bestWeights(pools)};
}

} // namespace lifelens::quotas
