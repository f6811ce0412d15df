#pragma once

#include "core/tables/converters.h"
#include "core/tables/source_hashes.h"

namespace lifelens::tables {

/// A row that was not imported, and why.
struct Reject {
    QString file;
    std::int64_t line = 0;
    QString column;
    std::string value;
    QString reason;
    /// Its cells, without those of columns that are not imported.
    std::string row;
    /// The role that `value` was read for; empty if the row could not be cut into cells.
    std::string role;
    Fault::Cause cause = Fault::Cause::Other;
    std::optional<Quoting> validQuoting;

    QString describe() const;
};

Frame rejectsFrame(std::span<const Reject> rejects);

struct ConvertedRows {
    Frame frame;
    std::vector<Reject> rejects;
};

/// How one file becomes rows of a kind.
struct FilePlan {
    Source source;
    ImportOptions options;
    ReadOptions readOptions;
    Head head;
    Mapping mapping;
    /// Set by planSourceHashes(), for rows that will be compared with those of other files.
    SourceHashPlan hashes;

    std::unique_ptr<Reader> open() const { return openReader(source, readOptions); }
    std::vector<bool> wanted() const { return mapping.wantedColumns(head); }
    /// The columns of wanted(), and those that are only hashed.
    std::vector<bool> markColumnsToRead() const;

    /// May throw Undecided.
    ConvertedRows convert(const Slice& slice, const Conventions& conventions) const;
};

/// Finds the mapping that was remembered for files with these columns, and fills the options in from it.
using Recall = std::function<void(const Head&, ImportOptions&)>;

FilePlan planFile(const Source& source, const Kind& kind, ImportOptions options, const Recall& recall, bool headOnly);

/// Sets Binding::holdsDates in `plans`. A file that shows a clock or a zone holds dates only if all such files start
/// with nothing but midnights.
void markDateColumns(std::span<FilePlan> plans);

} // namespace lifelens::tables
