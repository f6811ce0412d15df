#include "core/charts/saved_areas.h"

namespace lifelens::charts {
namespace {

constexpr auto mapTopic = "map";

} // namespace

Outlines savedAreas(const workspace::Workspace& workspace, const QString& dataset)
{
    return outlinesFromJson(loadPreferences(workspace, dataset, mapTopic)["areas"]);
}

void saveAreas(const workspace::Workspace& workspace, const QString& dataset, const QString& geoJsonPath)
{
    savePreference(workspace, dataset, mapTopic, "areas",
                   geoJsonPath.isEmpty() ? QJsonObject() : outlinesToJson(readGeoJson(geoJsonPath)));
}

} // namespace lifelens::charts
