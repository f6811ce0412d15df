#pragma once

#include "app/commands/commands.h"
#include "core/runs/run.h"

namespace lifelens::app {

struct ComparisonOutput {
    bool onCommonRows = false;
    bool listsDifferences = false;
    QString out;
};

/// As the result of a command.
void showComparison(Console& console, const workspace::Workspace& workspace, const std::vector<runs::Run>& runs,
                    const ComparisonOutput& output, const Progress& progress);

} // namespace lifelens::app
