#include "core/cube/explorer.h"

#include "core/charts/time_axis.h"
#include "core/error.h"
#include "core/runs/study.h"

namespace lifelens::cube {
namespace {

DateGroups groupDays(const std::vector<Day>& days)
{
    const charts::TimeAxis axis(days.front(), days.back());
    DateGroups groups{{axis.names()}, {}, axis.title()};
    for (int step = 0; step < axis.names().size(); ++step)
        groups.ranges.push_back({axis.firstDay(step), axis.lastDay(step)});
    for (const Day day : days)
        groups.ofBin.push_back(axis.stepOf(day));
    return groups;
}

} // namespace

Explorer::Explorer(std::shared_ptr<const Cube> cube) : m_cube(std::move(cube)), m_dates(groupDays(m_cube->days))
{
    for (const std::string& area : m_cube->dimensions[Cube::area].labels) {
        m_areas.ofBin.push_back(static_cast<int>(m_areas.names.size()));
        m_areas.names += labelText(areaFacet, area);
    }
}

void Explorer::look(const Filter& filter, const Lens& lens, const QString& source)
{
    if (lens.needsRun() && !m_cube->hasPredictions())
        refuse(Tr::tr("There are no predictions yet; train a model first."));
    // Sums of probabilities take most of the time, and real orders alone do without them.
    const bool isNew = !m_index || lens.needsRun() != m_lens.needsRun();
    const bool pinsAnew = isNew || lens.pinned != m_lens.pinned || lens.usesTestRows() != m_lens.usesTestRows();
    m_source = source;
    m_filter = filter;
    m_lens = lens;
    if (isNew)
        m_index.emplace(m_cube, lens.needsRun());
    if (lens.pinned && pinsAnew)
        m_pinned = m_index->select(withRows(*lens.pinned));
    m_tallies = &m_index->select(withRows(filter));
}

void Explorer::prepare(std::size_t dimension)
{
    if (m_index)
        m_index->prepare(dimension);
}

Filter Explorer::withRows(Filter filter) const
{
    if (m_lens.usesTestRows())
        filter.choose(runs::partColumn, {runs::partNames[static_cast<int>(runs::Part::Test)]});
    return filter;
}

Readings Explorer::fold(const Tally& tally, const Groups& groups, Measure measure) const
{
    const std::size_t needs = m_cube->needs().size();
    const auto count = static_cast<std::size_t>(groups.names.size());
    Readings readings{needs, std::vector<double>(count * needs), std::vector<double>(count)};
    const double realWeight = measure == Measure::Real ? 1 : measure == Measure::Difference ? -1 : 0;
    for (std::size_t bin = 0; bin < groups.ofBin.size(); ++bin) {
        const int group = groups.ofBin[bin];
        if (group < 0)
            continue;
        const auto real = std::span(tally.real).subspan(bin * needs, needs);
        const auto values = std::span(readings.values).subspan(group * needs, needs);
        readings.orders[group] += std::reduce(real.begin(), real.end());
        for (std::size_t need = 0; need < needs; ++need)
            values[need] += realWeight * real[need];
        for (std::size_t need = 0; need < needs && measure != Measure::Real; ++need)
            values[need] += static_cast<double>(tally.predicted[bin * needs + need]) * (1 / certainty);
    }
    for (std::size_t group = 0; group < count; ++group) {
        const double orders = readings.orders[group];
        const double scale = orders == 0 ? tables::noNumber : m_lens.showsCounts ? 1 : 1 / orders;
        for (double& value : std::span(readings.values).subspan(group * needs, needs))
            value *= scale;
    }
    return readings;
}

Readings Explorer::read(Grouping grouping, const std::function<Groups(const Filter&)>& groupsOf) const
{
    const auto index = static_cast<std::size_t>(grouping);
    Readings readings = fold(m_tallies->at(index), groupsOf(m_filter), m_lens.measure);
    if (!m_lens.pinned)
        return readings;
    const Readings pinned = fold(m_pinned.at(index), groupsOf(*m_lens.pinned), m_lens.measure);
    std::ranges::transform(readings.values, pinned.values, readings.values.begin(), [&](double value, double other) {
        // A count can be compared with no orders, but a share cannot.
        if (m_lens.showsCounts && std::isnan(value) != std::isnan(other))
            return std::isnan(value) ? -other : value;
        return value - other;
    });
    return readings;
}

Readings Explorer::read(Grouping grouping, const Groups& groups) const
{
    return read(grouping, [&](const Filter&) { return groups; });
}

Readings Explorer::total(Measure measure, bool ofPinned) const
{
    const Filter& filter = ofPinned ? *m_lens.pinned : m_filter;
    Groups all{{QString()}};
    for (const Day day : m_cube->days)
        all.ofBin.push_back(filter.keepsDay(day) ? 0 : -1);
    return fold((ofPinned ? m_pinned : *m_tallies)[static_cast<std::size_t>(Grouping::Dates)], all, measure);
}

const HexagonGroups& Explorer::hexagons(int resolution) const
{
    resolution = std::min(resolution, resolutionOf(m_cube->hexagons.back()));
    const auto [entry, isNew] = m_hexagons.try_emplace(resolution);
    HexagonGroups& groups = entry->second;
    if (!isNew)
        return groups;
    // The cube's hexagons are in order, which keeps the children of a parent together.
    for (const Hexagon cell : m_cube->hexagons) {
        const Hexagon parent = cell == 0 ? 0 : parentOf(cell, resolution);
        if (parent != 0 && (groups.hexagons.empty() || groups.hexagons.back() != parent)) {
            groups.hexagons.push_back(parent);
            groups.names += labelText(areaFacet, hexagonName(parent));
        }
        groups.ofBin.push_back(parent == 0 ? -1 : static_cast<int>(groups.hexagons.size()) - 1);
    }
    return groups;
}

} // namespace lifelens::cube
