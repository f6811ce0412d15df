#pragma once

#include "core/workspace/datasets.h"

namespace lifelens::workspace {

/// How many places the last import of a dataset's places left out, of those in the table that it replaced.
std::int64_t countVanishedPlaces(const Workspace& workspace, const QString& dataset);

/// Appends those places again, closed on that day unless they had closed before, and returns how many they were.
std::int64_t closeVanishedPlaces(const Workspace& workspace, const QString& dataset, Day day);

} // namespace lifelens::workspace
