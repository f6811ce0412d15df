#include "core/cube/views.h"
#include "core/needs/event_log.h"
#include "core/needs/run_rules.h"
#include "core/reports/exhibits.h"
#include "core/reports/library.h"
#include "core/text.h"

namespace lifelens::reports {
namespace {

/// With no zoom to go by: the finest at which the hexagons that hold most of the orders are few enough to tell apart.
charts::Chart ordersMap(const cube::Explorer& explorer, const Recipe& recipe)
{
    constexpr std::size_t mostCells = 400;
    constexpr double bulk = 0.9;
    if (const QString chosen = recipe.choice("resolution"); !chosen.isEmpty())
        return chartOf(cube::View::Map, explorer, std::clamp(chosen.toInt(), 0, needs::mapResolution)).chart;
    for (int resolution = needs::mapResolution;; --resolution) {
        charts::Chart chart = chartOf(cube::View::Map, explorer, resolution).chart;
        std::vector<double> orders = chart.series.empty() ? std::vector<double>() : chart.series.front().counts;
        std::ranges::sort(orders, std::greater());
        const auto others = orders.begin() + std::ssize(std::span(orders).first(std::min(orders.size(), mostCells)));
        if (resolution == 0 || std::reduce(orders.begin(), others) >= bulk * std::reduce(orders.begin(), orders.end()))
            return chart;
    }
}

Exhibit rulesSheet(Library& library, const Recipe& recipe)
{
    constexpr std::size_t mostRules = 20;
    charts::Sheet sheet{Tr::tr("Needs that go together"),
                        Tr::tr("Mined from each user's weeks among the training rows"),
                        charts::cellsOf(needs::rulesOf(library.run(recipe)))};
    sheet.rows.resize(std::min(sheet.rows.size(), mostRules + 1));
    sheet.rows.front() = {Tr::tr("In a week with"), Tr::tr("People also order"), Tr::tr("Support"),
                          Tr::tr("Confidence"), Tr::tr("Lift")};
    for (std::vector<charts::Cell>& row : std::span(sheet.rows).subspan(1)) {
        row[2] = {row[2].number, charts::Unit::Share};
        row[3] = {row[3].number, charts::Unit::Share};
        row[4] = {row[4].number, charts::Unit::Number, QLocale().toString(row[4].number, 'f', 2) + u'×'};
    }
    if (sheet.rows.size() == 1)
        sheet.noData = Tr::tr("No two needs go together often enough.");
    return sheet;
}

} // namespace

std::vector<ExhibitType> needsExhibits()
{
    const std::array<QString, cube::viewNames.size()> helps{
        Tr::tr("Each cell is one need at one hour of the day."),
        Tr::tr("Each column is an hour of the day, split among the needs."),
        Tr::tr("Each cell is one hour of one weekday."),
        Tr::tr("Each column is a stretch of time, split among the needs."),
        Tr::tr("Each hexagon sums the orders placed in it; one with few orders is drawn smaller."),
        Tr::tr("Each bar is one of the areas with the most orders, split among the needs."),
        Tr::tr("The areas in order, with the orders that each figure rests on."),
        Tr::tr("Each need over all the orders shown.")};
    std::vector<ExhibitType> types;
    for (std::size_t place = 0; place < helps.size(); ++place) {
        const auto view = static_cast<cube::View>(place);
        types.push_back({cube::viewNames.at(place), "needs", ExhibitType::Scope::Orders, helps.at(place),
                         view == cube::View::Map ? QStringList("resolution") : QStringList(),
                         [view](Library& library, const Recipe& recipe) -> Exhibit {
                             const cube::Explorer& explorer = library.orders(recipe);
                             return view == cube::View::Map ? ordersMap(explorer, recipe)
                                                            : chartOf(view, explorer, needs::mapResolution).chart;
                         }});
    }
    types.push_back({"needs-rules",
                     "needs",
                     ExhibitType::Scope::Run,
                     Tr::tr("Lift is how many times likelier the first need makes the second in the same week."),
                     {},
                     rulesSheet});
    return types;
}

} // namespace lifelens::reports
