// docs/quotas.md lists what is planted here.

#include "core/sample/platform_tables.h"

#include "core/needs/periods.h"
#include "core/needs/taxonomy.h"
#include "core/sample/city.h"
#include "core/tables/frame_builder.h"

#include <ranges>
#include <set>

namespace lifelens::sample {
namespace {

using ByNeed = std::vector<double>;

/// The purchases of the first half of the events' time, each count starting from a little so that none is zero.
struct EarlyOrders {
    std::vector<std::string> needs;
    ByNeed all;
    std::vector<ByNeed> byPeriod;
    std::map<std::string_view, ByNeed> byArea;
    std::vector<ByNeed> byUser;
    /// By need, the venue of each event.
    std::vector<std::vector<std::string_view>> venues;
};

EarlyOrders countEarlyOrders(const tables::Frame& events)
{
    const auto texts = [&](const char* role) -> const tables::Texts& { return *events.values<tables::Texts>(role); };
    const needs::Taxonomy taxonomy(City::taxonomy(), std::vector<std::string>());
    const needs::Periods periods;
    const ByNeed little(needCount, 0.3);
    EarlyOrders orders{taxonomy.needs(),
                       little,
                       std::vector(periods.count(), little),
                       {},
                       std::vector(texts("user_id").words.size(), little)};
    orders.venues.resize(needCount);
    std::vector<needs::Need> needOfCategory;
    for (const std::string& category : texts("category").words)
        needOfCategory.push_back(taxonomy.ofCategory(category).need);
    const auto& times = *events.values<tables::Times>("time");
    const auto [first, last] = std::ranges::minmax(times);
    for (std::size_t row = 0; row < times.size(); ++row) {
        if (times[row] > first + (last - first) / 2 || texts("behaviour")[row] != "purchase")
            continue;
        const needs::Need need = needOfCategory[texts("category").codes[row]];
        ++orders.all[need];
        ++orders.byPeriod[periods.of(hourOf(times[row]))][need];
        ++orders.byArea.try_emplace(texts("area")[row], little).first->second[need];
        ++orders.byUser[texts("user_id").codes[row]][need];
        orders.venues[need].push_back(texts("venue_id")[row]);
    }
    return orders;
}

/// Supply follows demand, but only part of the way.
tables::Frame supplyTable(const EarlyOrders& orders, Random& random)
{
    using enum tables::ValueType;
    tables::FrameBuilder rows({{"need", Label}, {"area", Label}, {"count", Number}});
    for (const auto& [area, counts] : orders.byArea) {
        for (int need = 0; need < needCount; ++need)
            rows.addRow(orders.needs[need], area,
                        std::ceil(3 * std::sqrt(counts[need]) * std::exp(0.2 * random.normal())));
    }
    return rows.finish();
}

/// One version is the same all day, and the next goes most of the way toward each period's orders.
tables::Frame servedTable(const EarlyOrders& orders)
{
    using enum tables::ValueType;
    tables::FrameBuilder rows({{"need", Label}, {"share", Number}, {"period", Label}, {"version", Label}});
    const auto add = [&](const char* version, const QString& period, ByNeed counts, double power) {
        for (double& count : counts)
            count = std::pow(count, power);
        const double total = std::reduce(counts.begin(), counts.end());
        for (int need = 0; need < needCount; ++need)
            rows.addRow(orders.needs[need], std::ceil(1000 * counts[need] / total) / 1000, period, version);
    };
    add("v1 all day", {}, orders.all, 0.7);
    for (int period = 0; period < std::ssize(orders.byPeriod); ++period)
        add("v2 by period", needs::Periods().name(period), orders.byPeriod[period], 0.75);
    return rows.finish();
}

/// A pre-ranker that half knows each user's tastes, and scores the popular needs too high.
tables::Frame candidatesTable(const EarlyOrders& orders, const std::vector<std::string>& users, Random& random)
{
    using enum tables::ValueType;
    constexpr int perUser = 30;
    tables::FrameBuilder rows({{"user_id", Id}, {"item_id", Id}, {"need", Label}, {"score", Number}});
    const double most = std::ranges::max(orders.all);
    for (std::size_t user = 0; user < users.size(); ++user) {
        ByNeed tastes = orders.byUser[user];
        for (double& taste : tastes)
            taste = std::sqrt(taste);
        std::set<std::string_view> offered;
        for (int draw = 0; draw < perUser; ++draw) {
            const int need = random.pick(tastes);
            const auto& venues = orders.venues[need];
            if (venues.empty())
                continue;
            const std::string_view venue = venues[random.below(static_cast<int>(venues.size()))];
            const double score = 0.4 * orders.all[need] / most + 0.6 * random.uniform();
            if (offered.insert(venue).second)
                rows.addRow(users[user], venue, orders.needs[need], std::round(1000 * score) / 1000);
        }
    }
    return rows.finish();
}

/// The treated bucket clicks 10% more often, and dislikes 20% less often. A click leads to an order as often in both.
tables::Frame abTestTable(const EarlyOrders& orders, const std::vector<std::string>& users, Random& random)
{
    using enum tables::ValueType;
    tables::FrameBuilder rows({{"user_id", Id},
                               {"bucket", Label},
                               {"need", Label},
                               {"impressions", Number},
                               {"clicks", Number},
                               {"orders", Number},
                               {"amount", Number},
                               {"dislikes", Number},
                               {"first_order", Label}});
    const auto successes = [&](int tries, double chance) {
        return static_cast<int>(
            std::ranges::count_if(std::views::iota(0, tries), [&](int) { return random.chance(chance); }));
    };
    for (std::size_t user = 0; user < users.size(); ++user) {
        const bool isTreated = random.chance(0.5);
        const double keenness = std::exp(0.3 * random.normal());
        for (int need = 0; need < needCount; ++need) {
            const double bought = orders.byUser[user][need];
            const int impressions = random.below(static_cast<int>(30 * std::sqrt(bought)));
            const int clicks = successes(impressions, 0.08 * keenness * (isTreated ? 1.1 : 1));
            const int placed = successes(clicks, 0.2);
            const double amount = std::round(placed * 60 * std::exp(0.4 * random.normal()));
            const int dislikes = successes(impressions, isTreated ? 0.004 : 0.005);
            if (impressions > 0)
                rows.addRow(users[user], isTreated ? "treated" : "control", orders.needs[need], impressions, clicks,
                            placed, amount, dislikes, placed > 0 && bought < 1 ? "yes" : "no");
        }
    }
    return rows.finish();
}

} // namespace

std::map<std::string, tables::Frame> platformTables(const tables::Frame& events, std::uint64_t seed)
{
    const EarlyOrders orders = countEarlyOrders(events);
    const std::vector<std::string>& users = events.values<tables::Texts>("user_id")->words;
    Random random(seed);
    std::map<std::string, tables::Frame> frames{{"supply", supplyTable(orders, random)},
                                                {"quotas", servedTable(orders)},
                                                {"candidates", candidatesTable(orders, users, random)},
                                                {"ab-test", abTestTable(orders, users, random)}};
    std::erase_if(frames, [](const auto& entry) { return entry.second.rows() == 0; });
    return frames;
}

} // namespace lifelens::sample
