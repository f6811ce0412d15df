#pragma once

#include <functional>
#include <span>
#include <vector>

namespace lifelens {

/// Returns its value at a point, and writes its gradient there.
using Objective = std::function<double(std::span<const double> point, std::span<double> slope)>;

/// The lowest point of a smooth function of a few variables, by BFGS. The window fits quota weights with it, and has
/// no LibTorch.
std::vector<double> minimise(std::vector<double> point, const Objective& objective);

} // namespace lifelens
