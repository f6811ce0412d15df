#pragma once

#include "core/charts/chart.h"

namespace lifelens::charts {

/// Rich text about the mark under the pointer; empty if there is none.
QString tooltipFor(const Chart& chart, const Marks& marks);

} // namespace lifelens::charts
