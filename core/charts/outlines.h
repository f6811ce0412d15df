#pragma once

#include "core/hexagons.h"

#include <QJsonObject>

namespace lifelens::charts {

/// Closed rings, holes among them.
using Outlines = std::vector<std::vector<Coordinates>>;

/// The polygons of the object "land" in a quantised TopoJSON file.
Outlines landOutlines(const QByteArray& topology);

/// The polygons of a user's GeoJSON file. Refuses one that has none, or that is not in degrees.
Outlines readGeoJson(const QString& path);
/// As a GeoJSON polygon, and back.
QJsonObject outlinesToJson(const Outlines& outlines);
Outlines outlinesFromJson(const QJsonObject& geoJson);

} // namespace lifelens::charts
