#pragma once

#include "core/calendar.h"
#include "core/hexagons.h"
#include "core/tables/frame.h"

#include <QJsonObject>

#include <map>
#include <optional>
#include <set>

namespace lifelens::cube {

/// The facets that are not a stored column of labels, and the columns that code names.
inline constexpr auto dateFacet = "date";
inline constexpr auto hourFacet = "hour";
inline constexpr auto weekdayFacet = "weekday";
inline constexpr auto hexagonFacet = "hexagon";
inline constexpr auto areaFacet = "area";
inline constexpr auto needFacet = "need";

/// Both ends are in it.
struct DateRange {
    Day first;
    Day last;

    bool operator==(const DateRange&) const = default;
};

/// The scenes that the analyst is looking at. A facet with nothing chosen keeps everything.
struct Filter {
    std::optional<DateRange> dates;
    std::set<int> hours;
    /// Monday is 0.
    std::set<int> weekdays;
    /// Of any resolution.
    std::set<Hexagon> hexagons;
    /// By stored column: area, need, way, day_kind, weather or profile_*. An empty label is a missing value. The needs
    /// choose what is shown and drop no scene, since a share needs the other orders too.
    std::map<std::string, std::set<std::string>> labels;

    bool keepsDay(Day day) const { return !dates || (day >= dates->first && day <= dates->last); }
    bool keepsHour(int hour) const { return hours.empty() || hours.contains(hour); }
    bool keepsWeekday(int weekday) const { return weekdays.empty() || weekdays.contains(weekday); }
    bool keepsHexagon(Hexagon cell) const;
    bool keepsLabel(const std::string& facet, const std::string& label) const;

    /// None lifts the facet's condition.
    void choose(const std::string& facet, std::set<std::string> chosen);
    void lift(const std::string& facet);
    /// Adds FACET=VALUE as the command line gives it, such as hour=11-13 or date=2024-01-01..2024-01-31.
    void add(const QString& condition);

    /// The facets that have a condition.
    std::vector<std::string> facets() const;
    /// Such as "Hour: 11–13".
    QString describe(const std::string& facet) const;
    /// All the conditions; empty if there is none.
    QString describe() const;

    QJsonObject toJson() const;
    static Filter fromJson(const QJsonObject& json);

    bool operator==(const Filter&) const = default;
};

QString facetTitle(const std::string& facet);
/// A stored label as people read it. An area that is a hexagon goes by its coordinates.
QString labelText(const std::string& facet, const std::string& label);
QString weekdayName(int weekday);

/// The stored columns that keptRows() reads.
std::vector<std::string> columnsOf(const Filter& filter);
/// The rows of stored scenes that the filter keeps. A column that the frame lacks counts as missing.
std::vector<std::uint32_t> keptRows(const tables::Frame& scenes, const Filter& filter);

} // namespace lifelens::cube
