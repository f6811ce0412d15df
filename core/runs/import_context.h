#pragma once

#include "core/runs/model_file.h"
#include "core/tables/mapping.h"
#include "core/workspace/datasets.h"

// How a model's training tables were imported. A model file carries this, so that it reads new rows the same way.
namespace lifelens::runs {

class ImportContext {
public:
    /// Empty for a format 1 file.
    explicit ImportContext(const ModelFile& file);

    /// The training dataset's zone; empty if it had none.
    QString timeZone() const;

    /// Fills in what `options` does not specify, from the mapping of `kind` that best fits the columns of `head`. The
    /// result does not depend on columns that it leaves unread, so a job may drop those between two calls.
    void recallMapping(const tables::Kind& kind, const tables::Head& head, tables::ImportOptions& options) const;

    /// The source zone of the latest import of `kind`; empty if it had none.
    QString findSourceZone(const std::string& kind) const;

private:
    QJsonObject m_context;
};

/// Stores the time zone and mappings of `dataset` in a newly trained `file`. A file whose manifest already names its
/// study was trained earlier, and keeps the context that it has.
void saveImportContext(const workspace::Workspace& workspace, const workspace::Dataset& dataset, ModelFile& file);

} // namespace lifelens::runs
