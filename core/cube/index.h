#pragma once

#include "core/cube/cube.h"

#include <memory>

namespace lifelens::cube {

/// A way of grouping the scenes. Each ignores the filter on its own dimension, so that a view keeps showing what its
/// brush leaves out.
enum class Grouping : std::uint8_t {
    Hours,
    Dates,
    Hexagons,
    Areas,
    /// Ignores the hours too. The map takes its colour scale from it.
    HexagonsAtAnyHour,
};
inline constexpr std::size_t groupingCount = 5;

/// Orders, and sums of probabilities, as a row of needs for each bin.
struct Tally {
    std::vector<std::int32_t> real;
    /// In units of `certainty`; empty without predictions.
    std::vector<std::int64_t> predicted;
};
using Tallies = std::array<Tally, groupingCount>;

/// Keeps the tallies of a filter, and moves them quickly as a brush moves.
///
/// Like Falcon, it indexes for one dimension at a time: it tallies the scenes that the other conditions keep, apart for
/// each block of that dimension's bins. A step then adds or subtracts the blocks that came or went whole, and visits
/// single scenes only at the brush's edges.
class Index {
public:
    Index(std::shared_ptr<const Cube> cube, bool withPredictions);

    /// Quick if only the dimension that it is indexed for has changed; otherwise it indexes for the one that has.
    const Tallies& select(const Filter& filter);
    /// Indexes ahead of a brush on that dimension.
    void prepare(std::size_t dimension);

private:
    struct Block {
        std::size_t firstBin = 0;
        std::size_t endBin = 0;
    };

    void rebuild();
    void markFailures();
    void cutBlocks();
    void listScenesByBin();
    void tally(std::size_t grouping);
    void moveTo(const std::vector<bool>& kept);
    void addBlock(std::size_t grouping, std::size_t block, int sign);
    void addBin(std::size_t grouping, std::size_t bin, int sign);
    /// With no hours chosen, the hexagons at any hour are just the hexagons.
    bool isCopy(std::size_t grouping) const;
    bool followsBrush(std::size_t grouping) const;
    Tally emptyTally(std::size_t grouping, std::size_t copies) const;

    std::shared_ptr<const Cube> m_cube;
    bool m_withPredictions;
    std::optional<std::size_t> m_active;
    std::vector<std::vector<bool>> m_kept;
    Tallies m_current;
    /// For each scene, a bit for each dimension but the active one whose condition it fails.
    std::vector<std::uint8_t> m_failures;
    std::vector<Block> m_blocks;
    std::vector<std::uint32_t> m_blockOfBin;
    /// Block after block.
    Tallies m_byBlock;
    /// The scenes in the order of their active bins, and where each bin starts.
    std::vector<std::uint32_t> m_scenes;
    std::vector<std::uint32_t> m_starts;
};

} // namespace lifelens::cube
