#pragma once

#include "core/quotas/cluster_totals.h"
#include "core/tables/frame.h"

#include <numeric>

namespace lifelens::quotas {

/// Some scenes: by need, their orders and the sum of their quotas.
struct Balance {
    std::vector<double> real;
    std::vector<double> quota;

    explicit Balance(std::size_t needs) : real(needs), quota(needs) {}

    Balance& operator+=(const Balance& more);

    double orders() const { return std::reduce(real.begin(), real.end()); }
    /// These are NaN without orders.
    double realShare(std::size_t need) const { return real[need] / orders(); }
    double quotaShare(std::size_t need) const { return quota[need] / orders(); }
    double kld() const;
    /// What chance alone adds to KLD: (needs − 1) / 2n.
    double noiseFloor() const;
    /// real · ln(real / quota) − real + quota. These add up to KLD as the plain terms do, and none is negative, so too
    /// much quota shows as well as too little.
    double partOfKld(std::size_t need) const;
};

/// Over the periods that have orders, weighed equally; NaN if none has.
double meanKld(std::span<const Balance> periods);

/// NaN where there are no orders. A need with orders and no quota makes it infinite. It then has no interval, and
/// neither has the KLD of fewer than ten users.
struct Kld {
    double value = tables::noNumber;
    double low = tables::noNumber;
    double high = tables::noNumber;
    double noiseFloor = tables::noNumber;
    double orders = 0;
};

struct PeriodKlds {
    std::vector<Kld> byPeriod;
    Kld mean;
    /// The mean KLD of each resample.
    std::vector<double> meanDraws;
};

/// Whether the paired 95% interval of the difference in mean KLD excludes zero. Both must be of the same orders.
bool isDifferenceSignificant(const PeriodKlds& one, const PeriodKlds& other);

/// Poisson resamples of the users behind each period's orders. The draws do not depend on the quotas, so intervals can
/// follow a slider.
class Resamples {
public:
    explicit Resamples(std::vector<ClusterTotals> periods);

    const ClusterTotals& getTotals(std::size_t period) const { return m_totals[period]; }

    /// With 95% intervals. `periods` must have the orders that it was made from. `modelWeight` is the part of the
    /// quota that follows each user's probabilities, and is resampled with their orders.
    PeriodKlds measure(std::span<const Balance> periods, double modelWeight) const;

private:
    struct Draws {
        /// For each draw, a row of ClusterTotals divided by the draw's orders; all zeros if it has none.
        std::vector<float> rows;
        /// Σ share · ln(share) of each draw.
        std::vector<double> negativeEntropies;
        /// By need, over all clusters.
        std::vector<double> probabilitySums;
        int userCount = 0;
    };

    static Draws drawPeriod(const ClusterTotals& totals);
    std::vector<double> computeKldDraws(std::size_t period, const Balance& balance, double modelWeight) const;

    std::vector<ClusterTotals> m_totals;
    std::vector<Draws> m_periods;
};

} // namespace lifelens::quotas
