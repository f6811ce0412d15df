#include "core/charts/outlines.h"

#include "core/error.h"
#include "core/files.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>

#include <ranges>

namespace lifelens::charts {
namespace {

/// A ring is an array of positions, however deep it lies in features, collections and polygons.
void collectRings(const QJsonValue& value, Outlines& rings)
{
    if (value.isObject()) {
        for (const char* key : {"features", "geometry", "geometries"})
            collectRings(value[key], rings);
        if (value["type"].toString().endsWith("Polygon"))
            collectRings(value["coordinates"], rings);
    } else if (value[0][0].isDouble()) {
        rings.emplace_back();
        for (const QJsonValue position : value.toArray())
            rings.back().push_back({position[1].toDouble(), position[0].toDouble()});
    } else {
        for (const QJsonValue inner : value.toArray())
            collectRings(inner, rings);
    }
}

/// Each position of an arc is a step from the one before it.
Outlines arcsOf(const QJsonDocument& topology)
{
    const QJsonValue scale = topology["transform"]["scale"];
    const QJsonValue origin = topology["transform"]["translate"];
    const Coordinates step{scale[1].toDouble(), scale[0].toDouble()};
    Outlines arcs;
    for (const QJsonValue arc : topology["arcs"].toArray()) {
        Coordinates point{origin[1].toDouble(), origin[0].toDouble()};
        arcs.emplace_back();
        for (const QJsonValue move : arc.toArray()) {
            point = {point.latitude + step.latitude * move[1].toDouble(),
                     point.longitude + step.longitude * move[0].toDouble()};
            arcs.back().push_back(point);
        }
    }
    return arcs;
}

std::vector<Coordinates> ringOf(const QJsonArray& indexes, const Outlines& arcs)
{
    std::vector<Coordinates> ring;
    for (const QJsonValue index : indexes) {
        // A negative index is the complement of an arc that is walked backward.
        if (index.toInt() < 0)
            std::ranges::reverse_copy(arcs.at(-index.toInt() - 1), std::back_inserter(ring));
        else
            std::ranges::copy(arcs.at(index.toInt()), std::back_inserter(ring));
    }
    // Land that crosses the date line goes on past it, or a line would run around the world.
    for (std::size_t point = 1; point < ring.size(); ++point)
        ring[point].longitude -= 360 * std::round((ring[point].longitude - ring[point - 1].longitude) / 360);
    const auto [west, east] = std::ranges::minmax(ring, {}, &Coordinates::longitude);
    for (Coordinates& point : ring)
        point.longitude -= 360 * std::round((west.longitude + east.longitude) / 2 / 360);
    return ring;
}

} // namespace

Outlines landOutlines(const QByteArray& topology)
{
    const QJsonDocument json = QJsonDocument::fromJson(topology);
    const Outlines arcs = arcsOf(json);
    Outlines rings;
    for (const QJsonValue polygon : json["objects"]["land"]["geometries"][0]["arcs"].toArray()) {
        for (const QJsonValue indexes : polygon.toArray()) {
            std::vector<Coordinates> ring = ringOf(indexes.toArray(), arcs);
            // Antarctica goes around the pole, and never closes on a flat map.
            if (std::abs(ring.front().longitude - ring.back().longitude) < 1)
                rings.push_back(std::move(ring));
        }
    }
    return rings;
}

Outlines readGeoJson(const QString& path)
{
    constexpr qint64 mostMebibytes = 64;
    const QFileInfo file(path);
    if (file.size() > mostMebibytes * 1024 * 1024)
        refuse(
            Tr::tr("%1 is over the limit of %2 MiB for areas.").arg(file.fileName(), QString::number(mostMebibytes)));
    Outlines rings = outlinesFromJson(QJsonDocument::fromJson(readFile(path)).object());
    if (rings.empty())
        refuse(Tr::tr("%1 is not GeoJSON with polygons in it.").arg(file.fileName()));
    for (const Coordinates point : rings | std::views::join) {
        if (std::abs(point.latitude) > 90 || std::abs(point.longitude) > 360)
            refuse(Tr::tr("%1 is not in degrees of longitude and latitude; export it as WGS 84.").arg(file.fileName()));
    }
    return rings;
}

QJsonObject outlinesToJson(const Outlines& outlines)
{
    QJsonArray rings;
    for (const std::vector<Coordinates>& outline : outlines) {
        QJsonArray ring;
        for (const Coordinates point : outline)
            ring.append(QJsonArray{point.longitude, point.latitude});
        rings.append(ring);
    }
    return {{"type", "Polygon"}, {"coordinates", rings}};
}

Outlines outlinesFromJson(const QJsonObject& geoJson)
{
    Outlines rings;
    collectRings(geoJson, rings);
    return rings;
}

} // namespace lifelens::charts
