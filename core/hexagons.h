#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace lifelens {

/// A cell of Uber's H3 grid; 0 is none.
using Hexagon = std::uint64_t;

struct Coordinates {
    double latitude = 0;
    double longitude = 0;
};

Hexagon hexagonAt(Coordinates point, int resolution);
Hexagon parentOf(Hexagon cell, int resolution);
int resolutionOf(Hexagon cell);
Coordinates centreOf(Hexagon cell);
std::vector<Coordinates> cornersOf(Hexagon cell);
double edgeKilometres(int resolution);

std::string hexagonName(Hexagon cell);
Hexagon hexagonNamed(const std::string& name);

} // namespace lifelens
