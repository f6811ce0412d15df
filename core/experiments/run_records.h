#pragma once

#include "core/runs/run.h"

// What is kept beside a run, and may change after it has finished.
namespace lifelens::experiments {

runs::Curves curvesOf(const workspace::Workspace& workspace, const runs::Run& run);

void renameRun(const workspace::Workspace& workspace, const QString& name, const QString& newName);
/// An empty note removes it.
void annotateRun(const workspace::Workspace& workspace, const QString& name, const QString& note);
/// By the run's id.
std::map<qint64, QString> runNotes(const workspace::Workspace& workspace);

} // namespace lifelens::experiments
