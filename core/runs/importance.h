#pragma once

#include "core/runs/samples.h"

#include <QJsonObject>

namespace lifelens::runs {

/// The log loss of one row, kept finite.
inline float surpriseAt(float probability)
{
    return -std::log(std::max(probability, 1e-15F));
}

/// A held-out row, and the row whose features mask some of its own.
struct Masking {
    std::size_t own = 0;
    std::size_t other = 0;
};
/// Enough of so many rows, evenly drawn, each with the one half the list away, which is somebody else's.
std::vector<Masking> maskingsOf(std::size_t rows);

/// For each named group that the schema has, how much the log loss of some held-out rows rises when that group's
/// features are masked by those of other rows. `score` gives a row of probabilities for each sample.
QJsonObject importanceOf(const Schema& schema, const Samples& heldOut, const std::map<QString, Groups>& groups,
                         const std::function<std::vector<float>(const Samples&)>& score);

} // namespace lifelens::runs
