#include "core/browse/table_charts.h"

#include "core/charts/time_axis.h"
#include "core/text.h"
#include "core/validation/date_range.h"

#include <ranges>

namespace lifelens::browse {
namespace {

using charts::Chart;

Chart countChart(const QString& title, const QString& categoryTitle)
{
    Chart chart{Chart::Type::Stacks, title, {}, categoryTitle, Tr::tr("Rows"), charts::Unit::Count};
    chart.series = {{chart.valueTitle, charts::accentColour}};
    return chart;
}

QString gapsText(const tables::Profile& profile)
{
    constexpr std::size_t mostNamed = 3;
    constexpr std::chrono::days oneDay(1);
    std::vector<std::pair<Day, Day>> gaps;
    Day expected = profile.rowsByDay.begin()->first;
    for (const Day day : profile.rowsByDay | std::views::keys) {
        if (day > expected)
            gaps.emplace_back(expected, day - oneDay);
        expected = day + oneDay;
    }
    if (gaps.empty())
        return Tr::tr("Every day has rows.");
    std::ranges::stable_sort(gaps, std::greater(), [](const auto& gap) { return gap.second - gap.first; });
    QStringList longest;
    for (const auto& [first, last] : gaps | std::views::take(mostNamed)) {
        const QString start = timeText(first, Precision::Day);
        longest += first == last ? start : Tr::tr("%1 to %2").arg(start, timeText(last, Precision::Day));
    }
    return (gaps.size() > mostNamed ? Tr::tr("Days with no rows: %1. The longest gaps: %2.")
                                    : Tr::tr("Days with no rows: %1 (%2)."))
        .arg(countText(profile.daysWithoutRows()), longest.join(", "));
}

} // namespace

Chart rowsPerDay(tables::Profile profile)
{
    const validation::DateRange range = validation::findDateRange(profile.rowsByDay);
    std::erase_if(profile.rowsByDay, [&](const auto& entry) { return !range.contains(entry.first); });
    constexpr int mostBars = 900;
    Chart chart = countChart(Tr::tr("Rows over time"), {});
    if (profile.rowsByDay.empty()) {
        chart.noData = Tr::tr("This table has no dates.");
        return chart;
    }
    const charts::TimeAxis axis(profile.rowsByDay.begin()->first, profile.rowsByDay.rbegin()->first, mostBars);
    chart.subtitle = gapsText(profile);
    if (range.strayRowCount > 0)
        chart.subtitle =
            Tr::tr("Rows with a stray date, such as %1, are not drawn: %2. %3")
                .arg(timeText(range.farthestStrayDay, Precision::Day), countText(range.strayRowCount), chart.subtitle);
    chart.categoryTitle = axis.title();
    chart.categories = axis.names();
    std::vector<double>& values = chart.series.front().values;
    values.assign(axis.names().size(), tables::noNumber);
    for (const auto& [day, rows] : profile.rowsByDay) {
        double& value = values[axis.stepOf(day)];
        value = (std::isnan(value) ? 0 : value) + static_cast<double>(rows);
    }
    return chart;
}

Chart rowsPerHour(const tables::Profile& profile)
{
    Chart chart = countChart(Tr::tr("Rows by hour"), Tr::tr("Hour"));
    if (!profile.hasHours)
        chart.noData = Tr::tr("These rows have no times of day.");
    for (int hour = 0; hour < hoursPerDay; ++hour) {
        chart.categories += QString::number(hour);
        chart.series.front().values.push_back(static_cast<double>(profile.rowsByHour.at(hour)));
    }
    return chart;
}

Chart missingValues(const tables::Table& table)
{
    tables::Profile profile = table.profile();
    Chart chart{
        Chart::Type::Table, Tr::tr("Missing values"), {}, Tr::tr("Column"), Tr::tr("Share of rows with no value")};
    chart.isHorizontal = true;
    chart.series = {{chart.valueTitle, charts::accentColour}};
    std::vector<tables::Field> fields = table.fields;
    std::ranges::stable_sort(fields, {}, [&](const tables::Field& field) { return profile.filled[field.name]; });
    for (const tables::Field& field : fields) {
        chart.categories += toQString(field.name);
        chart.series.front().values.push_back(1 - static_cast<double>(profile.filled[field.name]) /
                                                      static_cast<double>(profile.rows));
    }
    return chart;
}

} // namespace lifelens::browse
