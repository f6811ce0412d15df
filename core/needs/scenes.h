#pragma once

#include "core/needs/encoder.h"
#include "core/needs/periods.h"
#include "core/needs/surroundings.h"

namespace lifelens::needs {

/// The feature groups of the method. A feature that crosses two of them is in both.
struct Group {
    static constexpr runs::Groups user = 1U << 0U;
    static constexpr runs::Groups context = 1U << 1U;
    /// What other users did.
    static constexpr runs::Groups crowd = 1U << 2U;
    /// Those that the paper does not have.
    static constexpr runs::Groups extra = 1U << 3U;
};

/// Where the user is taken to be in a scene, as codes of the log.
struct Location {
    Code area = noCode;
    Code city = noCode;
    Code place = noCode;
};

/// A user at a time and place, with their past. Of `event`, only the user and the time may become features; the rest
/// is the answer.
struct Scene {
    const Event& event;
    const History& history;
    Location location;
    runs::Part part = runs::Part::Train;
    Slice slice = 0;
    int hour = 0;
    int period = 0;
    int weekday = 0;
    bool isHoliday = false;
    bool isDayOff = false;
    WeatherReading weather;
    Travel travel = Travel::Unknown;
};

/// Some of the users' events, which a scene's features compare it with.
struct Crowd {
    runs::RowWriter::Name name;
    std::uint64_t key = 0;
    /// The wider crowd that its shares are smoothed toward, by its place in the list. The first is everyone.
    std::size_t wider = 0;
    /// Whether its views and clicks are counted as well as its purchases.
    bool countsLooks = false;

    std::uint64_t keyOf(Behaviour behaviour) const { return mix(key, static_cast<std::uint64_t>(behaviour)); }
};

/// A dataset as one encoder sees it: the one path from events to scenes, for summarising, training and scoring.
class Scenes {
public:
    /// The encoder's context may still be empty.
    Scenes(const workspace::Dataset& dataset, const EventLog& log, const Encoder& encoder);

    const EventLog& log() const { return m_log; }
    const Encoder& encoder() const { return m_encoder; }
    const Holidays& holidays() const { return m_holidays; }
    const Weather& weather() const { return m_weather; }

    History emptyHistory() const { return {m_encoder.taxonomy.size(), m_hotels}; }
    /// Visits each event that has a need, with the history before its browsing session. The events are in order of
    /// user and time.
    void walk(std::span<const Event> events, const std::function<void(const Scene&)>& visit) const;
    Scene sceneOf(const Event& event, const History& history, const Location& location = {}) const;
    runs::Part partOf(const Event& event) const
    {
        return m_encoder.split.partOf(hashOf(Words::Users, event.user), event.time);
    }
    /// The same crowds, in the same order, for every scene.
    void crowdsOf(const Scene& scene, std::vector<Crowd>& crowds) const;

    /// Null if nothing was recorded.
    const WeatherReading* findWeather(Time time, Code city) const;
    /// In the grouping at that place of the encoder's; -1 for none.
    int groupOf(Code user, std::size_t grouping) const { return user == noCode ? -1 : m_groups[grouping][user]; }
    /// The same, but a life stage is that of the last month that ended before the event, and not the latest.
    int groupOf(const Event& event, std::size_t grouping) const;
    /// The model's id for a code of the log.
    std::int32_t idOf(Words words, Code code) const;

private:
    /// Sets `locations` to the scene's location for each event of `session`. `lastKnown` is from before the session.
    void locateSession(std::span<const Event> session, const Location& lastKnown,
                       std::vector<Location>& locations) const;
    std::uint64_t hashOf(Words words, Code code) const;

    const EventLog& m_log;
    const Encoder& m_encoder;
    Periods m_periods;
    Holidays m_holidays;
    Weather m_weather;
    NeedSet m_hotels = 0;
    /// By the city's code plus one.
    std::vector<Code> m_stations;
    std::vector<Code> m_homeCities;
    std::vector<std::vector<std::int8_t>> m_groups;
    std::array<std::vector<std::int32_t>, wordsNames.size()> m_ids;
    std::array<std::vector<std::uint64_t>, wordsNames.size()> m_hashes;
};

/// The dictionary whose words a vocabulary holds.
const Dictionary& wordsOf(Words words, const EventLog& log, const Weather& weather);

} // namespace lifelens::needs
