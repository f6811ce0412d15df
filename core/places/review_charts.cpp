#include "core/places/review_charts.h"

#include "core/places/population_curve.h"
#include "core/text.h"

#include <ranges>
#include <unordered_map>

namespace lifelens::places {
namespace {

constexpr int percentSteps = 100;

QStringList percentNames()
{
    QStringList names;
    for (int step = 0; step <= percentSteps; ++step)
        names += percentText(static_cast<double>(step) / percentSteps, 0);
    return names;
}

Curve::const_iterator cutAtRecall(const Curve& curve, int step)
{
    return std::ranges::partition_point(
        curve, [&](const Cut& each) { return percentSteps * each.closed < step * curve.back().closed; });
}

/// `shareAt` says where a threshold lies along the chart, from 0 to 1.
std::vector<charts::Marker> thresholdMarkers(const Thresholds& thresholds, const std::function<double(double)>& shareAt)
{
    std::vector<charts::Marker> markers;
    for (const auto& [band, threshold] :
         {std::pair(Band::Review, thresholds.review), std::pair(Band::Expired, thresholds.expired)}) {
        if (threshold > 1)
            continue;
        const auto step = static_cast<int>(std::lround(percentSteps * shareAt(threshold)));
        markers.push_back({step, step, bandTitle(band), bandColour(band)});
    }
    return markers;
}

} // namespace

charts::Rgb bandColour(Band band)
{
    constexpr std::array<charts::Rgb, bandNames.size()> colours{0xd1432b, 0xd98a00, 0x1a9160};
    return colours.at(static_cast<int>(band));
}

QString formatStandingCheck(const Ranking& ranking, const Ranking::Entry& entry, const DecisionLog& log)
{
    if (ranking.assignBand(entry, {}, log).source != BandSource::Check)
        return {};
    return entry.check.isClosed ? Tr::tr("Checked: closed") : Tr::tr("Checked: open");
}

charts::Chart pickMap(const Ranking& ranking, std::span<const Pick> picks, const std::set<Hexagon>& chosen)
{
    charts::Chart chart{.type = charts::Chart::Type::Map,
                        .title = Tr::tr("Where the places are"),
                        .valueTitle = Tr::tr("Places"),
                        .unit = charts::Unit::Count,
                        .series = {{Tr::tr("Places"), charts::accentColour}}};
    std::unordered_map<Hexagon, double> counts;
    double south = 90;
    double north = -90;
    for (const Pick pick : picks) {
        if (const Ranking::Entry& entry = ranking[pick.rank]; entry.cell) {
            ++counts[entry.cell];
            south = std::min(south, entry.position.latitude);
            north = std::max(north, entry.position.latitude);
        }
    }
    if (counts.empty())
        chart.noData = Tr::tr("No place here has a position.");

    // The map is small, so it has room for only some rows of hexagons.
    constexpr double kilometresPerDegree = 111;
    constexpr double edgesDown = 60;
    int resolution = Ranking::cellResolution;
    while (resolution > 0 && edgesDown * edgeKilometres(resolution) < (north - south) * kilometresPerDegree)
        --resolution;
    resolution = chosen.empty() ? resolution : resolutionOf(*chosen.begin());
    std::map<Hexagon, double> cells;
    for (const auto& [cell, count] : counts)
        cells[parentOf(cell, resolution)] += count;
    for (const auto& [cell, count] : cells) {
        chart.hexagons.push_back(cell);
        chart.categories +=
            QString("%1, %2").arg(centreOf(cell).latitude, 0, 'f', 3).arg(centreOf(cell).longitude, 0, 'f', 3);
        chart.series.front().values.push_back(count);
        chart.scaleTop = std::max(chart.scaleTop, charts::roundTop(count));
        if (!chosen.empty())
            chart.chosen.push_back(chosen.contains(cell));
    }
    return chart;
}

charts::Chart categoriesChart(const Ranking& ranking, std::span<const Pick> picks, const Selection& selection)
{
    constexpr std::size_t mostBars = 10;
    charts::Chart chart{.title = Tr::tr("Places by category"),
                        .subtitle = selection.describe(),
                        .categoryTitle = Tr::tr("Category"),
                        .valueTitle = Tr::tr("Places"),
                        .unit = charts::Unit::Count,
                        .series = {{Tr::tr("Places"), charts::accentColour}},
                        .isHorizontal = true};
    for (const auto& [category, count] : commonestCategories(
             picks | std::views::transform([&](Pick pick) { return ranking[pick.rank].category; }), mostBars)) {
        chart.categories += toQString(category);
        chart.series.front().values.push_back(static_cast<double>(count));
    }
    if (chart.categories.isEmpty())
        chart.noData = Tr::tr("No place here has a category.");
    return chart;
}

charts::Sheet picksSheet(const Ranking& ranking, const DecisionLog& log, std::span<const Pick> picks,
                         const Selection& selection)
{
    constexpr std::size_t mostRows = 15;
    charts::Sheet sheet{
        Tr::tr("Places to look at first"),
        Tr::tr("%1 · places: %2").arg(selection.describe(), countText(std::ssize(picks))),
        {{Tr::tr("Place"), Tr::tr("Category"), Tr::tr("Probability"), Tr::tr("Last active"), Tr::tr("Decision")}}};
    for (const Pick pick : picks | std::views::filter(std::not_fn(&Pick::isAudit)) | std::views::take(mostRows)) {
        const Ranking::Entry& entry = ranking[pick.rank];
        const Decision* decision = ranking.standing(entry, log);
        sheet.rows.push_back({toQString(entry.title()),
                              toQString(entry.category),
                              {entry.probability, charts::Unit::Share},
                              entry.lastActive == noMonth ? QString() : monthName(dayOf(startOf(entry.lastActive))),
                              decision ? decision->title() : formatStandingCheck(ranking, entry, log)});
    }
    if (picks.empty())
        sheet.noData = Tr::tr("No place is in this list.");
    sheet.dropEmptyColumns();
    return sheet;
}

charts::Sheet bandsSheet(std::span<const float> sorted, const Curve& curve, const Thresholds& thresholds)
{
    charts::Sheet sheet{
        Tr::tr("Places by band"),
        Tr::tr("The places are those that nobody has checked or decided. The shares, which are precision "
               "and recall, are of the held-out places."),
        {{Tr::tr("Band"), Tr::tr("Places"), Tr::tr("Had closed"), Tr::tr("Share of closures")}}};
    const auto share = [](double part, double whole) {
        return whole > 0 ? charts::Cell(part / whole, charts::Unit::Share) : charts::Cell("–");
    };
    const auto counts = countBands(sorted, thresholds);
    const std::array starts{thresholds.expired, thresholds.review, 0.0};
    Cut above;
    for (std::size_t band = 0; band < starts.size(); ++band) {
        const Cut cut = cutAt(curve, starts.at(band));
        sheet.rows.push_back({bandTitle(static_cast<Band>(band)),
                              {static_cast<double>(counts.at(band)), charts::Unit::Count},
                              share(cut.closed - above.closed, cut.flagged() - above.flagged()),
                              share(cut.closed - above.closed, cutAt(curve, 0).closed)});
        above = cut;
    }
    return sheet;
}

double thresholdAtRecall(const Curve& curve, int category)
{
    return cutAtRecall(curve, category)->threshold;
}

charts::Chart precisionRecallChart(const Curve& curve, const Thresholds& thresholds)
{
    charts::Chart chart{.type = charts::Chart::Type::Lines,
                        .title = Tr::tr("Precision and recall"),
                        .categoryTitle = Tr::tr("Recall"),
                        .valueTitle = Tr::tr("Precision"),
                        .categories = percentNames(),
                        .series = {{Tr::tr("Precision"), charts::accentColour},
                                   {Tr::tr("95% lower bound for unchecked places"), charts::plainColour}}};
    if (curve.empty())
        chart.noData = Tr::tr("Measuring takes ten closed places and ten open ones, from checks or audits.");
    else
        chart.subtitle =
            Tr::tr("Held-out places: %1, of which %2 had closed")
                .arg(countText(std::llround(curve.back().flagged())), countText(std::llround(curve.back().closed)));
    for (int step = 0; step <= percentSteps; ++step) {
        const auto cut = cutAtRecall(curve, step);
        const bool isThere = step > 0 && cut != curve.end();
        chart.series[0].values.push_back(isThere ? cut->precision() : tables::noNumber);
        chart.series[1].values.push_back(isThere ? computePrecisionBound(*cut) : tables::noNumber);
    }
    if (!curve.empty())
        chart.markers = thresholdMarkers(
            thresholds, [&](double threshold) { return cutAt(curve, threshold).closed / curve.back().closed; });
    return chart;
}

charts::Chart workloadChart(std::span<const float> sorted, const Thresholds& thresholds)
{
    charts::Chart chart{.type = charts::Chart::Type::Lines,
                        .title = Tr::tr("Workload"),
                        .subtitle =
                            Tr::tr("Places that nobody has checked or decided: %1").arg(countText(std::ssize(sorted))),
                        .categoryTitle = Tr::tr("Probability"),
                        .valueTitle = Tr::tr("Places at or above it"),
                        .unit = charts::Unit::Count,
                        .categories = percentNames(),
                        // All places are at or above zero, which would flatten the rest.
                        .series = {{Tr::tr("Places"), charts::accentColour, {tables::noNumber}}},
                        .markers = thresholdMarkers(thresholds, std::identity())};
    for (int step = 1; step <= percentSteps; ++step) {
        const auto first = std::ranges::lower_bound(sorted, static_cast<double>(step) / percentSteps);
        chart.series.front().values.push_back(static_cast<double>(sorted.end() - first));
    }
    return chart;
}

} // namespace lifelens::places
