#include "core/cube/filter.h"

#include "core/error.h"
#include "core/json.h"
#include "core/needs/predictions.h"
#include "core/terms.h"
#include "core/text.h"

#include <QDate>

#include <ranges>

namespace lifelens::cube {
namespace {

/// Neighbours join up: 1–3, 7.
QString runsText(const std::set<int>& values, const std::function<QString(int)>& nameOf)
{
    QStringList runs;
    for (const int first : values) {
        if (values.contains(first - 1))
            continue;
        int last = first;
        while (values.contains(last + 1))
            ++last;
        runs += last == first ? nameOf(first) : nameOf(first) + u'–' + nameOf(last);
    }
    return runs.join(", ");
}

/// "3" or "3-5", counted from `lowest`; a range may wrap, as 22-2 does.
void addRun(std::set<int>& values, const QString& text, int lowest, int count)
{
    const auto numberAt = [&](int section) {
        bool isNumber = false;
        const int number = text.section(u'-', section, section).toInt(&isNumber) - lowest;
        if (!isNumber || number < 0 || number >= count || text.count(u'-') > 1)
            refuse(Tr::tr("%1 is not a number, or a range of numbers, from %2 to %3.")
                       .arg(inQuotes(text), QString::number(lowest), QString::number(lowest + count - 1)));
        return number;
    };
    const int last = numberAt(-1);
    for (int value = numberAt(0); value != last; value = (value + 1) % count)
        values.insert(value);
    values.insert(last);
}

DateRange datesOf(const QString& text)
{
    const QDate first = QDate::fromString(text.section("..", 0, 0), Qt::ISODate);
    const QDate last = QDate::fromString(text.section("..", -1), Qt::ISODate);
    if (!first.isValid() || !last.isValid() || last < first)
        refuse(Tr::tr("%1 is not a date, or a range such as 2024-01-01..2024-01-31.").arg(inQuotes(text)));
    return {toDay(first), toDay(last)};
}

QString dayText(Day day)
{
    return timeText(day, Precision::Day);
}

} // namespace

bool Filter::keepsHexagon(Hexagon cell) const
{
    if (hexagons.empty() || cell == 0)
        return hexagons.empty();
    // A hexagon's number starts with its resolution, so the set is in that order.
    const int finest = resolutionOf(*hexagons.rbegin());
    for (int resolution = resolutionOf(*hexagons.begin()); resolution <= finest; ++resolution) {
        if (hexagons.contains(parentOf(cell, resolution)))
            return true;
    }
    return false;
}

bool Filter::keepsLabel(const std::string& facet, const std::string& label) const
{
    const auto chosen = labels.find(facet);
    return chosen == labels.end() || chosen->second.contains(label);
}

void Filter::choose(const std::string& facet, std::set<std::string> chosen)
{
    if (chosen.empty())
        labels.erase(facet);
    else
        labels[facet] = std::move(chosen);
}

void Filter::lift(const std::string& facet)
{
    if (facet == dateFacet)
        dates.reset();
    else if (facet == hourFacet)
        hours.clear();
    else if (facet == weekdayFacet)
        weekdays.clear();
    else if (facet == hexagonFacet)
        hexagons.clear();
    else
        labels.erase(facet);
}

void Filter::add(const QString& condition)
{
    if (!condition.contains(u'='))
        refuse(Tr::tr("%1 is not of the form FACET=VALUE.").arg(inQuotes(condition)));
    const std::string facet = condition.section(u'=', 0, 0).trimmed().toStdString();
    const QString value = condition.section(u'=', 1).trimmed();
    if (facet == dateFacet) {
        dates = datesOf(value);
    } else if (facet == hourFacet) {
        addRun(hours, value, 0, hoursPerDay);
    } else if (facet == weekdayFacet) {
        addRun(weekdays, value, 1, daysPerWeek);
    } else if (facet == hexagonFacet) {
        const Hexagon cell = hexagonNamed(value.toStdString());
        if (cell == 0)
            refuse(Tr::tr("%1 is not an H3 hexagon.").arg(inQuotes(value)));
        hexagons.insert(cell);
    } else {
        labels[facet].insert(value.toStdString());
    }
}

std::vector<std::string> Filter::facets() const
{
    std::vector<std::string> names;
    for (const auto& [name, isSet] :
         {std::pair(dateFacet, dates.has_value()), std::pair(hourFacet, !hours.empty()),
          std::pair(weekdayFacet, !weekdays.empty()), std::pair(hexagonFacet, !hexagons.empty())}) {
        if (isSet)
            names.emplace_back(name);
    }
    for (const auto& [name, chosen] : labels)
        names.push_back(name);
    return names;
}

QString Filter::describe(const std::string& facet) const
{
    constexpr std::size_t mostNamed = 3;
    QString values;
    if (facet == dateFacet) {
        values = dates->first == dates->last ? dayText(dates->first)
                                             : Tr::tr("%1 to %2").arg(dayText(dates->first), dayText(dates->last));
    } else if (facet == hourFacet) {
        values = runsText(hours, [](int hour) { return QString::number(hour); });
    } else if (facet == weekdayFacet) {
        values = runsText(weekdays, weekdayName);
    } else if (facet == hexagonFacet) {
        values = hexagons.size() == 1 ? labelText(areaFacet, hexagonName(*hexagons.begin()))
                                      : Tr::tr("%1 hexagons").arg(countText(std::ssize(hexagons)));
    } else if (const auto& chosen = labels.at(facet); chosen.size() > mostNamed) {
        values = Tr::tr("%1 and %2 more").arg(labelText(facet, *chosen.begin()), countText(std::ssize(chosen) - 1));
    } else {
        for (const std::string& label : chosen)
            values += (values.isEmpty() ? "" : ", ") + labelText(facet, label);
    }
    return Tr::tr("%1: %2").arg(facetTitle(facet), values);
}

QString Filter::describe() const
{
    QStringList conditions;
    for (const std::string& facet : facets())
        conditions += describe(facet);
    return conditions.join("; ");
}

QJsonObject Filter::toJson() const
{
    QJsonObject chosen;
    for (const auto& [facet, values] : labels)
        chosen[toQString(facet)] = jsonArray(values);
    return {{"dates", dates ? dayText(dates->first) + ".." + dayText(dates->last) : QString()},
            {"hours", jsonArray(hours)},
            {"weekdays", jsonArray(weekdays)},
            {"hexagons", jsonArray(hexagons | std::views::transform(hexagonName))},
            {"labels", chosen}};
}

Filter Filter::fromJson(const QJsonObject& json)
{
    Filter filter;
    if (const QString dates = json["dates"].toString(); !dates.isEmpty())
        filter.dates = datesOf(dates);
    for (const auto hour : json["hours"].toArray())
        filter.hours.insert(hour.toInt());
    for (const auto weekday : json["weekdays"].toArray())
        filter.weekdays.insert(weekday.toInt());
    for (const std::string& name : jsonStrings(json["hexagons"]))
        filter.hexagons.insert(hexagonNamed(name));
    const QJsonObject chosen = json["labels"].toObject();
    for (const QString& facet : chosen.keys()) {
        const std::vector<std::string> values = jsonStrings(chosen[facet]);
        filter.choose(facet.toStdString(), {values.begin(), values.end()});
    }
    return filter;
}

QString facetTitle(const std::string& facet)
{
    const std::map<std::string, QString> titles{
        {dateFacet, Tr::tr("Date")},         {hourFacet, Tr::tr("Hour")},    {weekdayFacet, Tr::tr("Weekday")},
        {hexagonFacet, Tr::tr("Map")},       {areaFacet, Tr::tr("Area")},    {needFacet, Tr::tr("Need")},
        {"day_kind", Tr::tr("Kind of day")}, {"weather", Tr::tr("Weather")}, {"way", Tr::tr("Way")}};
    if (facet.starts_with(needs::profilePrefix))
        return termText(toQString(facet.substr(needs::profilePrefix.size())));
    return titles.contains(facet) ? titles.at(facet) : toQString(facet);
}

QString labelText(const std::string& facet, const std::string& label)
{
    if (label.empty())
        return Tr::tr("unknown");
    if (facet == "day_kind" || facet == "way")
        return termText(toQString(label));
    const Hexagon cell = facet == areaFacet ? hexagonNamed(label) : 0;
    if (cell == 0)
        return toQString(label);
    const Coordinates centre = centreOf(cell);
    const int decimals = resolutionOf(cell) > 6 ? 3 : 2;
    const auto degrees = [&](double value) { return QString::number(std::abs(value), 'f', decimals); };
    return (centre.latitude < 0 ? Tr::tr("%1°S") : Tr::tr("%1°N")).arg(degrees(centre.latitude)) + u' ' +
           (centre.longitude < 0 ? Tr::tr("%1°W") : Tr::tr("%1°E")).arg(degrees(centre.longitude));
}

QString weekdayName(int weekday)
{
    return QLocale().dayName(weekday + 1, QLocale::ShortFormat);
}

std::vector<std::string> columnsOf(const Filter& filter)
{
    std::vector<std::string> columns = filter.facets();
    std::erase_if(columns, [](const std::string& facet) {
        return facet == dateFacet || facet == hourFacet || facet == weekdayFacet || facet == needFacet;
    });
    columns.emplace_back("time");
    return columns;
}

std::vector<std::uint32_t> keptRows(const tables::Frame& scenes, const Filter& filter)
{
    std::vector<std::uint32_t> rows(scenes.rows());
    std::iota(rows.begin(), rows.end(), 0);
    for (const std::string& column : columnsOf(filter)) {
        if (column == "time")
            continue;
        const auto keeps = [&](const std::string& word) {
            return column == hexagonFacet ? filter.keepsHexagon(hexagonNamed(word)) : filter.keepsLabel(column, word);
        };
        const auto* texts = scenes.values<tables::Texts>(column);
        std::vector<char> isKept{static_cast<char>(keeps({}))};
        if (texts)
            std::ranges::transform(texts->words, std::back_inserter(isKept), keeps);
        std::erase_if(rows, [&](std::uint32_t row) { return isKept[texts ? texts->codes[row] + 1 : 0] == 0; });
    }
    if (filter.dates || !filter.hours.empty() || !filter.weekdays.empty()) {
        const tables::Times& times = *scenes.values<tables::Times>("time");
        std::erase_if(rows, [&](std::uint32_t row) {
            const Day day = dayOf(times[row]);
            return !filter.keepsDay(day) || !filter.keepsWeekday(weekdayOf(day)) ||
                   !filter.keepsHour(hourOf(times[row]));
        });
    }
    return rows;
}

} // namespace lifelens::cube
