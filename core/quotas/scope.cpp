#include "core/quotas/scope.h"

#include "core/text.h"

namespace lifelens::quotas {
namespace {

constexpr auto wayFacet = "way";

std::vector<bool> keptMarks(const tables::Frame& scenes, const cube::Filter& filter)
{
    if (filter == cube::Filter())
        return {};
    std::vector<bool> marks(scenes.rows());
    for (const std::uint32_t row : keptRows(scenes, filter))
        marks[row] = true;
    return marks;
}

} // namespace

std::optional<std::size_t> Scope::onlyNeed() const
{
    if (std::ranges::count(needs, true) != 1)
        return std::nullopt;
    return std::ranges::find(needs, true) - needs.begin();
}

Scope scopeOf(const Evidence& evidence, const cube::Filter& filter)
{
    cube::Filter places{.hexagons = filter.hexagons};
    if (filter.labels.contains(cube::areaFacet))
        places.choose(cube::areaFacet, filter.labels.at(cube::areaFacet));
    cube::Filter others = filter;
    for (const char* facet : {cube::hourFacet, cube::hexagonFacet, cube::areaFacet, cube::needFacet, wayFacet})
        others.lift(facet);

    Scope scope{.rows = keptMarks(evidence.scenes, others),
                .places = keptMarks(evidence.scenes, places),
                .conditions = filter.describe()};
    for (int hour = 0; hour < hoursPerDay && evidence.hasHours && !filter.hours.empty(); ++hour)
        scope.hours.push_back(filter.keepsHour(hour));
    const bool singlesOut = filter.labels.contains(cube::needFacet) || filter.labels.contains(wayFacet);
    for (std::size_t need = 0; need < evidence.needs.size() && singlesOut; ++need)
        scope.needs.push_back(filter.keepsLabel(cube::needFacet, evidence.needs[need]) &&
                              filter.keepsLabel(wayFacet, std::string(needs::wayName(evidence.ways[need]))));
    return scope;
}

cube::Filter checked(const Evidence& evidence, cube::Filter filter)
{
    for (auto& [facet, labels] : filter.labels) {
        const auto* column = evidence.scenes.values<tables::Texts>(facet);
        std::set<std::string> spellings;
        for (const std::string& label : labels) {
            const std::vector<std::string> none;
            const auto& known = facet == cube::needFacet ? evidence.needs : column ? column->words : none;
            const auto found = std::ranges::find(known, labelKey(label), labelKey);
            if (found == known.end() && !(column && label.empty()))
                refuse(Tr::tr("No test order has %1 as its %2.")
                           .arg(inQuotes(toQString(label)), inQuotes(toQString(facet))));
            spellings.insert(label.empty() ? label : *found);
        }
        labels = std::move(spellings);
    }
    return filter;
}

std::set<int> hoursOf(const needs::Periods& periods, const std::vector<int>& chosen)
{
    std::set<int> hours;
    for (int hour = 0; hour < hoursPerDay && periods.count() > 1; ++hour) {
        if (std::ranges::count(chosen, periods.of(hour)) > 0)
            hours.insert(hour);
    }
    return hours;
}

} // namespace lifelens::quotas
