#pragma once

#include "core/experiments/protocol.h"
#include "core/tables/import_options.h"

namespace lifelens::experiments {

struct ForeignRequest {
    /// What `score` wrote; or files with the columns that `predict` writes, of which the keys and probabilities are
    /// read.
    QStringList paths;
    /// The run whose model `score` used, or whose rows, truths and split they are matched to.
    QString like;
    QString name;
    tables::ImportOptions options;
    std::function<void(const QString&)> showNote = [](const QString&) {};
};

/// What `score` wrote becomes a child run, with all its rows. Another model's predictions become a run with no model,
/// of the rows that both have.
runs::Run importPredictions(const workspace::Workspace& workspace, const ForeignRequest& request,
                            const Progress& progress = {});

} // namespace lifelens::experiments
