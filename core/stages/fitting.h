#pragma once

#include "core/stages/training_set.h"

// Fits the monthly model, and chooses its hyperparameters on validation households.
namespace lifelens::stages {

struct Fitted {
    Encoder encoder;
    runs::FitReport report;
    /// Of the validation households, before they too were learned from.
    runs::Metrics metrics;
};

Fitted fitModel(TrainingSet set, const runs::ModelType& model, const runs::Settings& settings,
                const Progress& progress);

} // namespace lifelens::stages
