#pragma once

#include "core/runs/study.h"

namespace lifelens::needs {

/// Which scenes train, validate and test: 70, 10 and 20 in a hundred.
struct Split {
    /// The paper's way. It is optimistic, since a user's later orders then help to predict their earlier ones.
    bool isRandom = false;
    std::uint32_t seed = 0;
    Time validationFrom;
    Time testFrom;

    /// Refuses scenes that are too few, or too alike in time, to be split.
    static Split of(std::span<const Time> sortedSceneTimes, bool isRandom, std::uint32_t seed);

    /// The items of one basket always fall in one part.
    runs::Part partOf(std::uint64_t userHash, Time time) const;

    QJsonObject toJson() const;
    static Split fromJson(const QJsonObject& json);
};

inline constexpr int leastScenes = 100;

} // namespace lifelens::needs
