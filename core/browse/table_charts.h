#pragma once

#include "core/charts/chart.h"
#include "core/coverage/joins.h"

// What a table holds and lacks, from what was noted when it was imported.
namespace lifelens::browse {

/// A day with no rows is left empty, and the subtitle names the longest gaps.
charts::Chart rowsPerDay(tables::Profile profile);
/// Times in UTC that are not marked so stand out here.
charts::Chart rowsPerHour(const tables::Profile& profile);
charts::Chart missingValues(const tables::Table& table);

} // namespace lifelens::browse
