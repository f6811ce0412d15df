#include "core/cube/views.h"

#include "core/error.h"
#include "core/text.h"

namespace lifelens::cube {
namespace {

using charts::Chart;
using charts::Marks;
using charts::Series;

QStringList hourNames()
{
    QStringList names;
    for (int hour = 0; hour < hoursPerDay; ++hour)
        names += QString::number(hour);
    return names;
}

/// The size that all but a few of the values stay within, so that one odd cell does not wash out the rest.
double usualTop(const std::vector<double>& values, const std::vector<double>& orders, double quantile)
{
    constexpr double enoughOrders = 20;
    const double least = orders.empty() ? 0 : std::min(enoughOrders, std::ranges::max(orders) / 2);
    std::vector<double> sizes;
    for (std::size_t index = 0; index < values.size(); ++index) {
        if (std::isfinite(values[index]) && orders[index / (values.size() / orders.size())] >= least)
            sizes.push_back(std::abs(values[index]));
    }
    if (sizes.empty())
        return 0;
    const auto top = sizes.begin() + std::lround(quantile * static_cast<double>(sizes.size() - 1));
    std::ranges::nth_element(sizes, top);
    return *top;
}

template <typename Label>
std::set<Label> picked(const std::vector<int>& indexes, const std::vector<Label>& labels)
{
    std::set<Label> chosen;
    for (const int index : indexes)
        chosen.insert(labels[index]);
    return chosen;
}

class Viewer {
public:
    explicit Viewer(const Explorer& explorer)
        : m_explorer(explorer), m_cube(explorer.cube()), m_filter(explorer.filter()), m_lens(explorer.lens())
    {
        for (std::size_t need = 0; need < m_cube.needs().size(); ++need) {
            if (m_filter.keepsLabel(needFacet, m_cube.needs()[need]))
                m_chosenNeeds.push_back(need);
        }
    }

    LinkedChart hours(Chart::Type type) const
    {
        const bool isHeat = type == Chart::Type::Heat;
        Chart chart = start(type, isHeat ? Tr::tr("Needs by hour") : Tr::tr("Through the day"), Tr::tr("Hour"));
        if (!m_cube.hasHours)
            return without(chart, Tr::tr("These orders have dates but no hours."));
        const Readings readings = m_explorer.read(Grouping::Hours, [](const Filter& filter) {
            Groups groups{hourNames()};
            for (int bin = 0; bin < daysPerWeek * hoursPerDay; ++bin)
                groups.ofBin.push_back(filter.keepsWeekday(bin / hoursPerDay) ? bin % hoursPerDay : -1);
            return groups;
        });
        chart.categories = hourNames();
        chart.series = seriesByNeed(readings, isHeat);
        chart.scaleTop = scaleFor(usualTop(readings.values, readings.orders, 1));
        markHours(chart);
        return {chart, [needs = m_cube.needs()](Filter& filter, const Marks& marks) {
                    if (marks.categories.empty())
                        filter.choose(needFacet, picked(marks.series, needs));
                    else
                        filter.hours = {marks.categories.begin(), marks.categories.end()};
                }};
    }

    LinkedChart week() const
    {
        Chart chart =
            start(Chart::Type::Heat, Tr::tr("Weekday and hour"), m_cube.hasHours ? Tr::tr("Hour") : QString());
        chart.categories = m_cube.hasHours ? hourNames() : QStringList(Tr::tr("All day; there are no hours"));
        const auto columns = static_cast<int>(chart.categories.size());
        Groups groups{QStringList(daysPerWeek * columns, {})};
        for (int bin = 0; bin < daysPerWeek * hoursPerDay; ++bin)
            groups.ofBin.push_back(bin / hoursPerDay * columns + bin % columns);
        const Series cells = oneValueEach(chart, m_explorer.read(Grouping::Hours, groups));
        chart.scaleTop = scaleFor(usualTop(cells.values, cells.counts, 0.99));
        for (int weekday = 0; weekday < daysPerWeek; ++weekday) {
            const auto rowOf = [&]<typename Values>(const Values& all) {
                return all.empty() ? all
                                   : Values(all.begin() + weekday * columns, all.begin() + (weekday + 1) * columns);
            };
            chart.series.push_back({.name = weekdayName(weekday),
                                    .values = rowOf(cells.values),
                                    .counts = rowOf(cells.counts),
                                    .isChosen = m_filter.keepsWeekday(weekday),
                                    .keys = rowOf(cells.keys)});
        }
        if (m_cube.hasHours)
            markHours(chart);
        return {chart, [hasHours = m_cube.hasHours](Filter& filter, const Marks& marks) {
                    if (hasHours && !marks.categories.empty())
                        filter.hours = {marks.categories.begin(), marks.categories.end()};
                    if (!marks.series.empty())
                        filter.weekdays = {marks.series.begin(), marks.series.end()};
                }};
    }

    LinkedChart timeline() const
    {
        const DateGroups& dates = m_explorer.dates();
        Chart chart = start(Chart::Type::Stacks, Tr::tr("Timeline"), dates.title);
        chart.categories = dates.names;
        chart.series = seriesByNeed(m_explorer.read(Grouping::Dates, dates), false);
        for (std::size_t step = 0; m_filter.dates && step < dates.ranges.size(); ++step)
            chart.chosen.push_back(dates.ranges[step].last >= m_filter.dates->first &&
                                   dates.ranges[step].first <= m_filter.dates->last);
        return {chart, [ranges = dates.ranges](Filter& filter, const Marks& marks) {
                    if (!marks.categories.empty())
                        filter.dates = {ranges[marks.categories.front()].first, ranges[marks.categories.back()].last};
                }};
    }

    LinkedChart map(int resolution) const
    {
        Chart chart = start(Chart::Type::Map, Tr::tr("Orders by place"), Tr::tr("Hexagon"));
        if (!m_cube.has(Cube::hexagon))
            return without(chart, Tr::tr("These orders have no coordinates."));
        const HexagonGroups& cells = m_explorer.hexagons(resolution);
        chart.categories = cells.names;
        chart.hexagons = cells.hexagons;
        chart.finestResolution = resolutionOf(m_cube.hexagons.back());
        chart.series = {oneValueEach(chart, m_explorer.read(Grouping::Hexagons, cells))};
        if (chart.keys.empty())
            chart.scaleTop = mapScale(cells);
        chart.chosen.resize(m_filter.hexagons.empty() ? 0 : cells.hexagons.size());
        for (std::size_t bin = 0; !chart.chosen.empty() && bin < cells.ofBin.size(); ++bin) {
            if (m_filter.keepsHexagon(m_cube.hexagons[bin]))
                chart.chosen[cells.ofBin[bin]] = true;
        }
        return {chart, [hexagons = cells.hexagons](Filter& filter, const Marks& marks) {
                    filter.hexagons = picked(marks.categories, hexagons);
                }};
    }

    LinkedChart areas(Chart::Type type) const
    {
        constexpr std::size_t mostStacks = 16;
        const bool isTable = type == Chart::Type::Table;
        Chart chart = start(type, isTable ? Tr::tr("Areas, ranked") : Tr::tr("The busiest areas"), Tr::tr("Area"));
        if (const Dimension& dimension = m_cube.dimensions[Cube::area]; dimension.exceedsMaxBins)
            return without(chart, dimension.formatLimitMessage());
        if (!m_cube.has(Cube::area))
            return without(chart, Tr::tr("These orders have no areas or coordinates."));
        const Groups& all = m_explorer.areas();
        const Readings readings = m_explorer.read(Grouping::Areas, all);
        const Series ranked = isTable ? oneValueEach(chart, readings) : Series();
        const std::vector<double>& ranks = isTable && chart.keys.empty() ? ranked.values : readings.orders;

        std::vector<int> order = all.ofBin;
        std::erase_if(order, [&](int area) { return readings.orders[area] == 0 || std::isnan(ranks[area]); });
        std::ranges::stable_sort(order, std::greater(), [&](int area) { return ranks[area]; });
        order.resize(isTable ? order.size() : std::min(order.size(), mostStacks));

        Groups shown{{}, std::vector<int>(all.ofBin.size(), -1)};
        std::vector<std::string> labels;
        for (const int area : order) {
            shown.ofBin[area] = static_cast<int>(shown.names.size());
            shown.names += all.names[area];
            labels.push_back(m_cube.dimensions[Cube::area].labels[area]);
            if (m_filter.labels.contains(areaFacet))
                chart.chosen.push_back(m_filter.keepsLabel(areaFacet, labels.back()));
        }
        const Readings inOrder = m_explorer.read(Grouping::Areas, shown);
        chart.categories = shown.names;
        chart.isHorizontal = true;
        chart.scaleTop = scaleFor(usualTop(ranked.values, ranked.counts, 1));
        chart.valueTitle = valueTitle();
        chart.series = isTable ? std::vector{oneValueEach(chart, inOrder)} : seriesByNeed(inOrder, false);
        return {chart, [labels](Filter& filter, const Marks& marks) {
                    filter.choose(areaFacet, picked(marks.categories, labels));
                }};
    }

    LinkedChart totals() const
    {
        Chart chart = start(Chart::Type::Bars, Tr::tr("Needs side by side"), Tr::tr("Need"));
        const bool isGap = m_lens.pinned && m_lens.measure == Measure::Difference;
        chart.unit = m_lens.showsCounts ? charts::Unit::Count : isGap ? charts::Unit::Points : charts::Unit::Share;
        chart.valueTitle = isGap                ? Tr::tr("Predicted less real")
                           : m_lens.showsCounts ? Tr::tr("Orders")
                                                : Tr::tr("Share of orders");
        chart.isHorizontal = true;
        for (const std::string& need : m_cube.needs()) {
            chart.categories += toQString(need);
            chart.chosen.push_back(m_filter.keepsLabel(needFacet, need));
        }
        const auto add = [&](const QString& name, charts::Rgb colour, const Readings& readings) {
            chart.series.push_back({name, colour, readings.values, std::vector(readings.needs, readings.orders[0])});
        };
        if (m_lens.pinned) {
            add(Tr::tr("Pinned"), charts::plainColour, m_explorer.total(m_lens.measure, true));
            add(Tr::tr("Selected"), charts::accentColour, m_explorer.total(m_lens.measure));
        } else {
            add(Tr::tr("Real"), charts::plainColour, m_explorer.total(Measure::Real));
            if (m_lens.needsRun())
                add(Tr::tr("Predicted"), charts::accentColour, m_explorer.total(Measure::Predicted));
        }
        return {chart, [needs = m_cube.needs()](Filter& filter, const Marks& marks) {
                    filter.choose(needFacet, picked(marks.categories, needs));
                }};
    }

private:
    static LinkedChart without(Chart chart, const QString& reason)
    {
        chart.noData = reason;
        return {chart};
    }

    QString valueTitle() const
    {
        const std::array shares{Tr::tr("Real share"), Tr::tr("Predicted share"), Tr::tr("Predicted less real share")};
        const std::array counts{Tr::tr("Real orders"), Tr::tr("Predicted orders"),
                                Tr::tr("Predicted less real orders")};
        const QString title = (m_lens.showsCounts ? counts : shares).at(static_cast<std::size_t>(m_lens.measure));
        return m_lens.pinned ? Tr::tr("%1, against pinned").arg(title) : title;
    }

    Chart start(Chart::Type type, const QString& title, const QString& categoryTitle) const
    {
        Chart chart{type, title, {}, categoryTitle, valueTitle()};
        chart.unit = m_lens.showsCounts  ? charts::Unit::Count
                     : m_lens.diverges() ? charts::Unit::Points
                                         : charts::Unit::Share;
        chart.diverges = m_lens.diverges();
        return chart;
    }

    double scaleFor(double top) const
    {
        return m_lens.showsCounts ? charts::roundTop(std::max(top, 1.0)) : std::min(charts::roundTop(top), 1.0);
    }

    void markHours(Chart& chart) const
    {
        for (int hour = 0; !m_filter.hours.empty() && hour < hoursPerDay; ++hour)
            chart.chosen.push_back(m_filter.keepsHour(hour));
    }

    std::vector<Series> seriesByNeed(const Readings& readings, bool withUnchosen) const
    {
        std::vector<Series> all;
        for (std::size_t need = 0; need < readings.needs; ++need) {
            const bool isChosen = std::ranges::binary_search(m_chosenNeeds, need);
            if (!isChosen && !withUnchosen)
                continue;
            Series& series = all.emplace_back(Series{.name = toQString(m_cube.needs()[need]),
                                                     .colour = charts::needColour(static_cast<int>(need)),
                                                     .counts = readings.orders,
                                                     .isChosen = isChosen});
            for (std::size_t group = 0; group < readings.orders.size(); ++group)
                series.values.push_back(readings.of(group)[need]);
        }
        return all;
    }

    /// The chosen needs together. All of them together say nothing as a share, so then it is the one that leads.
    Series oneValueEach(Chart& chart, const Readings& readings) const
    {
        const bool hasAll = m_chosenNeeds.size() == readings.needs;
        const bool showsLeader = hasAll && (!m_lens.showsCounts || m_lens.measure == Measure::Difference);
        Series series{.name = valueTitle(), .counts = readings.orders};
        for (std::size_t group = 0; group < readings.orders.size(); ++group) {
            const std::span<const double> values = readings.of(group);
            if (showsLeader) {
                const auto leader = std::ranges::max_element(values, {}, [](double value) { return std::abs(value); });
                series.keys.push_back(static_cast<int>(leader - values.begin()));
                series.values.push_back(*leader);
            } else {
                series.values.push_back(std::transform_reduce(m_chosenNeeds.begin(), m_chosenNeeds.end(), 0.0,
                                                              std::plus(),
                                                              [&](std::size_t need) { return values[need]; }));
            }
        }
        chart.keys.clear();
        for (int need = 0; showsLeader && need < std::ssize(m_cube.needs()); ++need)
            chart.keys.push_back({toQString(m_cube.needs()[need]), charts::needColour(need)});
        if (showsLeader)
            chart.valueTitle = m_lens.diverges() ? Tr::tr("Need with the widest gap") : Tr::tr("Leading need");
        else if (!hasAll && m_chosenNeeds.size() == 1)
            chart.valueTitle = Tr::tr("%1: %2").arg(valueTitle(), toQString(m_cube.needs()[m_chosenNeeds.front()]));
        else if (!hasAll)
            chart.valueTitle = Tr::tr("%1: the chosen needs").arg(valueTitle());
        return series;
    }

    /// Depends on how many hours are chosen but not on which, so it stays put as the hour slider plays.
    double mapScale(const Groups& cells) const
    {
        Chart unused;
        const Series anyHour = oneValueEach(unused, m_explorer.read(Grouping::HexagonsAtAnyHour, cells));
        const auto shareOf = [](std::size_t chosen, double all) {
            return chosen == 0 ? 1 : static_cast<double>(chosen) / all;
        };
        const double kept =
            shareOf(m_filter.hours.size(), hoursPerDay) * shareOf(m_filter.weekdays.size(), daysPerWeek);
        // A peak hour has about twice the day's mean, in counts as in shares.
        const double factor = m_lens.showsCounts ? std::min(2 * kept, 1.0) : kept < 1 ? 2 : 1;
        return scaleFor(factor * usualTop(anyHour.values, anyHour.counts, 0.98));
    }

    const Explorer& m_explorer;
    const Cube& m_cube;
    const Filter& m_filter;
    const Lens& m_lens;
    std::vector<std::size_t> m_chosenNeeds;
};

LinkedChart bareChartOf(View view, const Viewer& viewer, int resolution)
{
    switch (view) {
    case View::Hours:
        return viewer.hours(Chart::Type::Heat);
    case View::Day:
        return viewer.hours(Chart::Type::Stacks);
    case View::Week:
        return viewer.week();
    case View::Timeline:
        return viewer.timeline();
    case View::Map:
        return viewer.map(resolution);
    case View::Areas:
        return viewer.areas(Chart::Type::Stacks);
    case View::Ranking:
        return viewer.areas(Chart::Type::Table);
    default:
        return viewer.totals();
    }
}

} // namespace

LinkedChart chartOf(View view, const Explorer& explorer, int resolution)
{
    LinkedChart linked = bareChartOf(view, Viewer(explorer), resolution);
    Chart& chart = linked.chart;
    QStringList parts{rowsText(explorer), explorer.filter().describe()};
    if (const auto& pinned = explorer.lens().pinned)
        parts += Tr::tr("Pinned: %1").arg(pinned->facets().empty() ? Tr::tr("everything") : pinned->describe());
    parts.removeAll(QString());
    chart.subtitle = parts.join(" · ");
    chart.source = explorer.source();
    const bool isEmpty = std::ranges::all_of(chart.series, [](const Series& series) {
        return std::ranges::all_of(series.values, [](double value) { return std::isnan(value); });
    });
    if (isEmpty && chart.noData.isEmpty() && view != View::Map)
        chart.noData = explorer.lens().usesTestRows() ? Tr::tr("No test order matches the filter.")
                                                      : Tr::tr("No order matches the filter.");
    return linked;
}

std::size_t brushedDimension(View view)
{
    switch (view) {
    case View::Timeline:
        return Cube::date;
    case View::Map:
        return Cube::hexagon;
    case View::Areas:
    case View::Ranking:
        return Cube::area;
    default:
        return Cube::hour;
    }
}

QString rowsText(const Explorer& explorer)
{
    const Lens& lens = explorer.lens();
    const QString orders = countText(std::llround(explorer.total(Measure::Real).orders.front()));
    const QString text = lens.usesTestRows()             ? Tr::tr("%1 test orders")
                         : lens.measure == Measure::Real ? Tr::tr("%1 orders")
                                                         : Tr::tr("%1 orders, training rows included");
    const QString excluded = explorer.cube().excluded.formatSummary();
    return excluded.isEmpty() ? text.arg(orders) : text.arg(orders) + " · " + excluded;
}

} // namespace lifelens::cube
