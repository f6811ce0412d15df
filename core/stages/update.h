#pragma once

#include "core/runs/run.h"

namespace lifelens::stages {

/// Whether a table has come, gone or got other rows since a run read `before`.
bool hasChanged(const std::string& kind, const workspace::Dataset& before, const workspace::Dataset& now);

struct UpdateRequest {
    QString run;
    /// Of the new run.
    QString name;
    std::function<void(const QString&)> showNote = [](const QString&) {};
};

/// Makes a child run that also has the months that were appended to the run's dataset since. It starts from the stored
/// state, and shares the parent's files. If the parent's own months or the births have changed, it replays them all,
/// and says so.
runs::Run update(const workspace::Workspace& workspace, const UpdateRequest& request, const Progress& progress = {});

} // namespace lifelens::stages
