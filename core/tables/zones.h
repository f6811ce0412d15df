#pragma once

#include "core/tables/frame.h"

namespace lifelens::tables {

/// Refuses a name that is not in the IANA database.
void checkZone(const QString& zone);

/// What the clocks of `zone` showed at these instants, or, with a source zone, when the clocks there showed these
/// times.
Times inZone(const Times& times, const QString& zone, const QString& sourceZone = {});

} // namespace lifelens::tables
