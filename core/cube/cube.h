#pragma once

#include "core/cube/filter.h"
#include "core/needs/excluded_rows.h"

namespace lifelens::cube {

/// One of a dimension's values, by its place among them.
using Bin = std::uint16_t;
inline constexpr std::size_t maxBins = 60'000;

/// What the scenes can be grouped and filtered by.
struct Dimension {
    std::string name;
    /// In order; a missing value is an empty one, and comes first.
    std::vector<std::string> labels;
    /// One for each scene.
    std::vector<Bin> bins;
    /// Whether it has more than `maxBins` values. Every scene is then in one bin, whose label is empty.
    bool exceedsMaxBins = false;

    /// Why the scenes cannot be grouped or filtered by a dimension that `exceedsMaxBins`.
    QString formatLimitMessage() const;
};

/// Probabilities are held in these parts of one, so that their sums are exact in any order.
inline constexpr double certainty = 65'535;

/// Scenes in the compact form that the views add up.
struct Cube {
    /// The places of the dimensions that every cube has. The hour's bins are the hours of the week.
    static constexpr std::size_t hour = 0, date = 1, hexagon = 2, area = 3, need = 4;

    std::vector<Dimension> dimensions;
    /// A row of needs for each scene; empty for real orders alone.
    std::vector<std::uint16_t> probabilities;
    /// For each scene, a hash of its user, for statistics that treat the user as the unit.
    std::vector<std::uint16_t> userHashes;
    needs::ExcludedRows excluded;
    bool hasHours = false;
    /// The labels of those two dimensions, typed.
    std::vector<Day> days;
    std::vector<Hexagon> hexagons;

    std::size_t scenes() const { return dimensions[need].bins.size(); }
    const std::vector<std::string>& needs() const { return dimensions[need].labels; }
    bool hasPredictions() const { return !probabilities.empty(); }
    /// Whether any scene has a value there.
    bool has(std::size_t dimension) const;
    const Dimension* find(const std::string& name) const;
    /// Sets `days` and `hexagons` from the labels.
    void readLabels();

    /// For each dimension, whether the filter keeps each bin.
    std::vector<std::vector<bool>> keptBins(const Filter& filter) const;
    /// The filter with its labels spelled as here. Refuses a facet or a label that the scenes do not have.
    Filter checked(const Filter& filter) const;
};

/// Joins frames of stored scenes, which `read` makes on any thread. The needs keep their order, and so their colours.
Cube makeCube(const std::vector<std::string>& needs, std::size_t frames,
              const std::function<tables::Frame(std::size_t)>& read);

} // namespace lifelens::cube
