#pragma once

#include "core/places/context.h"
#include "core/runs/settings.h"
#include "core/validation/validation_report.h"

namespace lifelens::places {

/// A dataset, read and summarised, with the date at which its places are scored.
struct Evidence {
    /// With sources in `inputs`, it is for a model that was trained on those. With `whole`, the dataset is a share of
    /// that platform.
    Evidence(const workspace::Dataset& dataset, const DecisionLog& decisions, const runs::Settings& settings,
             const QString& scratchFolder, const Progress& progress, const InputSelection& inputs = {},
             const tables::Totals* whole = nullptr);

    /// Narrows the inputs for training, and recomputes the date and the context.
    void selectInputs(const InputSelection& inputs, const runs::Settings& settings, const Progress& progress);
    /// Adds the places, the stray dates and the incomplete months to `report`.
    void addValidationEntries(validation::ValidationReport& report) const;

    PlaceLog log;
    /// Whether the analyst set the date, so that later findings are not known yet.
    bool isDateChosen;
    /// Scoring sees the months before this one.
    Month asOf;
    Context context;
};

} // namespace lifelens::places
