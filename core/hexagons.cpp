#include "core/hexagons.h"

#include <h3/h3api.h>

#include <array>
#include <span>

namespace lifelens {
namespace {

Coordinates inDegrees(const LatLng& point)
{
    return {radsToDegs(point.lat), radsToDegs(point.lng)};
}

} // namespace

Hexagon hexagonAt(Coordinates point, int resolution)
{
    const LatLng radians{degsToRads(point.latitude), degsToRads(point.longitude)};
    H3Index cell = 0;
    return latLngToCell(&radians, resolution, &cell) == E_SUCCESS ? cell : 0;
}

Hexagon parentOf(Hexagon cell, int resolution)
{
    H3Index parent = 0;
    return cellToParent(cell, resolution, &parent) == E_SUCCESS ? parent : 0;
}

int resolutionOf(Hexagon cell)
{
    return getResolution(cell);
}

Coordinates centreOf(Hexagon cell)
{
    LatLng centre{};
    cellToLatLng(cell, &centre);
    return inDegrees(centre);
}

std::vector<Coordinates> cornersOf(Hexagon cell)
{
    CellBoundary boundary{};
    cellToBoundary(cell, &boundary);
    std::vector<Coordinates> corners;
    for (const LatLng& corner : std::span(boundary.verts).first(boundary.numVerts))
        corners.push_back(inDegrees(corner));
    return corners;
}

double edgeKilometres(int resolution)
{
    double length = 0;
    getHexagonEdgeLengthAvgKm(resolution, &length);
    return length;
}

std::string hexagonName(Hexagon cell)
{
    std::array<char, 17> name{};
    h3ToString(cell, name.data(), name.size());
    return name.data();
}

Hexagon hexagonNamed(const std::string& name)
{
    H3Index cell = 0;
    return stringToH3(name.c_str(), &cell) == E_SUCCESS && isValidCell(cell) != 0 ? cell : 0;
}

} // namespace lifelens
