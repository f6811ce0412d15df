#pragma once

#include "core/runs/study.h"

namespace lifelens::needs {

/// What will people need at this hour and place?
runs::Study needsStudy();

} // namespace lifelens::needs
