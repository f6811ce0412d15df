#pragma once

#include "core/places/evidence.h"
#include "core/validation/validation_report.h"

// How checks, closing dates and decisions become dated labels.
namespace lifelens::places {

/// With fewer closed places, or open ones, nothing can be learned; with fewer fair ones of either, nothing measured.
inline constexpr int leastToLearn = 5;
inline constexpr int leastToMeasure = 10;

/// A place with at least one label. The views in `place` point into `id` and `words`.
struct LabelledPlace {
    std::string id;
    /// The category, followed by the attributes.
    std::vector<std::string> words;
    Place place;
    /// At most one for each month, oldest first, each dated at the start of its sample's month.
    std::vector<Finding> labels;
};

/// Returns the labelled places, sorted by id, and adds what it excluded or assumed to `report`.
std::vector<LabelledPlace> gatherLabelledPlaces(const Evidence& evidence, validation::ValidationReport& report,
                                                const Progress& progress);

} // namespace lifelens::places
