#pragma once

#include "core/upkeep/check.h"

namespace lifelens::upkeep {

/// Beside the workspace, and named for it and for the time.
QString usualBackupFolder(const workspace::Workspace& workspace);

/// Copies the workspace as it is at one moment, whatever else is at work in it, into a new folder, which then opens
/// like any other. The folder gets its name only once it is whole. Returns what a check of the copy found.
Checked backUp(const workspace::Workspace& workspace, const QString& folder, const Progress& progress = {});

} // namespace lifelens::upkeep
