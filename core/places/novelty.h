#pragma once

#include "core/places/bands.h"
#include "core/places/encoder.h"
#include "core/places/evidence.h"
#include "core/runs/novelty.h"

// How the places that a model scores differ from those that it learned from.
namespace lifelens::places {

/// What features take from the table of places, besides attributes.
inline constexpr std::array listedRoles{categoryRole, coordinatesRole, createdRole, verifiedRole};
/// Those of them that a dataset has. A model's manifest keeps the training data's under this key.
QStringList listedRolesOf(const workspace::Dataset& dataset);
inline constexpr auto listedRolesKey = "inputs";

/// By band.
runs::Census censusOf(const tables::Table& predictions, const Thresholds& thresholds);

/// The sources, roles and attributes that the model was trained with and the dataset lacks.
QStringList lackingNotes(const workspace::Dataset& dataset, const Evidence& evidence, const Encoder& encoder,
                         const runs::ModelFile& file);
/// The categories that the model has not seen, and how the bands have drifted.
QStringList noveltyNotes(const tables::Table& predictions, const Thresholds& thresholds, const Encoder& encoder,
                         const runs::ModelFile& file);

} // namespace lifelens::places
