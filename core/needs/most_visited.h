#pragma once

#include "core/calendar.h"
#include "core/dictionary.h"

#include <span>

namespace lifelens::needs {

/// The places of a stretch of time, kept in order of their visits at a cost that does not grow with their number.
class MostVisited {
public:
    /// Visits come in time order.
    void add(Time time, Code place);
    void forgetBefore(Time time);
    void clear() { *this = {}; }

    std::span<const Code> top(std::size_t count) const
    {
        return std::span(m_places).first(std::min(count, m_places.size()));
    }

private:
    /// Changes a count by one, having moved the place to that end of those with the same count.
    void change(std::size_t rank, int by);

    std::deque<std::pair<Time, Code>> m_visits;
    std::vector<Code> m_places;
    std::vector<int> m_counts;
    tsl::robin_map<Code, std::size_t> m_ranks;
};

} // namespace lifelens::needs
