#include "core/needs/most_visited.h"

#include <algorithm>

namespace lifelens::needs {

void MostVisited::add(Time time, Code place)
{
    if (place == noCode)
        return;
    m_visits.emplace_back(time, place);
    const auto [entry, isNew] = m_ranks.try_emplace(place, m_places.size());
    if (isNew) {
        m_places.push_back(place);
        m_counts.push_back(0);
    }
    change(entry->second, 1);
}

void MostVisited::forgetBefore(Time time)
{
    for (; !m_visits.empty() && m_visits.front().first < time; m_visits.pop_front()) {
        change(m_ranks.at(m_visits.front().second), -1);
        if (m_counts.back() == 0) {
            m_ranks.erase(m_places.back());
            m_places.pop_back();
            m_counts.pop_back();
        }
    }
}

void MostVisited::change(std::size_t rank, int by)
{
    const auto equals = std::ranges::equal_range(m_counts, m_counts[rank], std::greater());
    const auto edge = static_cast<std::size_t>((by > 0 ? equals.begin() : equals.end() - 1) - m_counts.begin());
    std::swap(m_places[rank], m_places[edge]);
    m_ranks[m_places[rank]] = rank;
    m_ranks[m_places[edge]] = edge;
    m_counts[edge] += by;
}

} // namespace lifelens::needs
