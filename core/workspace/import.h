#pragma once

#include "core/tables/importer.h"
#include "core/tables/overlap.h"
#include "core/workspace/datasets.h"

namespace lifelens::workspace {

struct ImportRequest {
    QString workspace;
    QString dataset;
    std::string kind;
    QStringList paths;
    tables::ImportOptions options;
    bool append = false;
    tables::Overlap overlap = tables::Overlap::Skip;
    /// Whether to start from the choices made for the last file with the same columns.
    bool recalls = true;

    /// The command line that does the same.
    QStringList toArguments() const;
};

struct ImportReport {
    /// Rows read are these two together.
    std::int64_t kept = 0;
    std::int64_t rejected = 0;
    tables::MergeCounts merged;
    std::int64_t tableRows = 0;
    bool replacedTable = false;
    bool hasHours = false;
    /// The first file's, with any choices that were recalled.
    tables::FilePlan plan;
    /// Places that the replaced table had and the new one lacks; see closeVanishedPlaces().
    std::int64_t vanished = 0;
    /// The table already had exactly these rows, so it got no new version.
    bool isUnchanged = false;
    QStringList notes;
};

/// Creates the workspace and the dataset if need be. If it throws, the workspace is as it was.
ImportReport importFiles(const ImportRequest& request, const Progress& progress = {});

/// What the start of the request's first file would import as. Writes nothing.
tables::Preview previewImport(const ImportRequest& request, bool headOnly);

/// Makes rows that were edited in the window the new version of a table.
void saveEditedTable(const Workspace& workspace, const QString& dataset, const std::string& kind, tables::Frame frame);

/// A table of that kind with no rows, to save and fill in.
tables::Frame templateOf(const tables::Kind& kind);

} // namespace lifelens::workspace
