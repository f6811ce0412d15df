#pragma once

#include "core/needs/event_table.h"
#include "core/progress.h"
#include "core/runs/buckets.h"
#include "core/validation/date_range.h"

namespace lifelens::needs {

/// Searches count as views, and favourites and carts as clicks. A loaded log has no Payment: see mergePayments().
enum class Behaviour : std::uint8_t { Purchase, View, Click, Payment, Refund, Unknown };
inline constexpr int behaviourCount = 3;

enum class Travel : std::int8_t { Unknown = -1, AtHome, AboutToTravel, Travelling };

/// The finest hexagons of the map: about 200 m along an edge.
inline constexpr int mapResolution = 9;

/// Its codes are those of the log's dictionaries.
struct Event {
    Time time;
    /// Its place in the table, which orders the predictions of one time.
    std::uint32_t row = 0;
    Code user = noCode;
    Code category = noCode;
    /// `area`, `city`, `venue` and `hexagon` describe what was bought; `userArea` and `userPlace` where the user was.
    Code area = noCode;
    Code city = noCode;
    Code venue = noCode;
    Code userArea = noCode;
    Code userPlace = noCode;
    Code hexagon = noCode;
    Need need = noNeed;
    Way way = Way::Unknown;
    Behaviour behaviour = Behaviour::Purchase;
    Travel travel = Travel::Unknown;

    bool isScene() const { return behaviour == Behaviour::Purchase && need != noNeed; }
};

/// The totals of a log's events.
struct EventCounts {
    std::int64_t purchasesWithoutNeed = 0;
    std::int64_t otherEvents = 0;
    /// Payments that were merged into their orders, and are not in the log.
    std::int64_t mergedPayments = 0;
    /// Refunded or cancelled purchases, and events whose behaviour is unknown or `other`. They are not in the log
    /// either.
    std::int64_t refunds = 0;
    std::int64_t unknownBehaviours = 0;
    std::vector<std::int64_t> scenesByUser;
    std::vector<std::int64_t> scenesByNeed;
};

/// The events of a dataset that lie within its date range, with each user's in one bucket.
struct EventLog {
    runs::Buckets buckets;
    /// The names of the events' needs. Those that a saved model does not know come after its own.
    std::vector<std::string> needs;
    validation::DateRange dateRange;
    EventCounts counts;
    Dictionary users;
    Labels categories;
    Labels areas;
    Labels cities;
    /// Venues and the places where users were, which may be the same ones.
    Dictionary places;
    Dictionary hexagons;
    /// In order.
    std::vector<Time> sceneTimes;

    std::size_t bucketOf(std::string_view user) const { return stableHash(user) % buckets.count(); }
    /// By user, and then in time order.
    std::vector<Event> read(std::size_t bucket) const;
};

EventLog loadEvents(const EventTable& events, const Taxonomy& taxonomy, const QString& scratchFolder,
                    const Progress& progress, std::size_t memoryBudget = runs::Buckets::usualBudget);

} // namespace lifelens::needs
