#include "core/coverage/joins.h"

#include "core/needs/event_table.h"
#include "core/needs/surroundings.h"
#include "core/parallel.h"
#include "core/text.h"

#include <tsl/robin_set.h>

#include <algorithm>

namespace lifelens::coverage {
namespace {

using tables::Texts;

struct IdJoin {
    const char* kind;
    const char* role;
    const char* otherKind;
    const char* otherRole;
    const char* description;
};

std::vector<IdJoin> idJoins()
{
    return {
        {"events", "user_id", "users", "user_id", QT_TRANSLATE_NOOP("Tr", "Events whose user has a profile")},
        {"events", "item_id", "items", "item_id", QT_TRANSLATE_NOOP("Tr", "Events whose item is known")},
        {"events", "venue_id", "places", "place_id", QT_TRANSLATE_NOOP("Tr", "Events whose venue is a known place")},
        {"births", "user_id", "events", "user_id", QT_TRANSLATE_NOOP("Tr", "Births whose household has events")},
        {"candidates", "user_id", "events", "user_id", QT_TRANSLATE_NOOP("Tr", "Candidates whose user has events")},
        {"activity", "place_id", "places", "place_id", QT_TRANSLATE_NOOP("Tr", "Activity of a known place")},
        {"checks", "place_id", "places", "place_id", QT_TRANSLATE_NOOP("Tr", "Checks of a known place")},
        {"checks", "place_id", "activity", "place_id", QT_TRANSLATE_NOOP("Tr", "Checks of a place with activity")}};
}

/// The hash of each id of a column with its count of rows, a part at a time: ten million ids would not fit as words.
/// Returns the first id.
QString hashIds(const tables::Table& table, const char* role,
                const std::function<void(std::uint64_t hash, std::int64_t rows)>& use)
{
    QString first;
    const auto read = [&](std::size_t part) { return table.readPart(part, table.select({role})); };
    mapInOrder(table.has(role) ? table.parts.size() : 0, read, [&](std::size_t, const tables::Frame& frame) {
        const auto& ids = std::get<Texts>(frame.columns.front().values);
        const std::vector<std::int64_t> rows = wordCounts(ids);
        for (std::size_t word = 0; word < rows.size(); ++word)
            use(stableHash(ids.words[word]), rows[word]);
        if (first.isEmpty() && !ids.words.empty())
            first = toQString(ids.words.front());
    });
    return first;
}

Join joinIds(const workspace::Dataset& dataset, const IdJoin& ids)
{
    tsl::robin_set<std::uint64_t> others;
    const QString other = hashIds(*dataset.table(ids.otherKind), ids.otherRole,
                                  [&](std::uint64_t hash, std::int64_t) { others.insert(hash); });
    Join join{QString("%1-%2").arg(ids.kind, ids.otherKind), ids.description};
    const QString own = hashIds(*dataset.table(ids.kind), ids.role, [&](std::uint64_t hash, std::int64_t rows) {
        join.rows += rows;
        join.matched += others.contains(hash) ? rows : 0;
    });
    join.ifNone =
        Tr::tr("No id in %1, such as %2, is among those in %3, such as %4; import the right table, or delete that one.")
            .arg(ids.kind, inQuotes(own), ids.otherKind, inQuotes(other));
    return join;
}

/// Adds up what `count` finds in each part of the events.
Join joinEvents(Join join, const needs::EventTable& events, const std::vector<std::string>& roles,
                const Progress& progress, const std::function<void(const tables::Frame&, Join&)>& count)
{
    const auto countPart = [&](std::size_t part) {
        Join found;
        count(events.read(part, roles), found);
        return found;
    };
    mapInOrder(events.table().parts.size(), countPart, [&](std::size_t part, const Join& found) {
        progress.report(part, events.table().parts.size());
        join.matched += found.matched;
        join.rows += found.rows;
    });
    return join;
}

Join joinNeeds(const workspace::Dataset& dataset, const needs::EventTable& events, const Progress& progress)
{
    const needs::Taxonomy taxonomy = needs::taxonomyOf(dataset);
    Join join = joinEvents({"events-taxonomy", QT_TRANSLATE_NOOP("Tr", "Purchases with a need"),
                            Tr::tr("No purchase has a need; import a taxonomy that names the events' categories, "
                                   "or map them on the Data page.")},
                           events, needs::meaningRoles(), progress, [&](const tables::Frame& frame, Join& found) {
                               const auto meanings = needs::meaningsOf(frame, taxonomy);
                               const std::vector<bool> isPurchase =
                                   needs::markPurchases(*frame.values<Texts>("behaviour"));
                               for (std::size_t row = 0; row < meanings.size(); ++row) {
                                   found.rows += isPurchase[row] ? 1 : 0;
                                   found.matched += isPurchase[row] && meanings[row].need != needs::noNeed ? 1 : 0;
                               }
                           });
    join.question = needs::findBehaviourQuestion(events.table());
    if (join.rows == 0)
        join.ifNone = join.question ? join.question->message()
                                    : Tr::tr("No event is a purchase that was neither refunded nor cancelled; import "
                                             "the events again with the "
                                             "right behaviour, status and amount.");
    return join;
}

Join joinWeather(const workspace::Dataset& dataset, const needs::EventTable& events, const Progress& progress)
{
    const needs::Weather weather(dataset);
    return joinEvents(
        {"events-weather", QT_TRANSLATE_NOOP("Tr", "Events with weather"),
         Tr::tr(
             "The weather covers none of the events' times and cities; import the right table, or delete that one.")},
        events, {"time", "city"}, progress, [&](const tables::Frame& frame, Join& found) {
            const Texts& cities = *frame.values<Texts>("city");
            std::vector<Code> stations{weather.station({})};
            for (const std::string& city : cities.words)
                stations.push_back(weather.station(city));
            const auto& times = *frame.values<tables::Times>("time");
            found.rows = std::ssize(times);
            for (std::size_t row = 0; row < times.size(); ++row)
                found.matched += weather.at(times[row], stations[cities.codes[row] + 1]) ? 1 : 0;
        });
}

} // namespace

QString Join::sentence() const
{
    return Tr::tr("%1: %2 (%3 of %4).")
        .arg(Tr::tr(description), percentText(share()), countText(matched), countText(rows));
}

validation::ValidationEntry Join::toValidationEntry() const
{
    return {validation::ValidationEntry::Kind::Join, name, description, matched, {}, rows};
}

std::vector<Join> joinsOf(const workspace::Dataset& dataset, const std::vector<std::string>& kinds,
                          const Progress& progress)
{
    const auto isAskedFor = [&](const char* kind) { return kinds.empty() || std::ranges::count(kinds, kind) > 0; };
    const auto isThere = [&](const char* kind) { return dataset.table(kind) && isAskedFor(kind); };
    std::vector<Join> joins;
    if (isThere("events") && (isAskedFor("taxonomy") || isThere("weather"))) {
        const needs::EventTable events(dataset);
        if (isAskedFor("taxonomy"))
            joins.push_back(joinNeeds(dataset, events, progress));
        if (isThere("weather"))
            joins.push_back(joinWeather(dataset, events, progress));
    }
    for (const IdJoin& ids : idJoins()) {
        progress.report(1.0);
        if (isThere(ids.kind) && isThere(ids.otherKind) && dataset.table(ids.kind)->profile().filled[ids.role] > 0)
            joins.push_back(joinIds(dataset, ids));
    }
    return joins;
}

std::vector<CategoryUse> categoriesOf(const workspace::Dataset& dataset)
{
    if (!dataset.table("events"))
        return {};
    const needs::EventTable events(dataset);
    Labels categories;
    std::vector<CategoryUse> uses;
    const auto read = [&](std::size_t part) {
        return events.read(part, {events.has("category") ? "category" : "leaf_category", "behaviour"});
    };
    mapInOrder(events.table().parts.size(), read, [&](std::size_t, const tables::Frame& frame) {
        const auto& own = std::get<Texts>(frame.columns[0].values);
        const std::vector<bool> isPurchase = needs::markPurchases(std::get<Texts>(frame.columns[1].values));
        std::vector<Code> codes;
        for (const std::string& word : own.words) {
            codes.push_back(categories.add(word));
            if (codes.back() == std::ssize(uses))
                uses.push_back({toQString(word)});
        }
        for (std::size_t row = 0; row < own.size(); ++row) {
            if (own.codes[row] != noCode && isPurchase[row])
                ++uses[codes[own.codes[row]]].purchases;
        }
    });
    std::ranges::stable_sort(uses, std::greater(), &CategoryUse::purchases);
    return uses;
}

} // namespace lifelens::coverage
