#include "core/quotas/area_map.h"

#include "core/needs/event_log.h"

namespace lifelens::quotas {
namespace {

/// By area, the finest hexagon at the median latitude and longitude of its orders; 0 for none.
std::vector<Hexagon> middlesOf(std::span<const Code> areaOfOrder, std::size_t areas,
                               const tables::Texts& hexagonOfOrder)
{
    std::vector<Coordinates> centres;
    for (const std::string& name : hexagonOfOrder.words)
        centres.push_back(centreOf(hexagonNamed(name)));
    std::vector<std::vector<Code>> byArea(areas);
    for (std::size_t row = 0; row < areaOfOrder.size(); ++row) {
        if (areaOfOrder[row] != noCode && hexagonOfOrder.codes[row] != noCode)
            byArea[areaOfOrder[row]].push_back(hexagonOfOrder.codes[row]);
    }
    std::vector<Hexagon> middles;
    for (std::vector<Code>& own : byArea) {
        const auto median = [&](double Coordinates::* degrees) {
            const auto middle = own.begin() + std::ssize(own) / 2;
            std::ranges::nth_element(own, middle, {}, [&](Code code) { return centres[code].*degrees; });
            return centres[*middle].*degrees;
        };
        middles.push_back(own.empty() ? 0
                                      : hexagonAt({median(&Coordinates::latitude), median(&Coordinates::longitude)},
                                                  needs::mapResolution));
    }
    return middles;
}

AreaMap mapAt(std::span<const Hexagon> middles, int resolution)
{
    AreaMap map;
    std::map<Hexagon, Code> codes{{0, noCode}};
    for (const Hexagon middle : middles) {
        const Hexagon cell = middle == 0 ? 0 : hexagonAt(centreOf(middle), resolution);
        const auto [entry, isNew] = codes.try_emplace(cell, static_cast<Code>(map.hexagons.size()));
        if (isNew)
            map.hexagons.push_back(cell);
        map.hexagonOfArea.push_back(entry->second);
    }
    return map;
}

} // namespace

AreaMap mapAreas(std::span<const Code> areaOfOrder, std::size_t areas, const tables::Texts& hexagonOfOrder)
{
    constexpr std::size_t ordersPerHexagon = 100;
    constexpr int coarsest = 3;
    const std::size_t most = std::clamp<std::size_t>(areaOfOrder.size() / ordersPerHexagon, 7, 2000);
    const std::vector<Hexagon> middles = middlesOf(areaOfOrder, areas, hexagonOfOrder);
    AreaMap map = mapAt(middles, needs::mapResolution);
    const std::size_t apart = map.hexagons.size();
    // Larger hexagons leave fewer gaps, so they are taken for as long as they keep most areas apart.
    for (int resolution = needs::mapResolution - 1; resolution >= coarsest; --resolution) {
        AreaMap coarser = mapAt(middles, resolution);
        if (map.hexagons.size() <= most && 2 * coarser.hexagons.size() <= apart)
            break;
        map = std::move(coarser);
    }
    return map;
}

} // namespace lifelens::quotas
