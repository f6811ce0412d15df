#include "core/stages/population_charts.h"

#include "core/text.h"

#include <ranges>

namespace lifelens::stages {
namespace {

using charts::Chart;
using charts::Series;

/// From `first`, which may be noStage.
QStringList stageNames(const Results& results, Stage first = 0)
{
    QStringList names;
    for (Stage stage = first; stage < results.stages().size(); ++stage)
        names += results.nameOf(stage);
    return names;
}

/// Writes each count in its cell, and ends the scale at the largest.
void showCounts(Chart& chart)
{
    double top = 0;
    for (Series& series : chart.series) {
        for (const double count : series.values) {
            series.notes += count > 0 ? valueText(count, charts::Unit::Count) : QString();
            top = count > top ? count : top;
        }
    }
    chart.scaleTop = charts::roundTop(top);
}

QString whyUnmeasured(const Results& results, const Scorecard::Counts& cases)
{
    if (!cases.empty())
        return {};
    return results.run.details["labels"] == "keywords"
               ? Tr::tr("This run is unvalidated: it learned from keywords alone. Import births to measure it.")
               : Tr::tr("This run is unvalidated: too few households have births to spare any for testing.");
}

/// A series for each model, and a category for each value of `categoryOf`.
Chart qualityChart(const Results& results, const Scorecard::Counts& cases, Measure measure,
                   const QStringList& categories, const std::function<std::size_t(const Scorecard::Case&)>& categoryOf)
{
    constexpr std::array<charts::Rgb, allMethods.size()> colours{charts::accentColour, 0xe76300, charts::plainColour};
    Chart chart{.subtitle = Tr::tr("Test households, in the months in which they did something"),
                .valueTitle = measureTitles().at(static_cast<int>(measure)),
                .categories = categories,
                .noData = whyUnmeasured(results, cases),
                .countTitle = Tr::tr("Household months")};
    std::vector<Scorecard::Counts> byCategory(categories.size());
    for (const auto& counted : cases)
        byCategory.at(categoryOf(counted.first)).insert(counted);
    for (const Method method : allMethods) {
        Series series{methodName(method), colours.at(static_cast<std::size_t>(method))};
        for (const Scorecard::Counts& some : byCategory) {
            const Quality quality = qualityOf(some, [&](const Scorecard::Case& each) { return each.method == method; });
            series.values.push_back(
                std::array{quality.accuracy, quality.precision, quality.recall}.at(static_cast<std::size_t>(measure)));
            series.counts.push_back(quality.months);
        }
        chart.series.push_back(std::move(series));
    }
    return chart;
}

} // namespace

QStringList monthNames(MonthRange months)
{
    QStringList names;
    for (Month month = months.first; month <= months.last; ++month)
        names += monthText(month);
    return names;
}

Chart stagesByMonth(const Results& results, const Flows& flows, Month marked)
{
    Chart chart{.type = Chart::Type::Stacks,
                .title = Tr::tr("Stages by month"),
                .categoryTitle = Tr::tr("Month"),
                .valueTitle = Tr::tr("Known households"),
                .unit = charts::Unit::Count,
                .categories = monthNames(results.months),
                .marked = marked - results.months.first};
    for (Stage stage = 0; stage < results.stages().size(); ++stage)
        chart.series.push_back(
            {results.nameOf(stage), charts::seriesColour(stage), std::vector<double>(results.months.size())});
    std::int64_t all = 0;
    std::int64_t known = 0;
    for (const auto& [flow, households] : flows) {
        if (flow.to != noStage)
            chart.series[flow.to].values[flow.month - results.months.first] += static_cast<double>(households);
        all += flow.month == marked ? households : 0;
        known += flow.month == marked && flow.to != noStage ? households : 0;
    }
    chart.subtitle = Tr::tr("In %1, %2 of %3 households are known to have a child")
                         .arg(monthText(marked), countText(known), countText(all));
    if (const qint64 declaredCount = results.run.details["declared_households"].toInteger();
        declaredCount > 0 && marked == results.months.last)
        chart.subtitle = Tr::tr("%1, %2 of them by a declared birthday").arg(chart.subtitle, countText(declaredCount));
    if (std::ranges::all_of(flows | std::views::keys, [](const Flow& flow) { return flow.to == noStage; }))
        chart.noData = Tr::tr("No household had child-related events in three months of twelve, so none is known.");
    return chart;
}

Chart flowsChart(const Results& results, const Flows& flows, Month month)
{
    Chart chart{.type = Chart::Type::Heat,
                .title = Tr::tr("Flows from %1 to %2").arg(monthText(month - 1), monthText(month)),
                .categoryTitle = Tr::tr("To"),
                .valueTitle = Tr::tr("Households, from each row's stage"),
                .unit = charts::Unit::Count,
                .categories = stageNames(results, noStage)};
    for (Stage from = noStage; from < results.stages().size(); ++from)
        chart.series.push_back({results.nameOf(from),
                                from == noStage ? charts::plainColour : charts::seriesColour(from),
                                std::vector<double>(chart.categories.size())});
    for (const auto& [flow, households] : flows) {
        if (flow.month == month)
            chart.series[flow.from + 1].values[flow.to + 1] = static_cast<double>(households);
    }
    // Those who stay unknown are most shoppers, and would drown the rest.
    chart.series.front().values.front() = tables::noNumber;
    showCounts(chart);
    return chart;
}

Chart entrantsChart(const Results& results, const Segment& segment, std::span<const Member> members)
{
    Chart chart{.title = Tr::tr("Entering a stage in %1").arg(monthText(segment.month)),
                .subtitle = Tr::tr("With a probability of %1 or more").arg(percentText(segment.threshold, 0)),
                .categoryTitle = Tr::tr("Stage"),
                .valueTitle = Tr::tr("Households"),
                .unit = charts::Unit::Count,
                .categories = stageNames(results),
                .isHorizontal = true};
    Series counts{chart.valueTitle, charts::accentColour, std::vector<double>(results.stages().size())};
    for (const Member& member : members)
        ++counts.values[member.stage];
    chart.series = {counts};
    if (members.empty())
        chart.noData = Tr::tr("No household is that likely to enter a stage.");
    return chart;
}

QStringList measureTitles()
{
    return {Tr::tr("Accuracy"), Tr::tr("Macro precision"), Tr::tr("Macro recall")};
}

Chart qualityByMonth(const Results& results, const Scorecard::Counts& cases, Measure measure)
{
    Chart chart = qualityChart(results, cases, measure, monthNames(results.months),
                               [&](const Scorecard::Case& each) { return each.month - results.months.first; });
    chart.type = Chart::Type::Lines;
    chart.title = Tr::tr("%1 by month").arg(chart.valueTitle);
    chart.categoryTitle = Tr::tr("Month");
    return chart;
}

Chart qualityByBusyness(const Results& results, const Scorecard::Counts& cases, Measure measure)
{
    QStringList names;
    for (std::size_t busyness = 0; busyness < busynessFloors.size(); ++busyness)
        names += toQString(busynessName(busyness));
    Chart chart = qualityChart(results, cases, measure, names, &Scorecard::Case::busyness);
    chart.title = Tr::tr("%1 by how busy the month was").arg(chart.valueTitle);
    chart.categoryTitle = Tr::tr("Events in the month");
    return chart;
}

Chart confusionChart(const Results& results, const Scorecard::Counts& cases)
{
    Chart chart{.type = Chart::Type::Heat,
                .title = Tr::tr("Truth against answer, %1").arg(results.run.model),
                .categoryTitle = Tr::tr("Answer"),
                .valueTitle = Tr::tr("Test months, with each row's true stage"),
                .unit = charts::Unit::Count,
                .categories = stageNames(results),
                .noData = whyUnmeasured(results, cases)};
    for (Stage truth = 0; truth < results.stages().size(); ++truth)
        chart.series.push_back(
            {results.nameOf(truth), charts::seriesColour(truth), std::vector<double>(results.stages().size())});
    for (const auto& [each, months] : cases) {
        if (each.method == results.method)
            chart.series[each.truth].values[each.answer] += static_cast<double>(months);
    }
    showCounts(chart);
    return chart;
}

} // namespace lifelens::stages
