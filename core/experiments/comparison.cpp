#include "core/experiments/comparison.h"

#include "core/experiments/run_records.h"
#include "core/parallel.h"
#include "core/text.h"

#include <ranges>

namespace lifelens::experiments {
namespace {

using Rows = std::vector<std::uint32_t>;

Rows allRows(std::size_t count)
{
    Rows rows(count);
    std::iota(rows.begin(), rows.end(), 0);
    return rows;
}

bool differOnlyInSeed(const runs::Run& one, const runs::Run& other)
{
    return one.seed != other.seed &&
           std::tie(one.model, one.settings, one.inputs) == std::tie(other.model, other.settings, other.inputs);
}

std::vector<Entrant> entrantsOf(const std::vector<runs::Run>& runs, bool poolsSeeds)
{
    std::vector<Entrant> entrants;
    for (const runs::Run& run : runs) {
        const auto same = std::ranges::find_if(entrants, [&](const Entrant& entrant) {
            return poolsSeeds &&
                   std::ranges::all_of(entrant.runs, [&](const auto& each) { return differOnlyInSeed(each, run); });
        });
        (same == entrants.end() ? entrants.emplace_back(Entrant{run.name}) : *same).runs.push_back(run);
    }
    for (Entrant& entrant : entrants) {
        if (entrant.runs.size() > 1)
            entrant.name = Tr::tr("%1 (mean of %2 seeds)").arg(entrant.name, QString::number(entrant.runs.size()));
    }
    // If seeds are all that differs, they are what is being compared.
    return poolsSeeds && entrants.size() == 1 ? entrantsOf(runs, false) : entrants;
}

/// In order, with repeats.
std::vector<std::uint64_t> commonKeys(const workspace::Workspace& workspace, const std::vector<runs::Run>& runs,
                                      Comparison& comparison, bool onCommonRows, const Progress& progress)
{
    std::vector<std::uint64_t> common;
    std::size_t most = 0;
    for (const runs::Run& run : runs) {
        progress.report(&run - runs.data(), runs.size());
        const QString pair = Tr::tr("%1 and %2").arg(inQuotes(runs.front().name), inQuotes(run.name));
        if (run.study != runs.front().study)
            refuse(Tr::tr("%1 are runs of different studies.").arg(pair));
        TestRows test = testRowsOf(workspace, run);
        std::ranges::sort(test.keys);
        most = std::max(most, test.keys.size());
        if (&run == runs.data()) {
            common = test.keys;
            comparison.classes = test.classes;
        }
        if (test.classes != comparison.classes)
            refuse(Tr::tr("%1 choose among different answers, so their figures do not compare.").arg(pair));
        const std::vector<std::uint64_t> before = std::exchange(common, {});
        std::ranges::set_intersection(before, test.keys, std::back_inserter(common));
    }
    if (common.empty())
        refuse(Tr::tr("These runs have no test row in common; apply them to the same data first."));
    comparison.isOnCommonRows = common.size() < most;
    if (comparison.isOnCommonRows && !onCommonRows)
        throw DifferentRows(Error::Cause::Input,
                            Tr::tr("These runs were tested on different rows, so their figures do not compare. They "
                                   "have %1 of up to %2 in common, and can be scored on those.")
                                .arg(countText(std::ssize(common)), countText(static_cast<std::int64_t>(most))));
    return common;
}

/// The run's row for each of the keys.
Rows rowsOfKeys(const TestRows& test, const std::vector<std::uint64_t>& keys)
{
    Rows order = allRows(test.keys.size());
    std::ranges::stable_sort(order, {}, [&](std::uint32_t row) { return test.keys[row]; });
    Rows rows;
    for (const std::uint32_t row : order) {
        if (rows.size() < keys.size() && test.keys[row] == keys[rows.size()])
            rows.push_back(row);
    }
    return rows;
}

/// A figure in the making: which rows it is of, and each entrant's replicates.
struct Heat {
    std::size_t criterion = 0;
    Rows rows;
    Contest* contest = nullptr;
    std::vector<Replicates> byEntrant;
};

/// The values with the most rows, by name.
std::map<std::string, Rows> sliced(const tables::Texts& texts, const Rows& ownRows)
{
    constexpr std::size_t mostValues = 16;
    std::vector<Rows> byCode(texts.words.size());
    for (std::uint32_t row = 0; row < ownRows.size(); ++row) {
        if (const Code code = texts.codes[ownRows[row]]; code != noCode)
            byCode[code].push_back(row);
    }
    Rows codes = allRows(byCode.size());
    std::ranges::stable_sort(codes, std::greater(), [&](std::uint32_t code) { return byCode[code].size(); });
    std::map<std::string, Rows> slices;
    for (const std::uint32_t code : codes | std::views::take(mostValues)) {
        if (!byCode[code].empty())
            slices[texts.words[code]] = std::move(byCode[code]);
    }
    return slices;
}

std::vector<Heat> layOutHeats(Comparison& comparison, const TestRows& test, const Rows& ownRows)
{
    std::vector<Heat> heats;
    const auto add = [&](std::vector<Contest>& contests, const QString& name, std::size_t criterion, Rows rows) {
        contests.push_back({name, std::ssize(rows)});
        heats.push_back(
            {criterion, std::move(rows), &contests.back(), std::vector<Replicates>(comparison.entrants.size())});
    };
    // The heats point into these lists, which must not move.
    comparison.contests.reserve(test.criteria.size());
    for (const Criterion& criterion : test.criteria) {
        comparison.criteria.push_back({criterion.key, criterion.title, criterion.help, criterion.kind});
        add(comparison.contests, criterion.title, heats.size(), allRows(ownRows.size()));
    }
    for (const tables::Column& column : test.slices.columns) {
        std::map<std::string, Rows> slices = sliced(std::get<tables::Texts>(column.values), ownRows);
        if (slices.size() < 2)
            continue;
        std::vector<Contest>& contests =
            comparison.breakdowns.emplace_back(Comparison::Breakdown{toQString(column.field.name)}).contests;
        contests.reserve(slices.size());
        for (auto& [name, rows] : slices)
            add(contests, toQString(name), 0, std::move(rows));
    }
    return heats;
}

void countAnswers(Entrant& entrant, const TestRows& test, const Rows& ownRows)
{
    const double weight = 1 / static_cast<double>(entrant.runs.size());
    entrant.confusion.resize(test.classes.size(), std::vector<double>(test.classes.size()));
    for (const std::uint32_t row : ownRows) {
        entrant.confusion[test.truths[row]][test.answers[row]] += weight;
        auto& [rows, claimed, cameTrue] =
            entrant.calibration.at(std::clamp(static_cast<int>(test.claims[row] * 10), 0, 9));
        rows += weight;
        claimed += weight * test.claims[row];
        cameTrue += test.cameTrue[row] ? weight : 0;
    }
}

} // namespace

Comparison compare(const workspace::Workspace& workspace, const std::vector<runs::Run>& runs, bool onCommonRows,
                   const Progress& progress)
{
    Comparison comparison{entrantsOf(runs, true)};
    const Progress comparing = progress.stage(0, 1, Tr::tr("Comparing"));
    // Each run is read twice, so that only one is in memory at a time.
    const std::vector<std::uint64_t> keys =
        commonKeys(workspace, runs, comparison, onCommonRows, comparing.stage(0, 0.4));
    std::optional<Bootstrap> bootstrap;
    std::vector<Heat> heats;
    std::size_t done = 0;
    for (std::size_t index = 0; index < comparison.entrants.size(); ++index) {
        Entrant& entrant = comparison.entrants[index];
        entrant.curves = curvesOf(workspace, entrant.runs.front());
        for (const runs::Run& run : entrant.runs) {
            comparing.stage(0.4, 1).report(done++, runs.size());
            const TestRows test = testRowsOf(workspace, run);
            const Rows ownRows = rowsOfKeys(test, keys);
            if (!bootstrap) {
                std::vector<std::uint64_t> units;
                std::ranges::transform(ownRows, std::back_inserter(units),
                                       [&](std::uint32_t row) { return test.units[row]; });
                bootstrap.emplace(units);
                heats = layOutHeats(comparison, test, ownRows);
            }
            countAnswers(entrant, test, ownRows);
            parallelFor(heats.size(), [&](std::size_t place) {
                Heat& heat = heats[place];
                heat.byEntrant[index] += bootstrap->replicate(test, test.criteria[heat.criterion], ownRows, heat.rows) *
                                         (1 / static_cast<double>(entrant.runs.size()));
            });
        }
    }
    comparison.units = static_cast<std::int64_t>(bootstrap->units());
    for (const Heat& heat : heats) {
        for (const Replicates& replicates : heat.byEntrant) {
            heat.contest->values.push_back(replicates.estimate());
            heat.contest->differences.push_back(((heat.byEntrant.front() * -1) += replicates).estimate());
        }
    }
    return comparison;
}

runs::Metrics metricsOf(const TestRows& test)
{
    if (test.keys.empty())
        return {};
    const Bootstrap bootstrap(test.units);
    const Rows rows = allRows(test.keys.size());
    runs::Metrics metrics{{"test_rows", static_cast<double>(rows.size())}};
    for (const Criterion& criterion : test.criteria) {
        if (const double value = bootstrap.replicate(test, criterion, rows, rows).values.front(); !std::isnan(value))
            metrics[criterion.key] = value;
    }
    return metrics;
}

} // namespace lifelens::experiments
