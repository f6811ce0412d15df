#pragma once

#include "core/progress.h"
#include "core/workspace/workspace.h"

namespace lifelens::upkeep {

struct Checked {
    std::int64_t files = 0;
    /// A line each: what is damaged, what it belongs to, and what to do.
    QStringList problems;
};

/// Reads the catalogue and every file that it names, and changes nothing.
Checked checkWorkspace(const workspace::Workspace& workspace, const Progress& progress = {});

} // namespace lifelens::upkeep
