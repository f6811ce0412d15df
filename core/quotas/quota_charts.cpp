#include "core/quotas/quota_charts.h"

#include "core/quotas/breakdowns.h"
#include "core/text.h"

#include <ranges>

namespace lifelens::quotas {
namespace {

using charts::Chart;
using charts::Series;
using charts::Unit;
using cube::LinkedChart;

// From Paul Tol's schemes, which stay apart under colour blindness.
constexpr charts::Rgb realColour = 0x66799a;
constexpr charts::Rgb noiseColour = 0xbbbbbb;
constexpr charts::Rgb modelColour = 0x009988;
constexpr charts::Rgb noModelColour = 0xee7733;
constexpr charts::Rgb samePeriodColour = 0x0077bb;
constexpr std::array<charts::Rgb, 6> otherColours{0xaa4499, 0xddcc77, 0xcc6677, 0x88ccee, 0x999933, 0x882255};

charts::Rgb colourOf(const Policy& policy)
{
    if (policy.kind != Policy::Kind::Served)
        return std::array{noModelColour, modelColour, samePeriodColour}.at(static_cast<std::size_t>(policy.kind));
    return otherColours.at(*policy.servedVersion % otherColours.size());
}

Chart byPeriod(const Selection& selection, Chart chart)
{
    const needs::Periods& periods = selection.periods();
    const std::vector<bool>& hours = selection.scope().hours;
    chart.categoryTitle = Tr::tr("Hours of the day");
    for (int period = 0; period < periods.count(); ++period) {
        chart.categories += periods.name(period);
        if (!hours.empty())
            chart.chosen.push_back(
                std::ranges::any_of(std::views::iota(periods.firstHour(period), periods.lastHour(period) + 1),
                                    [&](int hour) { return hours[hour]; }));
    }
    return chart;
}

Chart byNeed(const Evidence& evidence, Chart chart)
{
    chart.categoryTitle = Tr::tr("Need");
    chart.isHorizontal = true;
    std::ranges::transform(evidence.needs, std::back_inserter(chart.categories), QString::fromStdString);
    return chart;
}

Series shareSeries(const QString& name, charts::Rgb colour, std::span<const double> amounts, double orders = 0)
{
    const double total = std::reduce(amounts.begin(), amounts.end());
    Series series{name, colour};
    for (const double amount : amounts)
        series.values.push_back(amount / total);
    series.counts.assign(orders > 0 ? amounts.size() : 0, orders);
    return series;
}

/// Says whose quotas and which orders it shows, or that there are none.
Chart described(Chart chart, const Selection& selection, const QString& whose, double orders)
{
    QStringList parts{whose, ordersText(selection.evidence(), orders), selection.scope().conditions};
    parts.removeAll(QString());
    chart.subtitle = parts.join(" · ");
    if (orders == 0)
        chart.noData = Tr::tr("These quotas cover no order that passes the filter.");
    return chart;
}

/// Holds that share of the values. It is never so low that noise looks alarming, and round, so that it does not shift
/// with every small change.
double scaleTopOf(std::vector<double> values, double held = 1)
{
    std::erase_if(values, [](double value) { return !std::isfinite(value); });
    values.push_back(0);
    std::ranges::sort(values, {}, [](double value) { return std::abs(value); });
    const auto last = static_cast<std::size_t>(std::ceil(held * static_cast<double>(values.size() - 1)));
    return charts::roundTop(std::max(std::abs(values[last]), 0.05));
}

Chart byPlace(const Selection& selection, Chart chart)
{
    const std::optional<std::size_t> need = selection.scope().onlyNeed();
    chart.valueTitle =
        need ? Tr::tr("Quota − real, %1").arg(selection.evidence().needName(*need)) : Tr::tr("KLD above noise");
    chart.unit = need ? Unit::Points : Unit::Number;
    chart.diverges = need.has_value();
    chart.series = {{chart.valueTitle}};
    return chart;
}

double mismatchOf(const Selection& selection, const Balance& place)
{
    if (place.orders() < leastOrdersToShow)
        return tables::noNumber;
    const std::optional<std::size_t> need = selection.scope().onlyNeed();
    return need ? place.quotaShare(*need) - place.realShare(*need) : std::max(place.kld() - place.noiseFloor(), 0.0);
}

void addPlace(Chart& chart, const Selection& selection, const QString& name, const Balance& balance)
{
    chart.categories += name;
    chart.series.front().values.push_back(mismatchOf(selection, balance));
    chart.series.front().counts.push_back(balance.orders());
}

/// From every period of every hexagon, so that it stays put while the hours change.
double mapScaleTop(const Selection& selection, const Policy& policy)
{
    const AreaMap& map = selection.evidence().map;
    const int periods = selection.periods().count();
    std::vector<double> values;
    for (const Balance& balance :
         selection.balances(*policy.tally, periods * map.hexagons.size(), [&](const Cell& cell) {
             const Code hexagon = cell.area == noCode ? noCode : map.hexagonOfArea[cell.area];
             return hexagon == noCode ? noCode : hexagon * periods + cell.period;
         }))
        values.push_back(mismatchOf(selection, balance));
    return scaleTopOf(values, 0.9);
}

double ordersOf(const Chart& byPlace)
{
    return std::reduce(byPlace.series.front().counts.begin(), byPlace.series.front().counts.end());
}

std::set<std::string> labelsAt(const std::vector<std::string>& labels, const std::vector<int>& places)
{
    std::set<std::string> chosen;
    for (const int place : places)
        chosen.insert(labels[place]);
    return chosen;
}

/// Picking a period sets its hours, and picking a row of a heat map its need.
LinkedChart pickingPeriods(const Selection& selection, Chart chart)
{
    const bool hasNeedRows = chart.type == Chart::Type::Heat;
    return {std::move(chart), [hasNeedRows, periods = selection.periods(),
                               needs = selection.evidence().needs](cube::Filter& filter, const charts::Marks& marks) {
                if (!marks.categories.empty())
                    filter.hours = hoursOf(periods, marks.categories);
                if (hasNeedRows && !marks.series.empty())
                    filter.choose(cube::needFacet, labelsAt(needs, marks.series));
            }};
}

/// Each category stands for one of a facet's labels.
LinkedChart pickingLabels(Chart chart, const char* facet, std::vector<std::string> labels)
{
    return {std::move(chart), [facet, labels = std::move(labels)](cube::Filter& filter, const charts::Marks& marks) {
                if (!marks.categories.empty())
                    filter.choose(facet, labelsAt(labels, marks.categories));
            }};
}

Chart kldChart(const Comparison& comparison)
{
    const Selection& selection = *comparison.selection;
    Chart chart = byPeriod(
        selection, {.title = Tr::tr("KLD per period"), .valueTitle = Tr::tr("KLD (nats)"), .unit = Unit::Number});
    for (const Policy& policy : comparison.policies) {
        if (policy.kld.mean.orders == 0)
            continue;
        Series& series = chart.series.emplace_back(Series{policy.name, colourOf(policy)});
        for (const Kld& kld : policy.kld.byPeriod) {
            series.values.push_back(kld.value);
            series.counts.push_back(kld.orders);
            series.lows.push_back(kld.low);
            series.highs.push_back(kld.high);
        }
    }
    Series& noise = chart.series.emplace_back(Series{Tr::tr("Noise floor"), noiseColour});
    for (const Kld& kld : comparison.planned().kld.byPeriod) {
        noise.values.push_back(kld.noiseFloor);
        noise.counts.push_back(kld.orders);
    }
    return described(std::move(chart), selection, {}, comparison.planned().kld.mean.orders);
}

Chart needsChart(const Selection& selection, const Policy& policy)
{
    Balance whole(selection.evidence().needs.size());
    for (const Balance& period : chosenPeriods(selection, policy))
        whole += period;
    Chart chart =
        byNeed(selection.evidence(), {.title = Tr::tr("Orders and quota by need"), .valueTitle = Tr::tr("Share (%)")});
    chart.series = {shareSeries(Tr::tr("Real orders"), realColour, whole.real, whole.orders()),
                    shareSeries(Tr::tr("Quota"), colourOf(policy), whole.quota, whole.orders())};
    chart.chosen = selection.scope().needs;
    return described(std::move(chart), selection, policy.name, whole.orders());
}

Chart gapsChart(const Selection& selection, const Policy& policy)
{
    const Evidence& evidence = selection.evidence();
    Chart chart = byPeriod(selection, {.type = Chart::Type::Heat,
                                       .title = Tr::tr("Quota less real share"),
                                       .valueTitle = Tr::tr("Quota − real (pp)"),
                                       .unit = Unit::Points,
                                       .diverges = true});
    for (int need = 0; need < std::ssize(evidence.needs); ++need) {
        Series& series = chart.series.emplace_back(Series{evidence.needName(need), charts::needColour(need)});
        series.isChosen = Scope::keeps(selection.scope().needs, need);
        for (const Balance& period : policy.periods) {
            series.values.push_back(period.quotaShare(need) - period.realShare(need));
            series.counts.push_back(period.orders());
        }
    }
    std::vector<double> gaps;
    for (const Series& series : chart.series)
        std::ranges::copy(series.values, std::back_inserter(gaps));
    chart.scaleTop = scaleTopOf(gaps);
    return described(std::move(chart), selection, policy.name, policy.kld.mean.orders);
}

LinkedChart mismatchMap(const Selection& selection, const Policy& policy)
{
    const Evidence& evidence = selection.evidence();
    const AreaMap& map = evidence.map;
    Chart chart = byPlace(selection, {.type = Chart::Type::Map,
                                      .title = Tr::tr("Mismatch by area"),
                                      .categoryTitle = Tr::tr("Area"),
                                      .hexagons = map.hexagons});
    chart.chosen.resize(selection.scope().places.empty() ? 0 : map.hexagons.size());
    std::vector balances(map.hexagons.size(), Balance(evidence.needs.size()));
    std::vector<std::vector<std::string>> areas(map.hexagons.size());
    for (const auto& [area, balance, isChosen] : areaBalances(selection, policy)) {
        if (const Code hexagon = map.hexagonOfArea[area]; hexagon != noCode) {
            balances[hexagon] += balance;
            areas[hexagon].push_back(evidence.areas[area]);
            if (isChosen && !chart.chosen.empty())
                chart.chosen[hexagon] = true;
        }
    }
    for (std::size_t hexagon = 0; hexagon < balances.size(); ++hexagon) {
        const std::vector<std::string>& own = areas[hexagon];
        const QString first =
            cube::labelText(cube::areaFacet, own.empty() ? hexagonName(map.hexagons[hexagon]) : own.front());
        addPlace(chart, selection,
                 own.size() > 1 ? Tr::tr("%1 and %2 more").arg(first, countText(std::ssize(own) - 1)) : first,
                 balances[hexagon]);
    }
    chart.scaleTop = mapScaleTop(selection, policy);
    chart = described(chart, selection, policy.name, ordersOf(chart));
    if (map.hexagons.empty())
        chart.noData = Tr::tr("The orders have no coordinates.");
    return {chart, [areas](cube::Filter& filter, const charts::Marks& marks) {
                std::set<std::string> chosen;
                for (const int hexagon : marks.categories)
                    chosen.insert(areas[hexagon].begin(), areas[hexagon].end());
                filter.choose(cube::areaFacet, chosen);
            }};
}

LinkedChart areasChart(const Selection& selection, const Policy& policy)
{
    const Evidence& evidence = selection.evidence();
    Chart chart = byPlace(selection, {.type = Chart::Type::Table,
                                      .title = Tr::tr("Areas, by mismatch times orders"),
                                      .categoryTitle = Tr::tr("Area")});
    std::vector<std::string> labels;
    for (const auto& [area, balance, isChosen] : areaBalances(selection, policy)) {
        addPlace(chart, selection, evidence.areaName(area), balance);
        labels.push_back(evidence.areas[area]);
        if (!selection.scope().places.empty())
            chart.chosen.push_back(isChosen);
    }
    chart = described(chart, selection, policy.name, ordersOf(chart));
    if (evidence.areas.empty())
        chart.noData = Tr::tr("The orders have no areas.");
    return pickingLabels(chart, cube::areaFacet, labels);
}

} // namespace

LinkedChart chartOf(View view, const Comparison& comparison, const Policy& drilled)
{
    const Selection& selection = *comparison.selection;
    switch (view) {
    case View::Kld:
        return pickingPeriods(selection, kldChart(comparison));
    case View::Gaps:
        return pickingPeriods(selection, gapsChart(selection, drilled));
    case View::Needs:
        return pickingLabels(needsChart(selection, drilled), cube::needFacet, selection.evidence().needs);
    case View::Map:
        return mismatchMap(selection, drilled);
    default:
        return areasChart(selection, drilled);
    }
}

Chart slotsChart(const Evidence& evidence, const FinalLists& lists)
{
    Chart chart = byNeed(evidence, {.title = Tr::tr("Slots by need"),
                                    .subtitle = Tr::tr("Final lists: %1").arg(countText(lists.lists)),
                                    .valueTitle = Tr::tr("Share of slots (%)")});
    chart.series = {shareSeries(Tr::tr("By score alone"), noModelColour, lists.slotsByScore),
                    shareSeries(Tr::tr("By quota"), modelColour, lists.slotsGiven)};
    if (lists.lists == 0)
        chart.noData = Tr::tr("This user has no candidates.");
    return chart;
}

LinkedChart guessChart(const Selection& selection, const GuessReplay& replay)
{
    const Evidence& evidence = selection.evidence();
    const double orders = replay.plain.whole.orders();
    Chart chart = byNeed(evidence, {.title = Tr::tr("Guess-you-like by need"), .valueTitle = Tr::tr("Share (%)")});
    chart.series = {shareSeries(Tr::tr("Real orders"), realColour, replay.plain.whole.real, orders),
                    shareSeries(Tr::tr("Quota"), modelColour, replay.plain.whole.quota, orders),
                    shareSeries(Tr::tr("Boosted quota"), otherColours.front(), replay.boosted.whole.quota, orders)};
    chart.chosen = selection.scope().needs;
    return pickingLabels(described(chart, selection, Tr::tr("Estimated by replay"), orders), cube::needFacet,
                         evidence.needs);
}

LinkedChart popUpChart(const Selection& selection, std::span<const PopUpReplay> replays)
{
    Chart chart = byPeriod(selection, {.title = Tr::tr("Hit rate per period"),
                                       .subtitle = Tr::tr("Estimated by replay on the test orders"),
                                       .valueTitle = Tr::tr("Hit rate (%)")});
    const std::array<charts::Rgb, popUps.size()> colours{noModelColour, modelColour, otherColours.front()};
    for (const PopUpReplay& replay : replays) {
        Series& series = chart.series.emplace_back(Series{popUpTitle(replay.popUp), colours.at(chart.series.size())});
        std::ranges::transform(replay.hitsByPeriod, replay.shownByPeriod, std::back_inserter(series.values),
                               std::divides());
        series.counts = replay.shownByPeriod;
    }
    return pickingPeriods(selection, chart);
}

Chart liftChart(const AbReport& report, const QString& metricKey)
{
    Chart chart{.subtitle = Tr::tr("Against %1, with 95% intervals").arg(inQuotes(report.control)),
                .categoryTitle = Tr::tr("Need"),
                .valueTitle = Tr::tr("Lift (%)"),
                .isHorizontal = true};
    for (const AbResult& result : report.results) {
        if (result.metric.key != metricKey)
            continue;
        auto series = std::ranges::find(chart.series, result.bucket, &Series::name);
        if (series == chart.series.end())
            series = chart.series.insert(series,
                                         {result.bucket, otherColours.at(chart.series.size() % otherColours.size())});
        if (series == chart.series.begin())
            chart.categories += result.need.isEmpty() ? Tr::tr("All needs") : result.need;
        chart.title = Tr::tr("Lift: %1").arg(result.metric.title);
        series->values.push_back(result.lift.value);
        series->lows.push_back(result.lift.low);
        series->highs.push_back(result.lift.high);
    }
    if (chart.series.size() == 1)
        chart.series.front().colour = modelColour;
    return chart;
}

} // namespace lifelens::quotas
