#pragma once

#include "core/needs/features.h"
#include "core/needs/scorer.h"
#include "core/runs/study.h"

namespace lifelens::needs {

/// A saved model, set to work on a dataset: what applying, what-ifs and the export of features start from.
struct SavedModel {
    /// Refuses a dataset in which the model would find no scene, or no hours that it needs.
    SavedModel(const runs::Job& job, const runs::ModelFile& file, const Progress& progress);
    ~SavedModel() = default;
    Q_DISABLE_COPY_MOVE(SavedModel)

    /// In sentences: the inputs that the dataset lacks, the ids that the model has not seen, and how the needs have
    /// drifted since training. Of a share of a platform, only the first.
    QStringList report(const runs::Job& job) const;

    Encoder encoder;
    EventTable events;
    EventLog log;
    Scenes scenes;
    Features features;
    Scorer scorer;
};

} // namespace lifelens::needs
