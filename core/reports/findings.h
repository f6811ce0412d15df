#pragma once

#include "core/reports/standing.h"

namespace lifelens::reports {

/// What a manager should know of one study of a dataset, in sentences that are computed from all its rows.
QStringList findingsOf(Library& current, const QString& study, const Recipe& origin);

} // namespace lifelens::reports
