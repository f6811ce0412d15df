#pragma once

#include "core/quotas/comparison.h"

namespace lifelens::quotas {

/// By period, the orders that all of the filter keeps.
std::vector<Balance> chosenPeriods(const Selection& selection, const Policy& policy);

/// Fewer orders in a place show only their noise.
inline constexpr int leastOrdersToShow = 20;

struct AreaBalance {
    Code area = noCode;
    /// Of the filter's hours taken together.
    Balance balance;
    bool isChosen = false;
};

/// The areas that have orders, the worst first: by their orders times KLD above its noise floor, or times the part of
/// KLD of the one need that is singled out. Those with too few to show come last.
std::vector<AreaBalance> areaBalances(const Selection& selection, const Policy& policy);

} // namespace lifelens::quotas
