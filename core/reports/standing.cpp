#include "core/reports/standing.h"

#include "core/reports/library.h"
#include "core/reports/user_statistics.h"
#include "core/text.h"

#include <tsl/robin_set.h>

#include <ranges>

namespace lifelens::reports {
namespace {

std::optional<Standing::Week> latestWeek(Library& library, const Recipe& origin)
{
    const cube::Cube& cube = library.orders(origin).cube();
    if (cube.days.empty())
        return std::nullopt;
    const Day last = cube.days.back();
    const Day first = std::max(cube.days.front(), last - std::chrono::days(daysPerWeek - 1));
    const ShareEstimates estimates = estimateShares(cube, {first, last});
    Standing::Week week{first, last, {}, estimates.variances, estimates.userCount};
    for (const std::string& need : cube.needs())
        week.orders.push_back({toQString(need), estimates.orderCounts[week.orders.size()]});
    return week;
}

Standing::Turnover turnoverOf(const Flags& now, const Flags& before)
{
    constexpr qsizetype mostNamed = 5;
    const auto listFlagged = [](const Flags& flags) {
        return flags.ranking.entries() | std::views::filter([&flags](const places::Ranking::Entry& entry) {
                   return flags.ranking.assignBand(entry, flags.thresholds, flags.log).band != places::Band::Open;
               });
    };
    const auto countMissing = [](auto&& some, auto&& others, QStringList& names) {
        tsl::robin_set<std::string_view> ids;
        for (const places::Ranking::Entry& entry : others)
            ids.insert(entry.id);
        double count = 0;
        for (const places::Ranking::Entry& entry : some) {
            if (!ids.contains(entry.id) && ++count <= mostNamed)
                names += toQString(entry.title());
        }
        return count;
    };
    auto earlier = listFlagged(before);
    auto later = listFlagged(now);
    Standing::Turnover turnover;
    turnover.flagged = countMissing(later, earlier, turnover.flaggedNames);
    turnover.cleared = countMissing(earlier, later, turnover.clearedNames);
    return turnover;
}

Standing::Flagging flaggingOf(Library& library, const Recipe& origin, const Standing* before)
{
    const Flags& flags = library.flags(origin);
    Standing::Flagging flagging{flags.thresholds, static_cast<double>(flags.ranking.entries().size()),
                                static_cast<double>(flags.picks({places::View::Flagged}).size())};
    if (const runs::Run* earlier =
            before && before->flagging ? library.findRun(before->origin.runs.front()) : nullptr) {
        Flags earlierFlags(library.openSnapshot(before->origin).workspace(), *earlier, library.progress());
        earlierFlags.thresholds = before->flagging->thresholds;
        flagging.turnover = turnoverOf(flags, earlierFlags);
    }
    return flagging;
}

} // namespace

std::vector<qint64> versionsOf(const workspace::Dataset& dataset)
{
    std::vector<qint64> versions;
    for (const workspace::Version& version : dataset.versions | std::views::values)
        versions.push_back(version.id);
    return versions;
}

double totalOf(std::span<const NamedCount> counts)
{
    return std::transform_reduce(counts.begin(), counts.end(), 0.0, std::plus(), std::mem_fn(&NamedCount::count));
}

std::vector<NamedCount> ordersByNeed(Library& library, const Recipe& recipe)
{
    const cube::Explorer& explorer = library.orders(recipe);
    const cube::Readings total = explorer.total(cube::Measure::Real);
    std::vector<NamedCount> orders;
    for (const std::string& need : explorer.cube().needs()) {
        const double all = total.orders.front();
        orders.push_back({toQString(need), all > 0 ? std::round(all * total.values[orders.size()]) : 0});
    }
    return orders;
}

Standing::Population populationOf(Library& library, const Recipe& origin, std::optional<Month> since)
{
    const stages::Results& results = library.households(origin);
    Standing::Population population{results.months.last};
    for (stages::Stage stage = 0; stage < results.stages().size(); ++stage)
        population.households.push_back({results.nameOf(stage)});
    std::map<std::pair<stages::Stage, stages::Stage>, double> moves;
    for (const auto& [flow, count] : results.store.readFlows(results.stages())) {
        const auto households = static_cast<double>(count);
        if (flow.month == population.month && flow.to != stages::noStage)
            population.households[flow.to].count += households;
        if (!since || flow.month <= *since || flow.from == flow.to)
            continue;
        if (flow.from == stages::noStage) {
            population.arrived += households;
        } else if (flow.to == stages::noStage) {
            population.left += households;
        } else {
            population.moved += households;
            moves[{flow.from, flow.to}] += households;
        }
    }
    for (const auto& [move, households] : moves) {
        if (households > population.most)
            std::tie(population.mostFrom, population.mostTo, population.most) =
                std::tuple(results.nameOf(move.first), results.nameOf(move.second), households);
    }
    return population;
}

Standing takeStanding(Library& current, const QString& study, const Recipe& origin, const Standing* before)
{
    Library& library = current.openSnapshot(origin);
    Standing standing{study, {.dataset = origin.dataset, .runs = origin.runs}};
    unlessRefused([&] {
        standing.versions = versionsOf(library.dataset(origin));
        if (study == u"needs") {
            standing.week = latestWeek(library, standing.origin);
            if (!origin.runs.empty())
                standing.kld = library.quotas(standing.origin).planned().kld.mean;
        } else if (study == u"stages") {
            standing.population =
                populationOf(library, origin,
                             before && before->population ? std::optional(before->population->month) : std::nullopt);
        } else {
            standing.flagging = flaggingOf(library, origin, before);
        }
    });
    return standing;
}

} // namespace lifelens::reports
