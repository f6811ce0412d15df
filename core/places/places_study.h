#pragma once

#include "core/runs/study.h"

namespace lifelens::places {

runs::Study placesStudy();

} // namespace lifelens::places
