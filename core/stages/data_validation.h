#pragma once

#include "core/stages/training_set.h"
#include "core/validation/validation_report.h"

// The study's entries of the data validation report.
namespace lifelens::stages {

/// Reports the events that are used, and those with stray dates.
validation::ValidationReport validateEvents(const tables::Table& events);

/// Adds the labels of `set` to validateEvents(): the months used and left out, the split, and the assumptions.
validation::ValidationReport validateTrainingSet(const tables::Table& events, const TrainingSet& set);

} // namespace lifelens::stages
