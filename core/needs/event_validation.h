#pragma once

#include "core/needs/encoder.h"
#include "core/validation/validation_report.h"

namespace lifelens::needs {

/// The data validation of the needs study: what `encoder` makes of `log`, which was loaded from `events`.
validation::ValidationReport validateEvents(const EventTable& events, const EventLog& log, const Encoder& encoder);

} // namespace lifelens::needs
