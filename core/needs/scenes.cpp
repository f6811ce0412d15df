#include "core/needs/scenes.h"

#include "core/stages/timeline.h"
#include "core/text.h"

#include <algorithm>

namespace lifelens::needs {
namespace {

/// A city that the log never names, for users whose home is one.
constexpr Code elsewhere = std::numeric_limits<Code>::max();

NeedSet hotelsOf(const Taxonomy& taxonomy)
{
    NeedSet hotels = 0;
    for (Need need = 0; need < taxonomy.size(); ++need) {
        if (suggestNeed(toQString(taxonomy.needs()[need]), {}) == u"hotel")
            hotels |= only(need);
    }
    return hotels;
}

Code chooseKnown(Code preferred, Code fallback)
{
    return preferred != noCode ? preferred : fallback;
}

/// Returns the events at the front of `events` that form one user's browsing session.
std::span<const Event> takeSession(std::span<const Event> events, std::chrono::minutes gap)
{
    const auto last = std::ranges::adjacent_find(events, [gap](const Event& event, const Event& next) {
        return next.user != event.user || (next.time != event.time && next.time - event.time >= gap);
    });
    return {events.begin(), last == events.end() ? last : last + 1};
}

} // namespace

const Dictionary& wordsOf(Words words, const EventLog& log, const Weather& weather)
{
    const std::array<const Dictionary*, wordsNames.size()> all{&log.users,        &log.categories.keys(),
                                                               &log.areas.keys(), &log.cities.keys(),
                                                               &log.places,       &weather.types().keys()};
    return *all.at(static_cast<std::size_t>(words));
}

Scenes::Scenes(const workspace::Dataset& dataset, const EventLog& log, const Encoder& encoder)
    : m_log(log),
      m_encoder(encoder),
      m_holidays(dataset),
      m_weather(dataset),
      m_hotels(hotelsOf(encoder.taxonomy)),
      m_stations{m_weather.station({})}
{
    for (const std::string& city : log.cities.words())
        m_stations.push_back(m_weather.station(city));
    const UserProfiles profiles(dataset, log.users);
    for (Code user = 0; user < log.users.size(); ++user) {
        const std::string_view home = profiles.homeCity(user);
        const Code city = home.empty() ? noCode : log.cities.find(home);
        m_homeCities.push_back(city == noCode && !home.empty() ? elsewhere : city);
    }
    for (const Grouping& grouping : encoder.groupings)
        m_groups.push_back(profiles.groupsOf(grouping));
    constexpr Time afterAllData = Day(std::chrono::year::max() / 1 / 1);
    for (Code user = 0; encoder.lifeStages && user < log.users.size(); ++user)
        m_groups.back()[user] = static_cast<std::int8_t>(encoder.lifeStages->before(log.users[user], afterAllData));
    for (std::size_t index = 0; index < wordsNames.size(); ++index) {
        const Dictionary& words = wordsOf(static_cast<Words>(index), log, m_weather);
        m_ids.at(index) = encoder.vocabularies.at(index).idsOf(words);
        for (Code code = 0; code < words.size(); ++code)
            m_hashes.at(index).push_back(stableHash(words[code]));
    }
}

int Scenes::groupOf(const Event& event, std::size_t grouping) const
{
    if (m_encoder.lifeStages && grouping + 1 == m_groups.size() && event.user != noCode)
        return m_encoder.lifeStages->before(m_log.users[event.user], event.time);
    return groupOf(event.user, grouping);
}

std::int32_t Scenes::idOf(Words words, Code code) const
{
    return code == noCode ? runs::unknownId : m_ids[static_cast<std::size_t>(words)][code];
}

std::uint64_t Scenes::hashOf(Words words, Code code) const
{
    return code == noCode ? 0 : m_hashes[static_cast<std::size_t>(words)][code];
}

const WeatherReading* Scenes::findWeather(Time time, Code city) const
{
    return m_weather.at(time, m_stations[city + 1]);
}

void Scenes::locateSession(std::span<const Event> session, const Location& lastKnown,
                           std::vector<Location>& locations) const
{
    locations.clear();
    if (m_encoder.sceneOptions.usesOrderLocation) {
        for (const Event& event : session)
            locations.push_back({event.area, event.city, event.userPlace});
        return;
    }
    // The position at which the session opened outranks a later one, which may already be the venue's.
    const auto opening = std::ranges::find_if(
        session, [](const Event& event) { return event.userArea != noCode || event.userPlace != noCode; });
    for (const Event& event : session) {
        const Event& source = opening != session.end() && opening->time < event.time ? *opening : event;
        locations.push_back({chooseKnown(source.userArea, lastKnown.area), lastKnown.city,
                             chooseKnown(source.userPlace, lastKnown.place)});
    }
}

void Scenes::walk(std::span<const Event> events, const std::function<void(const Scene&)>& visit) const
{
    History history = emptyHistory();
    Code user = noCode;
    Location lastKnown;
    std::vector<Location> locations;
    while (!events.empty()) {
        const std::span<const Event> session = takeSession(events, m_encoder.sceneOptions.sessionGap);
        events = events.subspan(session.size());
        if (session.front().user != user) {
            user = session.front().user;
            history.reset(m_homeCities[user]);
            lastKnown = {.city = m_homeCities[user] == elsewhere ? noCode : m_homeCities[user]};
        }
        history.startSession(session.front().time);
        locateSession(session, lastKnown, locations);
        for (std::size_t index = 0; index < session.size(); ++index) {
            if (session[index].need != noNeed)
                visit(sceneOf(session[index], history, locations[index]));
        }
        for (std::size_t index = 0; index < session.size(); ++index) {
            const Event& event = session[index];
            history.add(event, locations[index].area);
            lastKnown = {chooseKnown(event.userArea, chooseKnown(event.area, lastKnown.area)),
                         chooseKnown(event.city, lastKnown.city), chooseKnown(event.userPlace, lastKnown.place)};
        }
    }
}

Scene Scenes::sceneOf(const Event& event, const History& history, const Location& location) const
{
    const Day day = dayOf(event.time);
    const WeatherReading* weather = findWeather(event.time, location.city);
    return {event,
            history,
            location,
            partOf(event),
            m_encoder.timeline.sliceOf(event.time),
            hourOf(event.time),
            m_periods.of(hourOf(event.time)),
            weekdayOf(day),
            m_holidays.isHoliday(day),
            m_holidays.isDayOff(day),
            weather ? *weather : WeatherReading(),
            history.travel(event, location.city)};
}

void Scenes::crowdsOf(const Scene& scene, std::vector<Crowd>& crowds) const
{
    crowds.clear();
    // A key is made of the crowd's place in the list and of words' hashes, so it means the same in any dataset.
    const auto add = [&](runs::RowWriter::Name name, std::size_t wider, bool countsLooks, auto... values) {
        std::uint64_t key = crowds.size();
        ((key = mix(key, static_cast<std::uint64_t>(values))), ...);
        name.groups |= Group::crowd;
        crowds.push_back({name, key, wider, countsLooks && m_encoder.has(Input::Looks)});
        return crowds.size() - 1;
    };
    const bool hasWeather = m_encoder.has(Input::WeatherType);
    const bool hasTravel = m_encoder.has(Input::Travel);
    const std::uint64_t weather = hasWeather ? hashOf(Words::WeatherTypes, scene.weather.type) : 0;
    const Travel travel = hasTravel ? scene.travel : Travel::Unknown;

    const std::size_t everyone = add({"everyone"}, 0, true);
    const std::size_t period = add({"period", Group::context}, everyone, true, scene.period);
    add({"kind_of_day", Group::context}, everyone, true, scene.isHoliday, scene.isDayOff);
    add({"weekday", Group::context}, everyone, false, scene.weekday);
    if (m_encoder.has(Input::Hours))
        add({"hour", Group::context}, period, false, scene.hour, scene.isDayOff);
    if (m_encoder.has(Input::Areas)) {
        const std::uint64_t area = hashOf(Words::Areas, scene.location.area);
        add({"area_period", Group::context}, add({"area", Group::context}, everyone, false, area), false, area,
            scene.period);
    }

    const auto addGroup = [&](std::string_view attribute, int group) {
        const std::size_t own = add({"group", 0, attribute}, everyone, true, group);
        add({"group_period", Group::context, attribute}, own, false, group, scene.period, scene.isDayOff);
        if (hasWeather || hasTravel)
            add({"group_weather_travel", Group::context, attribute}, own, false, group, weather, travel);
    };
    for (std::size_t grouping = 0; grouping < m_groups.size(); ++grouping)
        addGroup(m_encoder.groupings[grouping].attribute, groupOf(scene.event, grouping));
    if (m_groups.empty())
        addGroup("leading need", scene.history.leadingNeed());

    constexpr std::chrono::hours sameOuting(3);
    const Event* previous = scene.history.previous();
    add({"after_category", Group::extra}, everyone, false,
        hashOf(Words::Categories, previous ? previous->category : noCode),
        previous && scene.event.time - previous->time < sameOuting);
}

} // namespace lifelens::needs
