#pragma once

#include "core/runs/run.h"

namespace lifelens::needs {

/// The association rules that a run mined from its training rows, by falling lift: `need`, `also`, `support`,
/// `confidence` and `lift`.
tables::Frame rulesOf(const runs::Run& run);

} // namespace lifelens::needs
