#pragma once

#include "core/progress.h"
#include "core/tables/file_plan.h"

namespace lifelens::tables {

/// Settles one of the `conventions` of `plans[index]` from its own values. The date order and the decimal mark fall
/// back on the other files, then on last time's answer, and then on a question. Reads only until it knows.
void settle(Undecided::Topic topic, std::span<const FilePlan> plans, std::size_t index, Conventions& conventions,
            const Progress& progress);

} // namespace lifelens::tables
