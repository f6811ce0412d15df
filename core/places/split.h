#pragma once

#include "core/places/examples.h"

namespace lifelens::places {

/// Examples, by their rows. No place is on both sides.
struct Split {
    std::vector<std::uint32_t> train;
    std::vector<std::uint32_t> test;
};

/// Folds with like shares of closed places. Every example is tested once. They must be sorted by id.
std::vector<Split> foldsOf(std::span<const Example> examples, int folds, std::uint64_t seed);

/// Tests the fair findings of the latest months, and trains on earlier ones of other places. None if the findings do
/// not span enough time for that.
std::optional<Split> latestSplitOf(std::span<const Example> examples);

} // namespace lifelens::places
