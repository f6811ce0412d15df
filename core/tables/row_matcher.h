#pragma once

#include "core/tables/overlap.h"
#include "core/tables/row_edits.h"

namespace lifelens::tables {

/// Finds the rows of `table` that repeat or restate a row of an earlier export, and adds them to `counts`.
/// `exportByPart` never decreases.
RowEdits matchRows(const Table& table, const std::vector<std::size_t>& exportByPart, const Kind& kind, Overlap overlap,
                   MergeCounts& counts, const Progress& progress);

} // namespace lifelens::tables
