#pragma once

#include "core/progress.h"
#include "core/tables/kinds.h"
#include "core/tables/table.h"

namespace lifelens::tables {

/// What an import does with rows that the table or an earlier file already has.
enum class Overlap : std::uint8_t {
    Skip,    ///< Keeps one copy of a source row, with its latest values.
    Add,     ///< Keeps both.
    Replace, ///< Drops the table's rows that have the key of a new one.
};

const std::map<std::string, Overlap>& overlapNames();

struct MergeCounts {
    /// New rows that the table or an earlier file already had.
    std::int64_t shared = 0;
    /// Rows that gave way to a later one with their key.
    std::int64_t superseded = 0;
    /// Those of them whose order id came again with another time.
    std::int64_t retimed = 0;
    /// New rows that were dropped, because their export time is earlier than that of the row that they would restate.
    std::int64_t outdated = 0;
    /// Rows of the table that were read from one of the new files before, with another mapping.
    std::int64_t remapped = 0;
    /// New events that were kept, and differ from an earlier one only in columns that have no role.
    std::int64_t lookalikes = 0;
};

struct Merged {
    Table table;
    MergeCounts counts;
};

/// Adds `exports`, in order, to `base`, which may be empty. Repeats within one export stay, unless the kind has one
/// row per key. Parts that change are written anew into `directory`.
Merged mergeTables(const Table& base, const std::vector<Table>& exports, const Kind& kind, Overlap overlap,
                   const QString& directory, const Progress& progress);

} // namespace lifelens::tables
