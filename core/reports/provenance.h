#pragma once

#include "core/reports/report.h"

namespace lifelens::reports {

/// The tables, the runs and the settings behind a report. It names no file, user or household.
std::vector<charts::Sheet> provenanceOf(Library& current, const Report& report);

} // namespace lifelens::reports
