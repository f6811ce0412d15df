#pragma once

#include "core/tables/frame.h"

namespace lifelens::quotas {

/// A rate over some users, Σ amount / Σ base, with what it takes to treat the user as the unit.
struct Rate {
    double users = 0;
    double amount = 0;
    double base = 0;
    double amountSquares = 0;
    double baseSquares = 0;
    double products = 0;

    /// One user's totals.
    void add(double ownAmount, double ownBase);
    /// Users who have no amount, and each this base.
    void addIdle(double count, double ownBase);

    /// NaN with no base.
    double value() const { return base > 0 ? amount / base : tables::noNumber; }
    /// Of the value, by the delta method.
    double variance() const;
};

/// treated / control − 1, with its 95% interval. Each is NaN where it cannot be had.
struct Lift {
    double value = tables::noNumber;
    double low = tables::noNumber;
    double high = tables::noNumber;

    bool excludesZero() const { return low > 0 || high < 0; }
};

/// The interval is Welch's, on the logarithm of the ratio, so that it never goes below −100%.
Lift liftOf(const Rate& control, const Rate& treated);

/// How often chance would put users into buckets at least this far from the intended shares (Pearson's test).
double splitPValue(std::span<const double> users, std::span<const double> intended);

} // namespace lifelens::quotas
