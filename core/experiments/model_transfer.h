#pragma once

#include "core/experiments/protocol.h"

// A trained model on its way to other data, or to another workspace.
namespace lifelens::experiments {

struct ApplyRequest {
    QString run;
    QString dataset;
    QString name;
    std::function<void(const QString&)> showNote = [](const QString&) {};
};

/// Scores a dataset as it is now with a run's model, as a child run. Its notes tell of missing columns, unseen ids
/// and drift, and are kept with it.
runs::Run applyRun(const workspace::Workspace& workspace, std::span<const runs::ModelType> models,
                   const ApplyRequest& request, const Progress& progress = {});

void exportModel(const workspace::Workspace& workspace, const QString& run, const QString& path);
/// As a run with no dataset, which can be applied. Creates the workspace if need be, once the file has proved sound.
runs::Run importModel(const QString& workspacePath, std::span<const runs::ModelType> models, const QString& path,
                      const QString& name);

/// Writes the features that a run's model sees in the tables that the run read, or in another dataset. Returns the
/// number of rows.
std::int64_t exportFeatures(const workspace::Workspace& workspace, std::span<const runs::ModelType> models,
                            const QString& run, const QString& dataset, const QString& path,
                            const Progress& progress = {});

} // namespace lifelens::experiments
