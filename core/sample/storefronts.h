#pragma once

#include "core/sample/city.h"

#include <map>

namespace lifelens::sample {

/// The simulated city's map: its venues, which are all open, and then other places, some of which have closed.
class Storefronts {
public:
    /// The city must outlive it.
    Storefronts(const City& city, std::int64_t places, std::uint64_t seed);

    std::size_t parts() const;
    /// Some of the rows of `places`, `activity` and `checks`. Safe from any thread.
    std::map<std::string, tables::Frame> part(std::size_t index) const;

private:
    struct Rows;
    void simulate(std::int64_t index, Rows& rows) const;

    std::vector<const Venue*> m_venues;
    std::int64_t m_places;
    std::uint64_t m_seed;
    /// The first day of each month of activity, and of the month after.
    std::vector<Time> m_months;
};

} // namespace lifelens::sample
