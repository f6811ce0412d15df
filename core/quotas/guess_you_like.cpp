#include "core/quotas/guess_you_like.h"

#include "core/parallel.h"

#include <ranges>

namespace lifelens::quotas {
namespace {

using needs::Way;

Way likelierWay(float deliveryProbability)
{
    return deliveryProbability > 0.5F ? Way::Delivery : Way::InStore;
}

/// The sums behind a PageReplay.
class PageSums {
public:
    PageSums(std::size_t periods, std::size_t needs) : m_periods(periods, Balance(needs)) {}

    void add(int period, needs::Need ordered, std::span<const double> quota)
    {
        Balance& balance = m_periods[period];
        ++balance.real[ordered];
        std::ranges::transform(balance.quota, quota, balance.quota.begin(), std::plus());
        m_orderedShares += quota[ordered];
    }

    void merge(const PageSums& other)
    {
        for (std::size_t period = 0; period < m_periods.size(); ++period)
            m_periods[period] += other.m_periods[period];
        m_orderedShares += other.m_orderedShares;
    }

    PageReplay replay() const
    {
        Balance whole(m_periods.front().real.size());
        for (const Balance& period : m_periods)
            whole += period;
        return {whole, meanKld(m_periods), m_orderedShares / whole.orders()};
    }

private:
    std::vector<Balance> m_periods;
    double m_orderedShares = 0;
};

} // namespace

void boostWay(std::span<double> quota, std::span<const Way> ways, Way likelier, double boost)
{
    double total = 0;
    for (std::size_t need = 0; need < quota.size(); ++need)
        total += quota[need] *= ways[need] == likelier ? boost : 1;
    for (double& share : quota)
        share /= total;
}

QString guessObstacle(const Evidence& evidence)
{
    if (!evidence.hasModel())
        return Tr::tr("Guess-you-like needs a run, to say which way is likelier.");
    if (std::ranges::count(evidence.ways, Way::Delivery) == 0 || std::ranges::count(evidence.ways, Way::InStore) == 0)
        return Tr::tr("Guess-you-like needs both ways: some needs met by delivery, and some in store.");
    return {};
}

void boostQuota(const Comparison& comparison, float deliveryProbability, std::span<double> quota)
{
    boostWay(quota, comparison.evidence().ways, likelierWay(deliveryProbability), comparison.plan.boost);
    comparison.limits.apply(quota);
}

GuessReplay replayGuessYouLike(const Comparison& comparison)
{
    const Evidence& evidence = comparison.evidence();
    if (const QString obstacle = guessObstacle(evidence); !obstacle.isEmpty())
        refuse(obstacle);
    const needs::Periods& periods = comparison.selection->periods();
    const auto& delivery = *evidence.scenes.values<tables::Probabilities>("way_delivery");
    const std::vector<std::uint32_t> rows = comparison.selection->chosenRows();

    const PageSums none(periods.count(), evidence.needs.size());
    std::pair sums(none, none);
    constexpr std::size_t blockRows = 1U << 16U;
    const auto sumBlock = [&](std::size_t block) {
        std::pair own(none, none);
        std::vector<double> quota(evidence.needs.size());
        for (const std::uint32_t row : std::span(rows).subspan(block * blockRows) | std::views::take(blockRows)) {
            const Order& order = evidence.test.rows[row];
            const int period = comparison.selection->cellOf(row).period;
            comparison.quotaOf(row, quota);
            own.first.add(period, order.need, quota);
            boostQuota(comparison, delivery[row], quota);
            own.second.add(period, order.need, quota);
        }
        return own;
    };
    mapInOrder((rows.size() + blockRows - 1) / blockRows, sumBlock, [&](std::size_t, const auto& own) {
        sums.first.merge(own.first);
        sums.second.merge(own.second);
    });

    const std::vector<Code> ways = waysOf(evidence.scenes);
    double known = 0;
    double hits = 0;
    for (const std::uint32_t row : rows) {
        known += ways[row] == noCode ? 0 : 1;
        hits += static_cast<Way>(ways[row]) == likelierWay(delivery[row]) ? 1 : 0;
    }
    return {sums.first.replay(), sums.second.replay(), hits / known};
}

} // namespace lifelens::quotas
