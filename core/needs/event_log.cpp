#include "core/needs/event_log.h"

#include "core/hexagons.h"
#include "core/needs/payments.h"
#include "core/parallel.h"
#include "core/random.h"
#include "core/tables/behaviours.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace lifelens::needs {
namespace {

using tables::Frame;
using tables::Texts;

constexpr std::int64_t eventsPerBucket = 1 << 15;
/// Wide enough, at 3.7 km along an edge, not to give the venue away.
constexpr int areaResolution = 6;
constexpr int userPlaceResolution = 8;

Texts hexagonsOf(const Frame& frame, const std::string& prefix, int resolution)
{
    const auto& latitudes = *frame.values<tables::Numbers>(prefix + "latitude");
    const auto& longitudes = *frame.values<tables::Numbers>(prefix + "longitude");
    Dictionary names;
    std::vector<Code> codes(latitudes.size(), noCode);
    tsl::robin_map<std::uint64_t, Code> seen;
    for (std::size_t row = 0; row < codes.size(); ++row) {
        const Coordinates point{latitudes[row], longitudes[row]};
        // Exports write 0, 0 for a place that they could not find.
        if (std::isnan(point.latitude + point.longitude) || (point.latitude == 0 && point.longitude == 0))
            continue;
        const auto [entry, isNew] = seen.try_emplace(
            mix(std::bit_cast<std::uint64_t>(point.latitude), std::bit_cast<std::uint64_t>(point.longitude)));
        if (isNew)
            entry.value() = names.add(hexagonName(hexagonAt(point, resolution)));
        codes[row] = entry->second;
    }
    return {names.words(), std::move(codes)};
}

/// One part of the table, before its words have the log's codes.
struct Decoded {
    std::vector<Event> events;
    Texts users, categories, areas, cities, venues, userAreas, userPlaces, hexagons;
};

Behaviour behaviourNamed(std::string_view name)
{
    if (isPurchase(name))
        return name == paymentBehaviour ? Behaviour::Payment : Behaviour::Purchase;
    if (tables::isReversal(name))
        return Behaviour::Refund;
    if (name == "other" || !tables::isKnownBehaviour(name))
        return Behaviour::Unknown;
    return name == "click" || name == "favourite" || name == "cart" ? Behaviour::Click : Behaviour::View;
}

Travel travelNamed(std::string_view name)
{
    if (name.empty())
        return Travel::Unknown;
    if (name == "at home")
        return Travel::AtHome;
    return name == "travelling" ? Travel::Travelling : Travel::AboutToTravel;
}

Decoded decode(const EventTable& table, std::size_t part, const Taxonomy& taxonomy)
{
    std::vector<std::string> roles = meaningRoles();
    roles.insert(roles.end(), {"user_id", "time", "venue_id", "latitude", "longitude", "area", "city", "user_poi",
                               "user_area", "user_latitude", "user_longitude", "travel_state"});
    const Frame frame = table.read(part, roles);
    const auto texts = [&](const char* role) -> const Texts& { return *frame.values<Texts>(role); };

    Decoded decoded{std::vector<Event>(frame.rows())};
    const std::vector<Meaning> meanings = meaningsOf(frame, taxonomy);
    const auto& times = *frame.values<tables::Times>("time");
    const Texts& behaviours = texts("behaviour");
    std::vector<Behaviour> behaviourByCode{behaviourNamed({})};
    std::ranges::transform(behaviours.words, std::back_inserter(behaviourByCode), behaviourNamed);
    const Texts& travels = texts("travel_state");
    for (std::size_t row = 0; row < meanings.size(); ++row) {
        decoded.events[row] = {.time = times[row],
                               .need = meanings[row].need,
                               .way = meanings[row].way,
                               .behaviour = behaviourByCode[behaviours.codes[row] + 1],
                               .travel = travelNamed(travels[row])};
    }
    decoded.users = texts("user_id");
    decoded.categories = texts(table.has("category")        ? "category"
                               : table.has("leaf_category") ? "leaf_category"
                                                            : "need");
    decoded.userAreas = table.has("user_area") ? texts("user_area") : hexagonsOf(frame, "user_", areaResolution);
    if (table.has("area"))
        decoded.areas = texts("area");
    else if (table.has("user_area") || table.has("user_latitude"))
        decoded.areas = decoded.userAreas;
    else
        decoded.areas = hexagonsOf(frame, "", areaResolution);
    decoded.cities = texts("city");
    decoded.venues = texts("venue_id");
    decoded.userPlaces = table.has("user_poi") ? texts("user_poi") : hexagonsOf(frame, "user_", userPlaceResolution);
    decoded.hexagons = hexagonsOf(frame, table.has("latitude") ? "" : "user_", mapResolution);
    return decoded;
}

template <typename Words>
void recode(std::vector<Event>& events, Code Event::* member, const Texts& texts, Words& words)
{
    std::vector<Code> codes(texts.words.size());
    std::ranges::transform(texts.words, codes.begin(), [&](const std::string& word) { return words.add(word); });
    for (std::size_t row = 0; row < events.size() && !codes.empty(); ++row)
        events[row].*member = texts.codes[row] == noCode ? noCode : codes[texts.codes[row]];
}

std::vector<Event> sortEvents(const EventLog& log, std::vector<Event> events)
{
    // A cluster's tables have no order of rows, so the events of one moment go by what they are: looks come first.
    const auto contentOf = [&log](const Event& event) {
        const auto word = [](const Dictionary& words, Code code) {
            return code == noCode ? std::string_view() : words[code];
        };
        return std::tuple(event.behaviour == Behaviour::Purchase, event.behaviour, event.need, event.way, event.travel,
                          word(log.categories.keys(), event.category), word(log.places, event.venue),
                          word(log.places, event.userPlace), word(log.areas.keys(), event.area),
                          word(log.cities.keys(), event.city), word(log.areas.keys(), event.userArea), event.row);
    };
    std::ranges::sort(events, [&](const Event& one, const Event& other) {
        if (one.user != other.user)
            return one.user < other.user;
        return one.time != other.time ? one.time < other.time : contentOf(one) < contentOf(other);
    });
    return events;
}

void appendEvent(EventLog& log, std::size_t bucket, const Event& event)
{
    log.buckets.add(bucket, std::as_bytes(std::span(&event, 1)));
    if (event.isScene()) {
        log.sceneTimes.push_back(event.time);
        ++log.counts.scenesByUser[event.user];
        ++log.counts.scenesByNeed[event.need];
    } else {
        ++(event.behaviour == Behaviour::Purchase ? log.counts.purchasesWithoutNeed : log.counts.otherEvents);
    }
}

/// Refills `log` with its events after mergePayments(). `emptyBuckets` replaces its buckets.
void mergeLogPayments(EventLog& log, runs::Buckets emptyBuckets)
{
    const runs::Buckets unmerged = std::exchange(log.buckets, std::move(emptyBuckets));
    log.sceneTimes.clear();
    log.counts = {.refunds = log.counts.refunds,
                  .unknownBehaviours = log.counts.unknownBehaviours,
                  .scenesByUser = std::vector<std::int64_t>(log.users.size()),
                  .scenesByNeed = std::vector<std::int64_t>(log.needs.size())};
    const auto mergeBucket = [&](std::size_t bucket) {
        std::vector<Event> events = sortEvents(log, unmerged.read<Event>(bucket));
        const std::int64_t mergedCount = mergePayments(events);
        return std::pair(std::move(events), mergedCount);
    };
    mapInOrder(unmerged.count(), mergeBucket, [&](std::size_t bucket, const auto& merged) {
        log.counts.mergedPayments += merged.second;
        for (const Event& event : merged.first)
            appendEvent(log, bucket, event);
    });
}

} // namespace

std::vector<Event> EventLog::read(std::size_t bucket) const
{
    return sortEvents(*this, buckets.read<Event>(bucket));
}

EventLog loadEvents(const EventTable& events, const Taxonomy& taxonomy, const QString& scratchFolder,
                    const Progress& progress, std::size_t memoryBudget)
{
    if (const std::optional<Error> question = findBehaviourQuestion(events.table()))
        throw Error(*question);
    const std::size_t parts = events.table().parts.size();
    // Never fewer than keep a few cores busy, and the same on every machine, since it shapes the batches.
    constexpr std::int64_t leastBuckets = 8;
    const auto makeBuckets = [&] {
        return runs::Buckets(std::max(events.table().rows() / eventsPerBucket, leastBuckets), scratchFolder,
                             memoryBudget);
    };
    EventLog log{makeBuckets(), taxonomy.needs(), validation::findDateRange(events.table())};
    log.counts.scenesByNeed.resize(log.needs.size());
    bool hasPayments = false;
    std::uint32_t row = 0;
    const auto add = [&](std::size_t part, Decoded decoded) {
        progress.report(part, parts);
        recode(decoded.events, &Event::user, decoded.users, log.users);
        recode(decoded.events, &Event::category, decoded.categories, log.categories);
        recode(decoded.events, &Event::area, decoded.areas, log.areas);
        recode(decoded.events, &Event::userArea, decoded.userAreas, log.areas);
        recode(decoded.events, &Event::city, decoded.cities, log.cities);
        recode(decoded.events, &Event::venue, decoded.venues, log.places);
        recode(decoded.events, &Event::userPlace, decoded.userPlaces, log.places);
        recode(decoded.events, &Event::hexagon, decoded.hexagons, log.hexagons);

        log.counts.scenesByUser.resize(log.users.size());
        std::vector<std::size_t> bucketOfUser;
        for (const std::string& user : decoded.users.words)
            bucketOfUser.push_back(log.bucketOf(user));
        for (std::size_t index = 0; index < decoded.events.size(); ++index) {
            Event& event = decoded.events[index];
            event.row = row++;
            hasPayments |= event.behaviour == Behaviour::Payment;
            if (event.behaviour == Behaviour::Refund)
                ++log.counts.refunds;
            else if (event.behaviour == Behaviour::Unknown)
                ++log.counts.unknownBehaviours;
            else if (log.dateRange.contains(event.time))
                appendEvent(log, bucketOfUser[decoded.users.codes[index]], event);
        }
    };
    mapInOrder(parts, [&](std::size_t part) { return decode(events, part, taxonomy); }, add);
    if (hasPayments)
        mergeLogPayments(log, makeBuckets());
    std::ranges::sort(log.sceneTimes);
    return log;
}

} // namespace lifelens::needs
