#pragma once

#include "core/places/scorer.h"

namespace lifelens::places {

/// A month of a sparkline is a digit from 0 to 9, or this where nothing was heard.
inline constexpr char unheardMonth = '.';

/// Scores every place, a few buckets at a time. Besides `place_id` and `p_expired`, the table has what the queue shows
/// and sorts by. Bands are not stored, since the analyst may move them. `extend` may add columns to a bucket's rows.
tables::Table predictAll(const Evidence& evidence, const Features& features, Scorer& scorer, const QString& folder,
                         const Progress& progress,
                         const std::function<void(std::size_t bucket, tables::Frame&)>& extend = {});

} // namespace lifelens::places
