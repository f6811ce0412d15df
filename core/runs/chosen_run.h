#pragma once

#include "core/runs/run.h"

namespace lifelens::runs {

/// The finished run of a study that the pages show for a dataset: the one that the analyst chose, or else the latest
/// that is not part of a sweep, or else the first.
std::optional<Run> chosenRun(const workspace::Workspace& workspace, const QString& dataset, const QString& study);
/// The same for those who have listed the runs already.
std::optional<Run> chosenRun(const workspace::Workspace& workspace, std::span<const Run> all, const QString& dataset,
                             const QString& study);
void chooseRun(const workspace::Workspace& workspace, const QString& name);
/// The id of the run that the analyst chose, by study.
std::map<QString, qint64> loadRunChoices(const workspace::Workspace& workspace, const QString& dataset);
/// Makes the pages follow the latest run again.
void clearRunChoice(const workspace::Workspace& workspace, const QString& dataset, const QString& study);

} // namespace lifelens::runs
