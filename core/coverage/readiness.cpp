#include "core/coverage/readiness.h"

#include "core/error.h"

namespace lifelens::coverage {

QString Readiness::sentence() const
{
    if (!lacks.isEmpty())
        return Tr::tr("Lacks %1.").arg(lacks.join("; "));
    return wouldHelp.isEmpty() ? Tr::tr("Has all its data.")
                               : Tr::tr("Has enough data; would gain from %1.").arg(wouldHelp.join(", "));
}

std::vector<Readiness> readinessOf(const workspace::Dataset& dataset, const std::vector<Join>& joins)
{
    const auto has = [&](const char* kind, const char* role = nullptr) {
        const tables::Table* table = dataset.table(kind);
        return table && (!role || table->has(role));
    };
    const auto unless = [](std::initializer_list<std::pair<bool, QString>> wishes) {
        QStringList unmet;
        for (const auto& [isMet, wish] : wishes) {
            if (!isMet)
                unmet += wish;
        }
        return unmet;
    };
    const bool hasEvents = has("events");
    const auto purchases = std::ranges::find(joins, "events-taxonomy", &Join::name);
    const bool hasKnownBehaviours = purchases == joins.end() || !purchases->question;
    const bool hasPurchases = purchases == joins.end() || purchases->rows > 0;
    const bool hasCategories = has("events", "category") || has("events", "leaf_category") || has("events", "need") ||
                               (has("events", "item_id") && has("items")) ||
                               (has("events", "venue_id") && has("places", "category"));
    const bool hasPlaces = has("events", "area") || has("events", "user_area") || has("events", "latitude") ||
                           has("events", "user_latitude") || has("places", "latitude");
    return {
        {Tr::tr("Needs"),
         unless({{hasEvents, Tr::tr("events")},
                 {hasKnownBehaviours, Tr::tr("a meaning for each behaviour of the events, which an import can give")},
                 {hasPurchases, Tr::tr("events that are purchases")},
                 {!hasEvents || hasCategories, Tr::tr("items or places that give the events a category")},
                 {has("taxonomy") || has("events", "need"), Tr::tr("a taxonomy")}}),
         unless({{!hasEvents || dataset.table("events")->profile().hasHours, Tr::tr("times of day")},
                 {!hasEvents || hasPlaces, Tr::tr("areas or coordinates")},
                 {has("users"), Tr::tr("users")},
                 {has("weather"), Tr::tr("weather")},
                 {has("holidays"), Tr::tr("holidays")}})},
        {Tr::tr("Life stages"),
         unless(
             {{hasEvents, Tr::tr("events")},
              {!hasEvents || has("births") || has("events", "title") || has("events", "query") || has("items", "title"),
               Tr::tr("births, or events with titles")}}),
         unless({{has("births"), Tr::tr("births")}})},
        {Tr::tr("Places"),
         unless({{has("activity") || has("events", "venue_id"), Tr::tr("activity, or events with a venue")}}),
         unless({{has("places"), Tr::tr("places")}, {has("checks") || has("places", "closed_on"), Tr::tr("checks")}})},
    };
}

} // namespace lifelens::coverage
