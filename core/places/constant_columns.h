#pragma once

#include "core/places/place_log.h"

namespace lifelens::places {

/// For each source of `log`, whether it comes from a column that describes the place or the row, such as an id, a
/// postcode or a coordinate. If that holds for all columns of the activity, its rows are the only sign of life, and no
/// source is marked.
std::vector<bool> findConstantSources(const PlaceLog& log);

} // namespace lifelens::places
