#pragma once

#include "core/progress.h"
#include "core/tables/file_plan.h"

namespace lifelens::tables {

/// Plans every file, and refuses at once what would stop the import later: a missing file, role or column.
std::vector<FilePlan> planImport(const QStringList& paths, const Kind& kind, const ImportOptions& options,
                                 const Recall& recall);

/// Makes the plans hash what their rows do not keep, so that mergeTables() can compare source rows.
void enableSourceHashes(std::span<FilePlan> plans, const Kind& kind);

struct Imported {
    Table table;
    Table rejects;
    /// The parts of `table` by Source::exportIndex.
    std::vector<Table> exports;
    /// Sentences about how the files were read, and what was not.
    QStringList notes;
};

/// Converts the files, in parallel and in bounded memory, into Parquet parts in `directory`. Their labels take the
/// spellings of `base`.
Imported convertFiles(std::span<const FilePlan> plans, const Kind& kind, const QString& directory, const Table& base,
                      const Progress& progress);

/// Refuses to join named rows that have only dates to others that have times of day: they would all be at midnight.
void checkHoursAgree(const std::map<QString, Profile>& sources);

/// What the start of a file would import as.
struct Preview {
    FilePlan plan;
    ConvertedRows rows;
    /// What must be settled first; then there are no rows.
    std::optional<Error> question;
    /// What would fix bad rows or unknown behaviours.
    std::optional<Error> advice;
    QStringList notes;
};

/// With `headOnly`, it is quick for any file, but may ask what the rest of the file would answer.
Preview previewFile(const QString& path, const Kind& kind, const ImportOptions& options, const Recall& recall,
                    bool headOnly);

} // namespace lifelens::tables
