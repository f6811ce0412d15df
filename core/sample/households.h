#pragma once

#include "core/tables/frame.h"

namespace lifelens::sample {

/// The online shopping of the city's first residents. None of it has a need or a venue.
struct Households {
    tables::Frame events;
    /// The children that were declared.
    tables::Frame births;
    /// The birth months of all the children, by household; none for the childless.
    std::map<std::string, std::vector<Time>> planted;
};

/// How many of a sample's events are households' shopping.
std::int64_t householdEventsOf(std::int64_t sampleEvents);

/// Exactly that many events, in the three years before `end`.
Households simulateHouseholds(std::int64_t events, Day end, std::uint64_t seed);

} // namespace lifelens::sample
