#pragma once

#include "core/tables/totals.h"
#include "core/workspace/datasets.h"

// A study decides some things from a whole table's profile: which columns have values, whether there are hours, and
// which month is the last. Every share of a platform must decide them alike.
namespace lifelens::cluster {

void addProfiles(const workspace::Dataset& share, tables::TotalsWriter& totals);

/// Gives each table of the platform, even one that the share lacks, a part with no rows whose profile completes
/// the whole table's.
void standInForOtherShares(workspace::Dataset& share, const tables::Totals& whole, const QString& folder);

} // namespace lifelens::cluster
