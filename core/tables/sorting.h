#pragma once

#include "core/progress.h"
#include "core/tables/table.h"

namespace lifelens::tables {

/// The same rows in the order of their column `time`, which must be the first column of times, in new parts in
/// `folder`. It holds a few million rows at most, unless one day has more.
Table sortedByTime(const Table& table, const QString& folder, const Progress& progress);

} // namespace lifelens::tables
