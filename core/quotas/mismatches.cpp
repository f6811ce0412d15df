#include "core/quotas/mismatches.h"

#include "core/quotas/breakdowns.h"
#include "core/text.h"

namespace lifelens::quotas {
namespace {

QString inWords(const Selection& selection, const Mismatch& mismatch)
{
    const Evidence& evidence = selection.evidence();
    const QString hours = selection.periods().name(mismatch.period);
    const QString where = mismatch.area == noCode
                              ? Tr::tr("Hours %1").arg(hours)
                              : Tr::tr("Hours %1 in %2").arg(hours, evidence.areaName(mismatch.area));
    const QString need = evidence.needName(mismatch.need);
    const QString orders = countText(std::llround(mismatch.orders));
    const QString real = percentText(mismatch.realShare);
    if (mismatch.quotaShare == 0)
        return Tr::tr("%1: %2 has no quota at all, for %3 of %4 orders.").arg(where, need, real, orders);
    const QString sentence = mismatch.quotaShare < mismatch.realShare
                                 ? Tr::tr("%1: %2 gets too little, %3 of the page for %4 of %5 orders.")
                                 : Tr::tr("%1: %2 gets too much, %3 of the page for %4 of %5 orders.");
    QString words = sentence.arg(where, need, percentText(mismatch.quotaShare), real, orders);
    if (mismatch.isBeyondNoise)
        return words;
    return (mismatch.hasDominantUser ? Tr::tr("%1 One user placed most of them.") : Tr::tr("%1 This may be chance."))
        .arg(words);
}

/// The deviance that the worst of all comparisons passes by chance less than once in twenty. It counts those that the
/// filter's hours, places and needs hide, since drilling into a mismatch makes it no surer.
double noiseLevel(const Selection& selection)
{
    std::set<std::pair<int, Code>> groups;
    for (const Cell& cell : selection.cells())
        groups.insert({std::pair(cell.period, cell.area), std::pair(cell.period, noCode)});
    // Chance takes one deviance past x less often than exp(−x / 2).
    return 2 * std::log(static_cast<double>(groups.size() * selection.evidence().needs.size()) / 0.05);
}

/// The orders of one period, everywhere or in one area.
struct OrderGroup {
    int period = 0;
    Code area = noCode;
    Balance balance;
    double maxDeviance = 0;
};

double computeDeviance(const Balance& balance, std::size_t need)
{
    return 2 * balance.orders() * balance.partOfKld(need);
}

/// The groups whose mismatches are the largest if orders are independent. Discounting can only lower a deviance, so
/// the others are not worth a pass over their users. An area with few orders counts only if a need has no quota.
std::vector<OrderGroup> findCandidateGroups(const Selection& selection, const Policy& policy)
{
    constexpr std::size_t maxGroupCount = 96;
    const int periodCount = selection.periods().count();
    const std::vector<Balance> whole = chosenPeriods(selection, policy);
    std::vector<Balance> byArea =
        selection.balances(*policy.tally, periodCount * selection.evidence().areas.size(), [&](const Cell& cell) {
            return cell.isChosen() && cell.area != noCode ? cell.area * periodCount + cell.period : noCode;
        });
    std::vector<OrderGroup> groups;
    std::vector<bool> isOneArea(periodCount);
    for (int index = 0; index < std::ssize(byArea); ++index) {
        if (byArea[index].orders() == 0)
            continue;
        OrderGroup group{index % periodCount, index / periodCount, std::move(byArea[index])};
        for (std::size_t need = 0; need < group.balance.real.size(); ++need) {
            if (Scope::keeps(selection.scope().needs, need))
                group.maxDeviance = std::max(group.maxDeviance, computeDeviance(group.balance, need));
        }
        const bool isWholePeriod = group.balance.orders() == whole[group.period].orders();
        isOneArea[group.period] = isOneArea[group.period] || isWholePeriod;
        if (isWholePeriod || group.balance.orders() >= leastOrdersToShow || std::isinf(group.maxDeviance))
            groups.push_back(std::move(group));
    }
    std::ranges::stable_sort(groups, std::greater(), &OrderGroup::maxDeviance);
    groups.erase(groups.begin() + std::min<std::ptrdiff_t>(maxGroupCount, std::ssize(groups)), groups.end());
    for (int period = 0; period < periodCount; ++period) {
        if (!isOneArea[period] && whole[period].orders() > 0)
            groups.push_back({period, noCode, whole[period]});
    }
    return groups;
}

/// In the order of `groups`.
std::vector<ClusterTotals> sumGroupsByUser(const Selection& selection, const Policy& policy,
                                           std::span<const OrderGroup> groups)
{
    // The policy has the totals of a period that the filter keeps whole.
    const auto isWholePeriod = [&](const OrderGroup& group) {
        return group.area == noCode && group.balance.orders() == policy.periods[group.period].orders();
    };
    std::map<std::pair<int, Code>, Code> indexes;
    for (Code index = 0; index < std::ssize(groups); ++index) {
        if (groups[index].area != noCode)
            indexes[{groups[index].period, groups[index].area}] = index;
    }
    std::vector<ClusterTotals> totals = selection.sumByUserCluster(policy, groups.size(), [&](const Cell& cell) {
        const auto found = indexes.find({cell.period, cell.area});
        return cell.isChosen() && found != indexes.end() ? found->second : noCode;
    });
    for (std::size_t index = 0; index < groups.size(); ++index) {
        const OrderGroup& group = groups[index];
        if (isWholePeriod(group))
            totals[index] = policy.resamples->getTotals(group.period);
        else if (group.area == noCode)
            totals[index] =
                selection
                    .sumByUserCluster(
                        policy, 1,
                        [&](const Cell& cell) { return cell.isChosen() && cell.period == group.period ? 0 : noCode; })
                    .front();
    }
    return totals;
}

} // namespace

std::vector<Mismatch> worstMismatches(const Selection& selection, const Policy& policy, std::size_t count)
{
    constexpr int minUserCount = 3;
    const double noise = noiseLevel(selection);
    const std::vector<OrderGroup> groups = findCandidateGroups(selection, policy);
    const std::vector<ClusterTotals> totals = sumGroupsByUser(selection, policy, groups);
    std::vector<std::pair<double, Mismatch>> found;
    for (std::size_t index = 0; index < groups.size(); ++index) {
        const auto& [period, area, balance, maxDeviance] = groups[index];
        const std::vector<double> designEffects = totals[index].computeDesignEffects(policy.modelWeight);
        for (needs::Need need = 0; need < std::ssize(balance.real); ++need) {
            const double deviance = computeDeviance(balance, need) / designEffects[need];
            if (!Scope::keeps(selection.scope().needs, need) || deviance <= 1e-6)
                continue;
            int buyerCount = 0;
            double maxBuyerOrders = 0;
            for (std::size_t cluster = 0; cluster < userClusterCount; ++cluster) {
                buyerCount += totals[index].getRow(cluster)[need] > 0 ? 1 : 0;
                maxBuyerOrders = std::max(maxBuyerOrders, totals[index].getRow(cluster)[need]);
            }
            const bool isTooLittle = balance.quota[need] < balance.real[need];
            const int userCount = isTooLittle ? buyerCount : totals[index].countUsers();
            found.push_back({deviance,
                             {period, area, need, balance.realShare(need), balance.quotaShare(need), balance.orders(),
                              deviance > noise && userCount >= minUserCount,
                              isTooLittle && maxBuyerOrders > 1 && 2 * maxBuyerOrders > balance.real[need]}});
        }
    }
    const auto end = found.begin() + std::min<std::ptrdiff_t>(count, std::ssize(found));
    std::ranges::partial_sort(found, end, {}, [](const auto& entry) {
        const auto& [deviance, each] = entry;
        return std::tuple(!each.isBeyondNoise && each.quotaShare > 0, -deviance, -each.realShare * each.orders,
                          each.period, each.need);
    });
    std::vector<Mismatch> worst;
    for (auto& [deviance, mismatch] : std::span(found.begin(), end)) {
        mismatch.words = inWords(selection, mismatch);
        worst.push_back(mismatch);
    }
    return worst;
}

} // namespace lifelens::quotas
