#pragma once

#include "core/quotas/selection.h"

namespace lifelens::quotas {

/// Which need a pop-up offers.
enum class PopUp : std::uint8_t {
    Popular, ///< The control: the one ordered most at that hour before the test rows.
    Top,
    NeverBought,
};
inline constexpr std::array popUps{PopUp::Popular, PopUp::Top, PopUp::NeverBought};
inline constexpr std::array popUpNames{"popular", "top", "never-bought"};

QString popUpTitle(PopUp popUp);

/// An estimate: the orders were placed without any pop-up.
struct PopUpReplay {
    PopUp popUp = PopUp::Popular;
    double shown = 0;
    /// The scenes whose order had the need that was offered.
    double hits = 0;
    /// The users with a hit on a need that they had never bought.
    double firstTimeBuyers = 0;
    /// Whatever the filter's hours.
    std::vector<double> shownByPeriod;
    std::vector<double> hitsByPeriod;

    double hitRate() const { return hits / shown; }
};

/// Why there are no pop-ups; empty if there are.
QString popUpObstacle(const Evidence& evidence);

/// Where the filter singles out needs, only pop-ups that offer them are shown. These refuse if there is an obstacle.
std::vector<PopUpReplay> replayPopUps(const Selection& selection);

/// `user_id`, `time`, `area`, `need`, `probability`: what each user would be offered at their latest scene that the
/// filter keeps, the likeliest first. A user who has since bought their never-bought need is left out.
tables::Frame audience(const Selection& selection, PopUp popUp, double leastProbability = 0);

} // namespace lifelens::quotas
