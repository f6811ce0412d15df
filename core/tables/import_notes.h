#pragma once

#include "core/tables/file_plan.h"

// The sentences that tell the user what an import assumed, and what it did not read.
namespace lifelens::tables {

/// The files and columns that are left out, and the files that have no header.
QStringList describeMappings(std::span<const FilePlan> plans);

/// The readings that the values of one file decided, and that its owner would not expect.
QStringList describeConventions(const FilePlan& plan, const Conventions& conventions);

/// Which of the `statuses` of events count as purchases.
QStringList describeStatuses(std::span<const std::string> statuses);

} // namespace lifelens::tables
