#pragma once

#include "core/cube/views.h"
#include "core/quotas/ab_test.h"
#include "core/quotas/final_list.h"
#include "core/quotas/guess_you_like.h"
#include "core/quotas/pop_ups.h"

namespace lifelens::quotas {

enum class View : std::uint8_t {
    Kld,   ///< Per period, of each policy that covers any order, with intervals, beside the noise floor.
    Gaps,  ///< Quota less real share, with a row for each need and a column for each period.
    Needs, ///< Each need's share of the orders, and of the page.
    Map,   ///< KLD above its noise floor; where the filter singles out one need, its quota less its real share.
    Areas, ///< The same as a ranked table.
};
/// As `lifelens export --chart` names them.
inline constexpr std::array viewNames{"quotas-kld", "quotas-gaps", "quotas-needs", "quotas-map", "quotas-areas"};

/// All but the first view are of the one policy that is drilled into.
cube::LinkedChart chartOf(View view, const Comparison& comparison, const Policy& drilled);

charts::Chart slotsChart(const Evidence& evidence, const FinalLists& lists);
cube::LinkedChart guessChart(const Selection& selection, const GuessReplay& replay);
cube::LinkedChart popUpChart(const Selection& selection, std::span<const PopUpReplay> replays);
/// One metric's lift in each bucket: over all needs, and then need by need.
charts::Chart liftChart(const AbReport& report, const QString& metricKey);

} // namespace lifelens::quotas
