#include "core/quotas/cluster_totals.h"

namespace lifelens::quotas {

double ClusterTotals::countOrders(std::size_t cluster) const
{
    const auto orders = getRow(cluster).first(m_needCount);
    return std::reduce(orders.begin(), orders.end());
}

int ClusterTotals::countUsers() const
{
    return static_cast<int>(std::ranges::count_if(std::views::iota(0UL, userClusterCount),
                                                  [&](std::size_t cluster) { return countOrders(cluster) > 0; }));
}

std::vector<double> ClusterTotals::computeDesignEffects(double modelWeight) const
{
    std::vector<double> sizes(userClusterCount);
    std::vector<double> totals(2 * m_needCount);
    for (std::size_t cluster = 0; cluster < userClusterCount; ++cluster) {
        sizes[cluster] = countOrders(cluster);
        std::ranges::transform(totals, getRow(cluster), totals.begin(), std::plus());
    }
    const double orderCount = std::reduce(sizes.begin(), sizes.end());
    const auto computeResidual = [&](std::span<const double> row, std::size_t need) {
        return row[need] - modelWeight * row[m_needCount + need];
    };

    // The jackknife: leaving out a cluster that holds most of the orders moves a share a long way.
    std::vector<double> variances(m_needCount);
    for (std::size_t cluster = 0; cluster < userClusterCount; ++cluster) {
        const double clusterShare = sizes[cluster] / orderCount;
        for (std::size_t need = 0; need < m_needCount && clusterShare > 0 && clusterShare < 1; ++need) {
            const double deviation =
                (computeResidual(getRow(cluster), need) - clusterShare * computeResidual(totals, need)) /
                (1 - clusterShare);
            variances[need] += deviation * deviation;
        }
    }
    std::vector<double> independentVariances(m_needCount);
    for (std::size_t need = 0; need < m_needCount; ++need)
        independentVariances[need] = totals[need] * (1 - totals[need] / orderCount);

    // A need with no orders has no variance of its own, and takes that of all needs together (Rao and Scott). Where
    // nothing varies, each user is worth one order (Kish).
    const double variance = std::reduce(variances.begin(), variances.end());
    const double independentVariance = std::reduce(independentVariances.begin(), independentVariances.end());
    const double pooled = variance > 0 && independentVariance > 0
                              ? variance / independentVariance
                              : std::inner_product(sizes.begin(), sizes.end(), sizes.begin(), 0.0) / orderCount;
    std::vector<double> effects(m_needCount, std::max(pooled, 1.0));
    for (std::size_t need = 0; need < m_needCount; ++need) {
        if (independentVariances[need] > 0)
            effects[need] = std::max(effects[need], variances[need] / independentVariances[need]);
    }
    return effects;
}

} // namespace lifelens::quotas
