#include "core/experiments/bootstrap.h"

#include "core/random.h"

namespace lifelens::experiments {
namespace {

constexpr std::size_t resamples = 1000;
constexpr std::size_t width = resamples + 1;
/// More units than this are dealt at random into as many clusters, which leaves the variance of a total as it was.
constexpr std::size_t mostClusters = 2000;
constexpr std::size_t leastUnits = 10;

} // namespace

Replicates& Replicates::operator+=(const Replicates& other)
{
    if (values.empty())
        return *this = other;
    std::ranges::transform(values, other.values, values.begin(), std::plus());
    return *this;
}

Replicates Replicates::operator*(double factor) const
{
    Replicates scaled = *this;
    for (double& value : scaled.values)
        value *= factor;
    return scaled;
}

Estimate Replicates::estimate() const
{
    std::vector<double> sorted(values.begin() + 1, values.end());
    std::erase_if(sorted, [](double value) { return std::isnan(value); });
    if (!hasEnoughUnits || sorted.empty())
        return {values.front()};
    std::ranges::sort(sorted);
    const std::size_t tail = sorted.size() / 40;
    return {values.front(), sorted[tail], sorted[sorted.size() - 1 - tail]};
}

Bootstrap::Bootstrap(std::span<const std::uint64_t> units)
{
    // Units are hashes, so their order is a random one that does not depend on the order of the rows.
    std::vector<std::uint64_t> distinct(units.begin(), units.end());
    std::ranges::sort(distinct);
    distinct.erase(std::ranges::unique(distinct).begin(), distinct.end());
    m_units = distinct.size();
    m_clusters = std::min(m_units, mostClusters);
    for (const std::uint64_t unit : units)
        m_clusterOfRow.push_back((std::ranges::lower_bound(distinct, unit) - distinct.begin()) % m_clusters);

    m_weights.resize(m_clusters * width);
    Random random(1);
    for (std::size_t cluster = 0; cluster < m_clusters; ++cluster) {
        m_weights[cluster * width] = 1;
        for (std::size_t resample = 1; resample < width; ++resample)
            ++m_weights[random.below(static_cast<int>(m_clusters)) * width + resample];
    }
}

std::span<const float> Bootstrap::weightsOf(std::uint32_t cluster) const
{
    return std::span(m_weights).subspan(cluster * width, width);
}

Replicates Bootstrap::replicate(const TestRows& test, const Criterion& criterion,
                                std::span<const std::uint32_t> ownRows, std::span<const std::uint32_t> rows) const
{
    std::vector<Entry> entries;
    std::vector<bool> isPresent(m_clusters);
    for (const std::uint32_t row : rows) {
        if (const float value = criterion.values[ownRows[row]]; !std::isnan(value)) {
            entries.push_back({m_clusterOfRow[row], value, test.truths[ownRows[row]] == 1});
            isPresent[m_clusterOfRow[row]] = true;
        }
    }
    return {criterion.kind == Criterion::Kind::AveragePrecision ? averagePrecisions(std::move(entries))
                                                                : means(entries),
            std::cmp_greater_equal(std::ranges::count(isPresent, true), leastUnits)};
}

std::vector<double> Bootstrap::means(std::span<const Entry> entries) const
{
    std::vector<std::pair<double, double>> byCluster(m_clusters);
    for (const Entry& entry : entries)
        byCluster[entry.cluster] = {byCluster[entry.cluster].first + entry.value, byCluster[entry.cluster].second + 1};
    std::vector<double> sums(width);
    std::vector<double> counts(width);
    for (std::uint32_t cluster = 0; cluster < m_clusters; ++cluster) {
        const auto [sum, count] = byCluster[cluster];
        const std::span<const float> weights = weightsOf(cluster);
        for (std::size_t resample = 0; count > 0 && resample < width; ++resample) {
            sums[resample] += weights[resample] * sum;
            counts[resample] += weights[resample] * count;
        }
    }
    std::ranges::transform(sums, counts, sums.begin(), std::divides());
    return sums;
}

std::vector<double> Bootstrap::averagePrecisions(std::vector<Entry> entries) const
{
    std::ranges::sort(entries, std::greater(), &Entry::value);
    std::vector<double> seen(width), found(width), foundBefore(width), sums(width);
    for (std::size_t index = 0; index < entries.size(); ++index) {
        const std::span<const float> weights = weightsOf(entries[index].cluster);
        std::ranges::transform(seen, weights, seen.begin(), std::plus());
        if (entries[index].isWanted)
            std::ranges::transform(found, weights, found.begin(), std::plus());
        // Rows of one value pass a threshold together.
        const bool endsTie = index + 1 == entries.size() || entries[index + 1].value != entries[index].value;
        if (!endsTie || found.front() == foundBefore.front())
            continue;
        for (std::size_t resample = 0; resample < width; ++resample)
            sums[resample] +=
                (found[resample] - foundBefore[resample]) * found[resample] / std::max(seen[resample], 1.0);
        foundBefore = found;
    }
    std::ranges::transform(sums, found, sums.begin(), std::divides());
    return sums;
}

} // namespace lifelens::experiments
