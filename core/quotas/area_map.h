#pragma once

#include "core/hexagons.h"
#include "core/tables/frame.h"

namespace lifelens::quotas {

/// Where areas lie on the map. Each goes whole into the hexagon at the middle of its orders: a venue's own hexagon
/// depends on the need that was ordered, and would show a mismatch around every hotel.
struct AreaMap {
    std::vector<Hexagon> hexagons;
    /// By area, its place among those; noCode if its orders have no coordinates.
    std::vector<Code> hexagonOfArea;
};

/// From each order's area and finest hexagon. Small areas share hexagons, so that KLD can stand out from its noise.
AreaMap mapAreas(std::span<const Code> areaOfOrder, std::size_t areas, const tables::Texts& hexagonOfOrder);

} // namespace lifelens::quotas
