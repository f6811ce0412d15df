#include "core/quotas/lift.h"

#include <array>
#include <cmath>
#include <numeric>

namespace lifelens::quotas {
namespace {

/// The 97.5th percentile of Student's t, with the degrees of freedom rounded down where they are few.
double studentQuantile(double degrees)
{
    constexpr std::array exact{12.706205, 4.302653, 3.182446, 2.776445};
    if (const auto whole = static_cast<std::size_t>(std::max(degrees + 1e-9, 1.0)); whole <= exact.size())
        return exact.at(whole - 1);
    // Abramowitz and Stegun, 26.7.5, at the normal quantile.
    return 1.959964 + (2.372271 + (2.822499 + (2.555850 + 1.589534 / degrees) / degrees) / degrees) / degrees;
}

/// By the recurrence that steps two degrees of freedom at a time.
double chiSquareTail(double statistic, int degrees)
{
    const double half = statistic / 2;
    double tail = degrees % 2 == 1 ? std::erfc(std::sqrt(half)) : std::exp(-half);
    for (int known = 2 - degrees % 2; known < degrees; known += 2)
        tail += std::pow(half, known / 2.0) * std::exp(-half) / std::tgamma(known / 2.0 + 1);
    return std::min(tail, 1.0);
}

} // namespace

void Rate::add(double ownAmount, double ownBase)
{
    ++users;
    amount += ownAmount;
    base += ownBase;
    amountSquares += ownAmount * ownAmount;
    baseSquares += ownBase * ownBase;
    products += ownAmount * ownBase;
}

void Rate::addIdle(double count, double ownBase)
{
    users += count;
    base += count * ownBase;
    baseSquares += count * ownBase * ownBase;
}

double Rate::variance() const
{
    const double residualSquares = amountSquares - 2 * value() * products + value() * value() * baseSquares;
    return users > 1 ? std::max(residualSquares, 0.0) * users / (users - 1) / (base * base) : tables::noNumber;
}

Lift liftOf(const Rate& control, const Rate& treated)
{
    if (!(control.value() > 0))
        return {};
    const double ratio = treated.value() / control.value();
    const double controlPart = control.variance() / std::pow(control.value(), 2);
    const double treatedPart = treated.variance() / std::pow(treated.value(), 2);
    const double variance = controlPart + treatedPart;
    if (std::isnan(variance) || ratio <= 0 || variance == 0)
        return {ratio - 1};
    const double degrees =
        variance * variance /
        (controlPart * controlPart / (control.users - 1) + treatedPart * treatedPart / (treated.users - 1));
    const double reach = std::exp(studentQuantile(degrees) * std::sqrt(variance));
    return {ratio - 1, ratio / reach - 1, ratio * reach - 1};
}

double splitPValue(std::span<const double> users, std::span<const double> intended)
{
    const double scale = std::reduce(users.begin(), users.end()) / std::reduce(intended.begin(), intended.end());
    double statistic = 0;
    for (std::size_t bucket = 0; bucket < users.size(); ++bucket)
        statistic += std::pow(users[bucket] - scale * intended[bucket], 2) / (scale * intended[bucket]);
    return chiSquareTail(statistic, static_cast<int>(users.size()) - 1);
}

} // namespace lifelens::quotas
