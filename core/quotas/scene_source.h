#pragma once

#include "core/needs/excluded_rows.h"
#include "core/needs/split.h"
#include "core/needs/taxonomy.h"

namespace lifelens::quotas {

/// Scenes in the columns of stored predictions, a piece at a time.
struct SceneSource {
    struct Piece {
        tables::Frame frame;
        /// By row.
        std::vector<runs::Part> parts;
    };

    needs::Taxonomy taxonomy;
    needs::Split split;
    bool hasHours = true;
    std::size_t pieces = 0;
    /// Safe from any thread. Unless asked for all columns, a piece of training rows alone may have only the time, need,
    /// way, area and venue.
    std::function<Piece(std::size_t piece, bool allColumns)> read;
    needs::ExcludedRows excluded;
};

/// Refuses a run of another study or dataset.
SceneSource scenesOfRun(const workspace::Workspace& workspace, const workspace::Dataset& dataset, const QString& run);
SceneSource scenesOfDataset(const workspace::Workspace& workspace, const workspace::Dataset& dataset,
                            const Progress& progress);

} // namespace lifelens::quotas
