#pragma once

#include "core/cube/cube.h"

// Statistics of a cube's orders that treat the user as the unit.
namespace lifelens::reports {

/// How the orders of one group are spread over its users.
struct OrderSpread {
    double orderCount = 0;
    double maxUserOrderCount = 0;
    /// Kish's effective number of users: the real number if all ordered equally often, and otherwise fewer.
    double effectiveUserCount = 0;

    /// Whether one user placed over a quarter of the orders.
    bool hasDominantUser() const { return 4 * maxUserOrderCount > orderCount; }
    double countWithoutDominantUser() const { return orderCount - (hasDominantUser() ? maxUserOrderCount : 0); }
};

struct HourlySpreads {
    std::vector<OrderSpread> byNeed;
    std::vector<OrderSpread> byHour;
    /// By hour of the day, and then by need.
    std::vector<std::vector<OrderSpread>> byHourAndNeed;
};

HourlySpreads computeHourlySpreads(const cube::Cube& cube);

/// The needs' shares of the orders of some days.
struct ShareEstimates {
    /// By need.
    std::vector<double> orderCounts;
    /// By need, the jackknife variance of its share between users.
    std::vector<double> variances;
    double userCount = 0;
};

ShareEstimates estimateShares(const cube::Cube& cube, const cube::DateRange& days);

} // namespace lifelens::reports
