#pragma once

#include "core/stages/encoder.h"

namespace lifelens::stages {

/// Deeds as one encoder sees them: the one path from a month to its row, for training, scoring and reasons.
class Features {
public:
    Features(std::span<const Deed> deeds, const Encoder& encoder);

    bool isChildRelated(Code deed) const { return m_isChildRelated[deed]; }
    bool isChildRelated(const ActiveMonth& month) const;
    /// Those that the model has.
    std::span<const std::int32_t> idsOf(Code deed, When when) const;

    /// Of a feature that so many of a month's events have.
    static float valueOf(std::ptrdiff_t events) { return std::log(static_cast<float>(1 + events)); }
    /// Ids rise within the row, so that its sum does not depend on the order of the events.
    void append(const ActiveMonth& month, runs::SparseRows& rows) const;
    /// By the encoder's weights. `scratch` saves each household from allocating a row of its own.
    std::vector<Observation> observe(std::span<const ActiveMonth> months, runs::SparseRows& scratch) const;

private:
    const Weights& m_weights;
    std::vector<bool> m_isChildRelated;
    std::vector<std::int32_t> m_ids;
    /// Two for each deed, in the order of When, and one to end them.
    std::vector<std::size_t> m_starts{0};
};

} // namespace lifelens::stages
