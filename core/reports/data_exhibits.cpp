#include "core/browse/table_charts.h"
#include "core/reports/exhibits.h"
#include "core/reports/library.h"

namespace lifelens::reports {

std::vector<ExhibitType> dataExhibits()
{
    const auto type = [](const char* name, const QString& help, charts::Chart (*chartOf)(const tables::Table&)) {
        return ExhibitType{name,
                           {},
                           ExhibitType::Scope::Dataset,
                           help,
                           {"table"},
                           [chartOf](Library& library, const Recipe& recipe) -> Exhibit {
                               const QString kind =
                                   recipe.choice("table").isEmpty() ? "events" : recipe.choice("table");
                               charts::Chart chart = chartOf(library.dataset(recipe).requireTable(kind.toStdString()));
                               chart.title = Tr::tr("%1: %2").arg(kind, chart.title);
                               return chart;
                           }};
    };
    return {type("data-days", Tr::tr("A gap is a day with no rows at all."),
                 [](const tables::Table& table) { return browse::rowsPerDay(table.profile()); }),
            type("data-hours", Tr::tr("A peak at night suggests that the times are in another zone."),
                 [](const tables::Table& table) { return browse::rowsPerHour(table.profile()); }),
            type("data-missing", Tr::tr("The share of the rows that leave each column empty."), browse::missingValues)};
}

} // namespace lifelens::reports
