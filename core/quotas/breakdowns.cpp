#include "core/quotas/breakdowns.h"

namespace lifelens::quotas {

std::vector<Balance> chosenPeriods(const Selection& selection, const Policy& policy)
{
    return selection.balances(*policy.tally, selection.periods().count(),
                              [](const Cell& cell) { return cell.isChosen() ? cell.period : noCode; });
}

std::vector<AreaBalance> areaBalances(const Selection& selection, const Policy& policy)
{
    const std::vector<std::string>& names = selection.evidence().areas;
    std::vector<bool> isChosen(names.size());
    std::vector<Balance> balances = selection.balances(*policy.tally, names.size(), [&](const Cell& cell) {
        if (cell.area != noCode && cell.inPlaces)
            isChosen[cell.area] = true;
        return cell.inHours ? cell.area : noCode;
    });
    const std::optional<std::size_t> need = selection.scope().onlyNeed();
    std::vector<double> excess(balances.size());
    std::vector<AreaBalance> areas;
    for (Code area = 0; area < std::ssize(names); ++area) {
        Balance& balance = balances[area];
        excess[area] = (need ? balance.partOfKld(*need) : balance.kld() - balance.noiseFloor()) * balance.orders();
        if (balance.orders() > 0)
            areas.push_back({area, std::move(balance), isChosen[area]});
    }
    std::ranges::sort(areas, {}, [&](const AreaBalance& each) {
        return std::tuple(each.balance.orders() < leastOrdersToShow, -excess[each.area],
                          std::string_view(names[each.area]));
    });
    return areas;
}

} // namespace lifelens::quotas
