#pragma once

#include "core/quotas/comparison.h"

namespace lifelens::quotas {

/// Multiplies the quotas of one way's needs by the boost, and scales the page back to 1.
void boostWay(std::span<double> quota, std::span<const needs::Way> ways, needs::Way likelier, double boost);

/// How a page of quotas would have met the test orders.
struct PageReplay {
    Balance whole;
    double meanKld = 0;
    /// The mean share of the page that the need which was then ordered had.
    double orderedShare = 0;
};

struct GuessReplay {
    PageReplay plain;
    PageReplay boosted;
    /// Of the orders whose way is known, the share met in the likelier way.
    double wayHitRate = 0;
};

/// Why there is no guess-you-like; empty if there is.
QString guessObstacle(const Evidence& evidence);

/// Boosts a scene's planned quota, and brings it back within the floors and caps.
void boostQuota(const Comparison& comparison, float deliveryProbability, std::span<double> quota);

/// An estimate: the orders were placed without the boost. Refuses where there is an obstacle.
GuessReplay replayGuessYouLike(const Comparison& comparison);

} // namespace lifelens::quotas
