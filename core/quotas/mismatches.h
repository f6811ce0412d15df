#pragma once

#include "core/quotas/comparison.h"

namespace lifelens::quotas {

/// A need whose quota is off in one period, everywhere or in one area.
struct Mismatch {
    int period = 0;
    Code area = noCode;
    needs::Need need = needs::noNeed;
    double realShare = 0;
    double quotaShare = 0;
    /// Of all needs, in that period and area.
    double orders = 0;
    /// Whether it is more than chance would make of the worst of so many comparisons.
    bool isBeyondNoise = false;
    /// Whether one user placed most of the need's orders.
    bool hasDominantUser = false;
    QString words;
};

/// The worst first, by their part of KLD times their orders, with orders discounted as far as they repeat their users.
std::vector<Mismatch> worstMismatches(const Selection& selection, const Policy& policy, std::size_t count = 12);

} // namespace lifelens::quotas
