#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace lifelens::runs {

/// Several models' scores of the same rows.
using MemberScores = std::span<const std::vector<float>>;

/// Their weighted sum.
std::vector<float> blended(MemberScores members, std::span<const float> weights);

/// The most likely positive weights, drawn toward equal ones that add up to 1. Rows with a negative label are left out.
std::vector<float> fitBlend(MemberScores members, std::span<const std::int32_t> labels, int classes);

} // namespace lifelens::runs
