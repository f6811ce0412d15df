#pragma once

#include "core/charts/chart.h"
#include "core/cube/explorer.h"

namespace lifelens::cube {

/// The charts of the Needs page.
enum class View : std::uint8_t { Hours, Day, Week, Timeline, Map, Areas, Ranking, Totals };
/// As `lifelens export --chart` names them.
inline constexpr std::array viewNames{"needs-hours", "needs-day",   "needs-week",    "needs-timeline",
                                      "needs-map",   "needs-areas", "needs-ranking", "needs-totals"};

/// A view's chart, and how picking its marks changes a filter.
struct LinkedChart {
    charts::Chart chart;
    /// Sets the conditions that stand for those marks. Empty for a chart with no data.
    std::function<void(Filter&, const charts::Marks&)> choose;
};

/// `resolution` is that of the map's hexagons.
LinkedChart chartOf(View view, const Explorer& explorer, int resolution);

/// The dimension that a brush on the view moves.
std::size_t brushedDimension(View view);

/// Says which rows the views show, how many orders those are, and how many rows of the dataset are left out.
QString rowsText(const Explorer& explorer);

} // namespace lifelens::cube
