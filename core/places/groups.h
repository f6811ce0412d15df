#pragma once

#include "core/runs/samples.h"

#include <cmath>
#include <map>

namespace lifelens::places {

/// What a feature speaks of. A reason is one of these, masked.
namespace group {
inline constexpr runs::Groups activity = 1U << 0U;
inline constexpr runs::Groups silence = 1U << 1U;
inline constexpr runs::Groups verification = 1U << 2U;
inline constexpr runs::Groups age = 1U << 3U;
inline constexpr runs::Groups industry = 1U << 4U;
inline constexpr runs::Groups attributes = 1U << 5U;
inline constexpr runs::Groups trends = 1U << 6U;
inline constexpr runs::Groups company = 1U << 7U;
inline constexpr runs::Groups location = 1U << 8U;
/// Beside `activity`, on the series of a source that began recently.
inline constexpr runs::Groups recentSource = 1U << 9U;
inline std::map<QString, runs::Groups> byName()
{
    return {{"activity", activity}, {"silence", silence},    {"verification", verification},
            {"age", age},           {"industry", industry},  {"attributes", attributes},
            {"trends", trends},     {"neighbours", company}, {"location", location}};
}
} // namespace group

/// The features that models and metrics ask for by name.
inline constexpr auto idleFeature = "log_idle";
inline constexpr auto popularityFeature = "usual_level";

/// A place is in the head if its usual level is this many deviations above the mean of the checked places.
inline constexpr double headFrom = 0.5;

/// The recency rule, from `idleFeature`: three idle months are worth a look, and five make even odds.
inline float computeRecencyLogOdds(float logIdleMonths)
{
    return 3 * ((std::isnan(logIdleMonths) ? 0 : logIdleMonths) - std::log(6.0F));
}

inline int offsetOf(const runs::Schema& schema, std::string_view feature)
{
    return std::ranges::find(schema.features, feature, &runs::Feature::name)->offset;
}

} // namespace lifelens::places
