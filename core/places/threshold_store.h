#pragma once

#include "core/places/bands.h"

// The analyst's target precision, which belongs to the dataset, and the thresholds that follow from it for a run.
namespace lifelens::places {

inline constexpr auto targetPrecisionSetting = "target_precision";

/// The side table of a run that has its out-of-fold predictions.
inline constexpr auto heldOutTable = "held_out";

/// The last row of each place in such a table. `placeIds`, if given, receives their ids.
std::vector<Scored> readScoredPlaces(const tables::Table& checked, Dictionary* placeIds = nullptr);
/// The population curve of the run's model; empty if it had too few checks and audits to measure precision.
Curve heldOutCurve(const workspace::Workspace& workspace, const runs::Run& run);

/// None if the analyst has set no target for `dataset`.
std::optional<double> loadTargetPrecision(const workspace::Workspace& workspace, const QString& dataset);
/// Also discards the thresholds that were set for the dataset's runs under another target.
void saveTargetPrecision(const workspace::Workspace& workspace, const QString& dataset, double target);

/// The thresholds of `run`'s model on `dataset`: those that the analyst set, or else those for the dataset's target.
Thresholds loadThresholds(const workspace::Workspace& workspace, const runs::Run& run, const QString& dataset);
/// loadThresholds() for the run's own dataset.
Thresholds thresholdsOf(const workspace::Workspace& workspace, const runs::Run& run);
/// Saves them for `run` and the runs applied from it, and their target for its dataset. None restores the run's own.
void saveThresholds(const workspace::Workspace& workspace, const runs::Run& run,
                    const std::optional<Thresholds>& thresholds);

} // namespace lifelens::places
