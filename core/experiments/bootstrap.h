#pragma once

#include "core/experiments/protocol.h"

namespace lifelens::experiments {

/// With its 95% interval, which is NaN if there are too few users or places to tell.
struct Estimate {
    double value = tables::noNumber;
    double low = tables::noNumber;
    double high = tables::noNumber;

    bool excludesZero() const { return low > 0 || high < 0; }
};

/// A figure on the rows as they are, and then on each resample of them. Two runs' replicates pair up.
struct Replicates {
    std::vector<double> values;
    bool hasEnoughUnits = false;

    Replicates& operator+=(const Replicates& other);
    Replicates operator*(double factor) const;
    Estimate estimate() const;
};

/// Resamples of some users or places, the same for every run and every call.
class Bootstrap {
public:
    /// The unit of each row.
    explicit Bootstrap(std::span<const std::uint64_t> units);

    std::size_t units() const { return m_units; }
    /// Over some of the rows. `ownRows` gives, for each of the bootstrap's rows, its place among `test`'s.
    Replicates replicate(const TestRows& test, const Criterion& criterion, std::span<const std::uint32_t> ownRows,
                         std::span<const std::uint32_t> rows) const;

private:
    struct Entry {
        std::uint32_t cluster = 0;
        float value = 0;
        bool isWanted = false;
    };

    std::vector<double> means(std::span<const Entry> entries) const;
    std::vector<double> averagePrecisions(std::vector<Entry> entries) const;
    std::span<const float> weightsOf(std::uint32_t cluster) const;

    std::size_t m_units = 0;
    std::size_t m_clusters = 0;
    std::vector<std::uint32_t> m_clusterOfRow;
    /// For each cluster, 1 and then how often each resample drew it.
    std::vector<float> m_weights;
};

} // namespace lifelens::experiments
