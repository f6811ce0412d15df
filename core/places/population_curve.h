#pragma once

#include "core/places/metrics.h"
#include "core/runs/model_file.h"

// Precision among the places that nobody has checked, estimated from checked places that may be no random sample.
namespace lifelens::places {

/// Returns the curve of `heldOut`, which has each checked place once, with each cut corrected for how those places
/// differ from the rows of `predictions` whose ids are not in `heldOutIds`. It also has a cut at every whole per cent.
Curve buildPopulationCurve(const std::vector<Scored>& heldOut, const Dictionary& heldOutIds,
                           const tables::Table& predictions);

/// The precision that checked places need for unchecked ones to have `target`, given `cut`'s label shift.
double computeRequiredPrecision(const Cut& cut, double target);
/// The lower of the two corrected one-sided 95% bounds: for label shift, and for selection by score.
double computePrecisionBound(const Cut& cut);
/// Whether that bound is above `target`.
bool meetsPrecisionTarget(const Cut& cut, double target);

void saveCurve(runs::ModelFile& file, const Curve& curve);
/// None for a model file of format 1.
std::optional<Curve> loadCurve(const runs::ModelFile& file);

} // namespace lifelens::places
