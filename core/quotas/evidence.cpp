#include "core/quotas/evidence.h"

#include "core/cube/filter.h"
#include "core/needs/predictions.h"
#include "core/parallel.h"
#include "core/quotas/cluster_totals.h"
#include "core/quotas/scene_source.h"
#include "core/random.h"
#include "core/text.h"

#include <ranges>

namespace lifelens::quotas {
namespace {

using runs::Part;
using tables::Texts;

/// Folds the scenes before the test rows into what was known before the validation rows, and before the test rows.
class PastCounter {
public:
    PastCounter(std::size_t needs, Dictionary expired) : m_needs(needs), m_expired(std::move(expired)), m_ways(needs)
    {
        m_orders.fill(std::vector(hoursPerDay, std::vector<double>(needs)));
    }

    void add(const tables::Frame& scenes, std::span<const Order> orders, std::span<const Part> parts)
    {
        const auto venues = recoded(*scenes.values<Texts>("venue_id"), [&](const std::string& id) {
            return m_expired.find(id) == noCode ? m_venues.add(id) : noCode;
        });
        const std::vector<Code> ways = waysOf(scenes);
        for (std::size_t row = 0; row < orders.size(); ++row) {
            const Order& order = orders[row];
            if (parts[row] == Part::Test)
                continue;
            ++m_orders.at(static_cast<std::size_t>(parts[row]))[hourOf(order.time)][order.need];
            if (ways[row] != noCode)
                ++m_ways[order.need].at(ways[row]);
            if (venues[row] != noCode) {
                const Sighting sighting{order.area, order.need, parts[row]};
                const auto key = mix(mix(venues[row], order.area), order.need);
                Part& first = m_sightings.try_emplace(key, sighting).first.value().part;
                first = std::min(first, parts[row]);
            }
        }
    }

    Past before(Part part) const
    {
        Past past{m_orders.front()};
        std::vector<double> totals(m_needs);
        for (int hour = 0; hour < hoursPerDay; ++hour) {
            std::vector<double>& counts = past.ordersByHour[hour];
            if (part == Part::Test)
                std::ranges::transform(counts, m_orders.back()[hour], counts.begin(), std::plus());
            std::ranges::transform(totals, counts, totals.begin(), std::plus());
        }
        past.orderShares = sharesOf(totals);
        SupplyCounts venues;
        for (const auto& [key, sighting] : m_sightings) {
            if (sighting.part < part)
                ++venues.try_emplace(sighting.area, m_needs).first->second[sighting.need];
        }
        past.supply = SupplyShares::ofVenues(venues, m_needs);
        return past;
    }

    needs::Way usualWay(std::size_t need, needs::Way otherwise) const
    {
        const auto [inStore, delivered] = m_ways[need];
        if (inStore == delivered)
            return otherwise;
        return delivered > inStore ? needs::Way::Delivery : needs::Way::InStore;
    }

private:
    struct Sighting {
        Code area;
        needs::Need need;
        Part part;
    };

    std::size_t m_needs;
    Dictionary m_expired;
    Dictionary m_venues;
    /// Of the training and of the validation rows.
    std::array<std::vector<std::vector<double>>, 2> m_orders;
    /// By need, and then by Way.
    std::vector<std::array<std::int64_t, 2>> m_ways;
    tsl::robin_map<std::uint64_t, Sighting> m_sightings;
};

std::vector<Order> ordersOf(const tables::Frame& scenes, const needs::Taxonomy& taxonomy, Labels& areas)
{
    const auto& times = *scenes.values<tables::Times>("time");
    const auto areaOfRow = codesIn(areas, *scenes.values<Texts>("area"));
    const auto needOfRow =
        recoded(*scenes.values<Texts>("need"), [&](const std::string& name) { return taxonomy.ofNeed(name).need; });
    std::vector<Order> orders(times.size());
    for (std::size_t row = 0; row < orders.size(); ++row)
        orders[row] = {.time = times[row], .area = areaOfRow[row], .need = static_cast<needs::Need>(needOfRow[row])};
    return orders;
}

void keepOrders(Orders& kept, const Evidence& evidence, const tables::Frame& scenes, std::span<const Order> orders,
                std::span<const std::uint32_t> rows)
{
    if (rows.empty())
        return;
    const auto users = recoded(*scenes.values<Texts>("user_id"),
                               [&](const std::string& id) { return evidence.candidates.users().find(id); });
    const auto clusters = recoded(*scenes.values<Texts>("user_id"), [](const std::string& id) {
        return static_cast<Code>(stableHash(id) % userClusterCount);
    });
    // Null for a need that is new since training.
    std::vector<const tables::Probabilities*> columns;
    for (const std::string& need : evidence.hasModel() ? evidence.needs : std::vector<std::string>())
        columns.push_back(scenes.values<tables::Probabilities>(std::string(needs::probabilityPrefix) + need));
    for (const std::uint32_t row : rows) {
        kept.rows.emplace_back(orders[row]).list = evidence.candidates.listAt(users[row], orders[row].time);
        kept.rows.back().userCluster = static_cast<std::uint8_t>(clusters[row]);
        for (const tables::Probabilities* column : columns)
            kept.probabilities.push_back(column ? (*column)[row] : 0);
    }
}

/// A version that ended before the test rows began is judged by the orders of its own days, which this returns.
std::set<Day> markEarlierVersions(Evidence& evidence, const needs::Split& split)
{
    std::set<Day> all;
    for (const ServedVersion& version : evidence.served) {
        std::set<Day> days = version.days();
        evidence.servedEarlier.push_back(!split.isRandom && !days.empty() && *days.rbegin() < dayOf(split.testFrom));
        if (evidence.servedEarlier.back())
            all.merge(days);
    }
    return all;
}

void readScenes(Evidence& evidence, const SceneSource& source, PastCounter& counter, Labels& areas,
                const Progress& progress)
{
    const std::set<Day> earlierDays = markEarlierVersions(evidence, source.split);
    std::vector<tables::Frame> kept;
    const auto read = [&](std::size_t piece) { return source.read(piece, !earlierDays.empty()); };
    mapInOrder(source.pieces, read, [&](std::size_t piece, SceneSource::Piece scenes) {
        progress.report(piece, source.pieces);
        std::vector<Order> orders = ordersOf(scenes.frame, source.taxonomy, areas);
        counter.add(scenes.frame, orders, scenes.parts);
        std::vector<std::uint32_t> validationRows;
        std::vector<std::uint32_t> testRows;
        for (std::uint32_t row = 0; row < orders.size(); ++row) {
            orders[row].isEarlier = scenes.parts[row] != Part::Test;
            if (scenes.parts[row] == Part::Validation)
                validationRows.push_back(row);
            if (!orders[row].isEarlier || earlierDays.contains(dayOf(orders[row].time)))
                testRows.push_back(row);
        }
        keepOrders(evidence.validation, evidence, scenes.frame, orders, validationRows);
        keepOrders(evidence.test, evidence, scenes.frame, orders, testRows);
        std::erase_if(scenes.frame.columns, [](const tables::Column& column) {
            return column.field.name.starts_with(needs::probabilityPrefix) || column.field.name == "venue_id";
        });
        if (!testRows.empty())
            kept.push_back(takeRows(scenes.frame, testRows));
    });
    if (std::ranges::all_of(evidence.test.rows, &Order::isEarlier))
        refuse(Tr::tr("There are no test orders to judge quotas by."));
    evidence.scenes = concatenate(kept.front().fields(), kept);
}

void addNotes(Evidence& evidence, const workspace::Dataset& dataset)
{
    evidence.notes += evidence.excluded.formatSentences();
    if (!evidence.hasHours)
        evidence.notes += Tr::tr("The orders have no times of day, so the whole day is one period.");
    if (dataset.table("candidates") && !evidence.has(Candidates))
        evidence.notes += Tr::tr("No test order has a list of candidates for its user from that time or before, so "
                                 "their share drops out.");
    const SupplyShares& supply = evidence.test.past.supply;
    if (!dataset.table("supply") || !supply.isByArea())
        return;
    auto tested = evidence.test.rows | std::views::filter(std::not_fn(&Order::isEarlier));
    const auto orders = static_cast<double>(std::ranges::distance(tested));
    const auto known = static_cast<double>(
        std::ranges::count_if(tested, [&](const Order& order) { return supply.knows(order.area); }));
    if (known < orders)
        evidence.notes += Tr::tr("The supply table has the areas of %1 of the test orders; the others take its totals.")
                              .arg(percentText(std::floor(1000 * known / orders) / 1000));
}

} // namespace

bool Evidence::has(Source source) const
{
    return source == Candidates ? hasCandidates : !sharesOf(test, 0).at(source).empty();
}

QString Evidence::areaName(Code area) const
{
    return cube::labelText(cube::areaFacet, areas[area]);
}

needs::Need Evidence::needNamed(const QString& name) const
{
    const auto found = std::ranges::find(needs, labelKey(name.toStdString()), labelKey);
    if (found == needs.end()) {
        QStringList names;
        std::ranges::transform(needs, std::back_inserter(names), QString::fromStdString);
        refuse(Tr::tr("%1 is not a need; the needs are %2.").arg(inQuotes(name), names.join(", ")));
    }
    return static_cast<needs::Need>(found - needs.begin());
}

Shares Evidence::sharesOf(const Orders& orders, std::size_t row) const
{
    const std::size_t width = orders.probabilities.empty() ? 0 : needs.size();
    return {std::span(orders.probabilities).subspan(row * width, width), candidates.sharesOf(orders.rows[row].list),
            orders.past.supply.in(orders.rows[row].area), orders.past.orderShares};
}

Evidence loadEvidence(const workspace::Workspace& workspace, const Subject& subject, const Progress& progress)
{
    const workspace::Dataset dataset = loadDataset(workspace, subject.dataset);
    const Progress reading = progress.stage(0, 1, Tr::tr("Reading orders"));
    const double opened = subject.run.isEmpty() ? 0.7 : 0;
    const SceneSource source = subject.run.isEmpty() ? scenesOfDataset(workspace, dataset, reading.stage(0, opened))
                                                     : scenesOfRun(workspace, dataset, subject.run);
    Evidence evidence{subject, source.taxonomy.needs()};
    evidence.hasHours = source.hasHours;
    evidence.excluded = source.excluded;
    evidence.isOptimistic = source.split.isRandom;
    evidence.isSimulated = dataset.isSimulated;
    const std::size_t needCount = evidence.needs.size();
    Labels areas;
    const auto rowsOf = [&](const std::string& kind) {
        return readNeedRows(dataset.requireTable(kind), kind, source.taxonomy, evidence.notes);
    };
    if (dataset.table("candidates"))
        evidence.candidates = CandidateLists(rowsOf("candidates"), needCount);
    if (dataset.table("quotas"))
        evidence.served = ServedVersion::read(rowsOf("quotas"), evidence.needs, areas);

    PastCounter counter(needCount, findExpiredPlaces(workspace, dataset));
    readScenes(evidence, source, counter, areas, reading.stage(opened, 1));
    evidence.validation.past = counter.before(Part::Validation);
    evidence.test.past = counter.before(Part::Test);
    if (dataset.table("supply")) {
        evidence.test.past.supply = SupplyShares::ofTable(rowsOf("supply"), needCount, areas);
        evidence.validation.past.supply = evidence.test.past.supply;
    }
    for (std::size_t need = 0; need < needCount; ++need)
        evidence.ways.push_back(counter.usualWay(need, source.taxonomy.ofNeed(evidence.needs[need]).way));
    evidence.hasCandidates = std::ranges::any_of(
        evidence.test.rows, [](const Order& order) { return order.list != noCode && !order.isEarlier; });
    evidence.areas = areas.words();
    const Texts& ownAreas = *evidence.scenes.values<Texts>("area");
    for (const std::string& spelling : ownAreas.words)
        evidence.areas[areas.find(spelling)] = spelling;
    evidence.map = mapAreas(codesIn(areas, ownAreas), evidence.areas.size(), *evidence.scenes.values<Texts>("hexagon"));

    addNotes(evidence, dataset);
    return evidence;
}

} // namespace lifelens::quotas
