#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace lifelens::quotas {

/// One user's orders are not independent, so uncertainty is measured between users. Users are hashed into this many
/// clusters, which keeps that cost constant.
inline constexpr std::size_t userClusterCount = 256;

/// The orders of one group of scenes, and the model's probabilities for them, by user cluster and need.
class ClusterTotals {
public:
    explicit ClusterTotals(std::size_t needCount) : m_needCount(needCount), m_values(2 * needCount * userClusterCount)
    {
    }

    /// `probabilities` is empty if there is no model.
    void addOrder(std::size_t cluster, std::size_t need, std::span<const float> probabilities)
    {
        double* row = &m_values[2 * m_needCount * cluster];
        ++row[need];
        for (std::size_t index = 0; index < probabilities.size(); ++index)
            row[m_needCount + index] += probabilities[index];
    }

    std::size_t needCount() const { return m_needCount; }
    /// The orders of each need, followed by the sum of each need's probabilities.
    std::span<const double> getRow(std::size_t cluster) const
    {
        return std::span(m_values).subspan(2 * m_needCount * cluster, 2 * m_needCount);
    }
    double countOrders(std::size_t cluster) const;
    /// The number of clusters that have any order: a lower bound on the number of users.
    int countUsers() const;

    /// By need, how many times the variance of its mismatch exceeds that of independent orders; at least 1.
    /// `modelWeight` is the part of the quota that follows each user's probabilities.
    std::vector<double> computeDesignEffects(double modelWeight) const;

private:
    std::size_t m_needCount;
    std::vector<double> m_values;
};

} // namespace lifelens::quotas
