#pragma once

#include "core/needs/event_log.h"
#include "core/needs/most_visited.h"

namespace lifelens::needs {

/// A number for each need.
using PerNeed = std::span<const float>;

/// A set of needs, a bit each.
using NeedSet = std::uint64_t;

constexpr NeedSet only(Need need)
{
    return NeedSet(1) << static_cast<unsigned>(need);
}

/// What one user has done so far.
class History {
public:
    static constexpr std::size_t recentCount = 10;
    /// How long, in hours, a purchase or a look takes to fade to a third.
    static constexpr std::array<float, 5> purchaseFades{1, 6, 24, 24 * 7, 24 * 30};
    static constexpr std::array<float, 3> lookFades{0.25F, 2, 48};

    /// `hotels` are the needs that announce a journey when they are ordered in another city.
    History(int needs, NeedSet hotels) : m_needs(needs), m_hotels(hotels) { reset(noCode); }

    /// Starts on another user.
    void reset(Code homeCity);
    /// Lets time pass until `start`, when a browsing session opens.
    void startSession(Time start);
    /// Adds an event of the current session, in time order. `sceneArea` is the area of its scene.
    void add(const Event& event, Code sceneArea);

    /// What the user's purchases can be counted by.
    enum class By : std::uint8_t { Nothing, Hour, Weekday, Area, AreaAndDaypart, PreviousCategory };
    /// Counts the purchases whose scenes match a scene at `time` in `area`, in the respect that `by` names.
    PerNeed purchases(By by, Time time, Code area) const;
    /// The same, where each such purchase makes the ones before it count less.
    PerNeed lately(By by, Time time, Code area) const;
    PerNeed purchasesAtHour(int hour) const { return counts(By::Hour, hour); }

    /// A row of needs for each fade.
    PerNeed fadedPurchases() const { return m_fadedPurchases; }
    PerNeed fadedLooks() const { return m_fadedLooks; }
    /// noTime for a need that was never bought.
    std::span<const Time> lastPurchases() const { return m_lastPurchases; }
    NeedSet bought() const { return m_bought; }
    /// The need bought most, or noNeed.
    Need leadingNeed() const;

    /// The latest first.
    const std::deque<Event>& recentPurchases() const { return m_recentPurchases; }
    const std::deque<Event>& recentLooks() const { return m_recentLooks; }
    /// Null before the first event.
    const Event* previous() const { return m_previous ? &*m_previous : nullptr; }

    const MostVisited& places() const { return m_places; }
    const MostVisited& areas() const { return m_areas; }

    /// The event's own state, or else the one inferred from the scene's `city` and the user's past.
    Travel travel(const Event& event, Code city) const;

private:
    void advance(Time now);
    Code likeness(By by, Time time, Code area) const;
    PerNeed counts(By by, Code value) const;
    Code usualCity() const;

    int m_needs;
    NeedSet m_hotels;
    Code m_homeCity = noCode;
    Time m_now = noTime;
    /// Where in m_counts each pair of rows starts: all the purchases, and the fading ones. The first pair stays zero.
    tsl::robin_map<std::uint64_t, std::size_t> m_rows;
    std::vector<float> m_counts;
    std::vector<float> m_fadedPurchases;
    std::vector<float> m_fadedLooks;
    std::vector<Time> m_lastPurchases;
    NeedSet m_bought = 0;
    std::deque<Event> m_recentPurchases;
    std::deque<Event> m_recentLooks;
    std::optional<Event> m_previous;
    /// The category of the last event before the current session.
    Code m_previousCategory = noCode;
    MostVisited m_places;
    MostVisited m_areas;
    MostVisited m_cities;
    Time m_lastHotelAway = noTime;
};

} // namespace lifelens::needs
