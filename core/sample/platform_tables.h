#pragma once

#include "core/tables/frame.h"

#include <map>

namespace lifelens::sample {

/// What the simulated platform did for the users of some events, by kind: `supply`, `quotas`, `candidates` and
/// `ab-test`. They follow from the first half of the events alone, so they say nothing of any test row.
std::map<std::string, tables::Frame> platformTables(const tables::Frame& events, std::uint64_t seed);

} // namespace lifelens::sample
