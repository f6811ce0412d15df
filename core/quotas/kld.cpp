#include "core/quotas/kld.h"

#include "core/needs/metrics.h"
#include "core/parallel.h"
#include "core/random.h"

namespace lifelens::quotas {
namespace {

constexpr std::size_t drawCount = 1000;
constexpr std::size_t tailDrawCount = drawCount / 40;
constexpr int minUserCount = 10;

double periodsWithOrders(std::span<const Balance> periods)
{
    return static_cast<double>(std::ranges::count_if(periods, [](const Balance& each) { return each.orders() > 0; }));
}

/// A Poisson weight of mean 1 for each draw and user cluster. Periods share them, as they share their users.
const std::vector<float>& getClusterWeights()
{
    static const std::vector<float> weights = [] {
        Random random(0);
        std::vector<float> drawn(drawCount * userClusterCount);
        for (float& weight : drawn) {
            for (double product = random.uniform(); product > 1 / std::numbers::e; ++weight)
                product *= random.uniform();
        }
        return drawn;
    }();
    return weights;
}

/// Chance inflates the estimate, and inflates each draw by as much again. The low end sheds both, so that an interval
/// above zero means a real mismatch. The high end sheds only the draws' own, so that the estimate is always inside.
void setInterval(Kld& kld, std::vector<double> draws)
{
    if (!std::isfinite(kld.value))
        return;
    const double bias = std::reduce(draws.begin(), draws.end()) / drawCount - kld.value;

    std::ranges::sort(draws);
    // A need with no orders is never drawn, so among a handful of orders the draws understate the noise.
    kld.low = std::clamp(draws[tailDrawCount] - bias - std::max(bias, kld.noiseFloor), 0.0, kld.value);
    kld.high = std::max(draws[drawCount - 1 - tailDrawCount] - bias, kld.value);
}

} // namespace

Balance& Balance::operator+=(const Balance& more)
{
    std::ranges::transform(real, more.real, real.begin(), std::plus());
    std::ranges::transform(quota, more.quota, quota.begin(), std::plus());
    return *this;
}

double Balance::kld() const
{
    return orders() > 0 ? needs::divergence(real, quota) : tables::noNumber;
}

double Balance::noiseFloor() const
{
    return orders() > 0 ? static_cast<double>(real.size() - 1) / (2 * orders()) : tables::noNumber;
}

double Balance::partOfKld(std::size_t need) const
{
    const double ordered = realShare(need);
    const double given = quotaShare(need);
    return std::max((ordered > 0 ? ordered * std::log(ordered / given) : 0) - ordered + given, 0.0);
}

double meanKld(std::span<const Balance> periods)
{
    double sum = 0;
    for (const Balance& period : periods)
        sum += period.orders() > 0 ? period.kld() : 0;
    return sum / periodsWithOrders(periods);
}

bool isDifferenceSignificant(const PeriodKlds& one, const PeriodKlds& other)
{
    if (std::isnan(one.mean.low) || std::isnan(other.mean.low))
        return false;
    std::vector<double> differences(drawCount);
    std::ranges::transform(one.meanDraws, other.meanDraws, differences.begin(), std::minus());
    const double bias =
        std::reduce(differences.begin(), differences.end()) / drawCount - (one.mean.value - other.mean.value);
    std::ranges::sort(differences);
    return differences[tailDrawCount] > bias || differences[drawCount - 1 - tailDrawCount] < bias;
}

Resamples::Resamples(std::vector<ClusterTotals> periods) : m_totals(std::move(periods)), m_periods(m_totals.size())
{
    parallelFor(m_totals.size(), [&](std::size_t period) { m_periods[period] = drawPeriod(m_totals[period]); });
}

Resamples::Draws Resamples::drawPeriod(const ClusterTotals& totals)
{
    const std::size_t needCount = totals.needCount();
    const std::size_t width = 2 * needCount;
    Draws draws{std::vector<float>(drawCount * width), std::vector<double>(drawCount), std::vector<double>(needCount)};
    std::vector<std::size_t> clusters;
    std::vector<float> clusterRows;
    for (std::size_t cluster = 0; cluster < userClusterCount; ++cluster) {
        if (totals.countOrders(cluster) == 0)
            continue;
        const auto row = totals.getRow(cluster);
        clusters.push_back(cluster);
        clusterRows.insert(clusterRows.end(), row.begin(), row.end());
        std::ranges::transform(draws.probabilitySums, row.subspan(needCount), draws.probabilitySums.begin(),
                               std::plus());
    }
    draws.userCount = static_cast<int>(clusters.size());

    const std::vector<float>& weights = getClusterWeights();
    for (std::size_t draw = 0; draw < drawCount; ++draw) {
        const std::span row = std::span(draws.rows).subspan(draw * width, width);
        for (std::size_t index = 0; index < clusters.size(); ++index) {
            const float weight = weights[draw * userClusterCount + clusters[index]];
            for (std::size_t column = 0; column < width; ++column)
                row[column] += weight * clusterRows[index * width + column];
        }
        const float orderCount = std::reduce(row.begin(), row.begin() + static_cast<std::ptrdiff_t>(needCount));
        for (float& value : row)
            value /= std::max(orderCount, 1.0F);
        for (const double share : row.first(needCount))
            draws.negativeEntropies[draw] += share > 0 ? share * std::log(share) : 0;
    }
    return draws;
}

std::vector<double> Resamples::computeKldDraws(std::size_t period, const Balance& balance, double modelWeight) const
{
    // A need's quota is a multiple of its users' probabilities plus a constant, which together give the real total.
    const Draws& draws = m_periods[period];
    const std::size_t needCount = balance.real.size();
    std::vector<double> modelWeights(needCount);
    std::vector<double> constantShares(needCount);
    for (std::size_t need = 0; need < needCount; ++need) {
        const double probabilitySum = draws.probabilitySums[need];
        modelWeights[need] = probabilitySum > 0 ? std::min(modelWeight, balance.quota[need] / probabilitySum) : 0;
        constantShares[need] =
            std::max(balance.quota[need] - modelWeights[need] * probabilitySum, 0.0) / balance.orders();
    }
    std::vector<double> klds(drawCount, balance.kld());
    for (std::size_t draw = 0; draw < drawCount; ++draw) {
        const auto row = std::span(draws.rows).subspan(2 * needCount * draw, 2 * needCount);
        double crossEntropy = 0;
        double shareSum = 0;
        double quotaSum = 0;
        for (std::size_t need = 0; need < needCount; ++need) {
            const double quota = modelWeights[need] * row[needCount + need] + constantShares[need];
            crossEntropy -= row[need] > 0 && quota > 0 ? row[need] * std::log(quota) : 0;
            shareSum += row[need];
            quotaSum += quota;
        }
        if (shareSum > 0 && quotaSum > 0)
            klds[draw] = draws.negativeEntropies[draw] + crossEntropy + shareSum * std::log(quotaSum);
    }
    return klds;
}

PeriodKlds Resamples::measure(std::span<const Balance> periods, double modelWeight) const
{
    const double filled = periodsWithOrders(periods);
    PeriodKlds klds{std::vector<Kld>(periods.size()), {}, std::vector<double>(drawCount)};
    if (filled > 0)
        klds.mean = {.value = meanKld(periods), .noiseFloor = 0};
    bool hasEnoughUsers = false;
    for (std::size_t period = 0; period < periods.size(); ++period) {
        const Balance& balance = periods[period];
        if (balance.orders() == 0)
            continue;
        Kld& kld = klds.byPeriod[period];
        kld = {.value = balance.kld(), .noiseFloor = balance.noiseFloor(), .orders = balance.orders()};
        klds.mean.noiseFloor += kld.noiseFloor / filled;
        klds.mean.orders += kld.orders;

        std::vector<double> draws = computeKldDraws(period, balance, modelWeight);
        if (m_periods[period].userCount >= minUserCount) {
            hasEnoughUsers = true;
            setInterval(kld, draws);
        } else {
            // A few users cannot show their own spread. This period may add nothing to the mean, or twice its value.
            for (std::size_t draw = 0; draw < drawCount; ++draw)
                draws[draw] = draw % 2 == 0 ? 0 : 2 * kld.value;
        }
        for (std::size_t draw = 0; draw < drawCount; ++draw)
            klds.meanDraws[draw] += draws[draw] / filled;
    }
    if (hasEnoughUsers)
        setInterval(klds.mean, klds.meanDraws);
    return klds;
}

} // namespace lifelens::quotas
