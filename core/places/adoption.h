#pragma once

#include "core/experiments/protocol.h"
#include "core/places/place.h"
#include "core/places/threshold_store.h"

// Runs of places that were not trained here: applied, or made of predictions from elsewhere.
namespace lifelens::places {

/// Two columns of `score`'s output: the month before which it saw the activity, and a place's Dossier as JSON.
tables::Field asOfField();
tables::Field dossierField();
/// The side table of a run from a cluster that has the ids and the dossiers of the places that came with one.
inline constexpr auto dossierTable = "dossiers";

runs::Outcome untestedOutcome(const tables::Table& predictions, Month asOf, const Thresholds& thresholds);

runs::Outcome adoptScoredPlaces(const experiments::Arrival& arrival);
/// Its bands are set by how it did on the test rows.
runs::Outcome adoptForeignPlaces(const experiments::Arrival& arrival, const tables::Table& tested);

} // namespace lifelens::places
