#pragma once

#include "core/charts/sheet.h"
#include "core/places/queue.h"

namespace lifelens::places {

charts::Rgb bandColour(Band band);
/// What the check of `entry` found; empty unless that check sets its band.
QString formatStandingCheck(const Ranking& ranking, const Ranking::Entry& entry, const DecisionLog& log);

/// How many of the picks lie in each hexagon, at a size that suits their spread. With chosen cells, at their size.
charts::Chart pickMap(const Ranking& ranking, std::span<const Pick> picks, const std::set<Hexagon>& chosen);

/// The commonest categories among the picks.
charts::Chart categoriesChart(const Ranking& ranking, std::span<const Pick> picks, const Selection& selection);
/// The first of the picks, without the audits.
charts::Sheet picksSheet(const Ranking& ranking, const DecisionLog& log, std::span<const Pick> picks,
                         const Selection& selection);

/// A row for each band: its unsettled places, and among the held-out ones its precision and its share of the closures.
charts::Sheet bandsSheet(std::span<const float> sorted, const Curve& curve, const Thresholds& thresholds);
/// Of the held-out places, with the thresholds marked.
charts::Chart precisionRecallChart(const Curve& curve, const Thresholds& thresholds);
/// The threshold whose marker would stand at that category of that chart.
double thresholdAtRecall(const Curve& curve, int category);
/// How many unsettled places are at or above each probability.
charts::Chart workloadChart(std::span<const float> sorted, const Thresholds& thresholds);

} // namespace lifelens::places
