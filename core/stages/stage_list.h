#pragma once

#include "core/tables/frame.h"
#include "core/tables/kinds.h"

#include <array>

namespace lifelens::stages {

using tables::maxStages;
inline constexpr int oldestAge = 1200;

/// A place among the stages, youngest first.
using Stage = int;
inline constexpr Stage noStage = -1;

/// A distribution over the stages, with zeros after the last.
using Shares = std::array<float, maxStages>;

/// Of equals, the youngest.
Stage likeliest(const Shares& shares);

/// Months from birth; `to` is the first that is not within it.
struct AgeRange {
    int from = 0;
    int to = 0;

    bool operator==(const AgeRange&) const = default;
};

/// Refuses what is not a stretch of whole months. `owner` is the stage or keyword that has it.
AgeRange checkedAges(std::string_view owner, double from, double to);

/// Stages that follow each other with no gap.
class Stages {
public:
    /// From the rows of a `stages` table, in any order. Refuses gaps and overlaps.
    explicit Stages(const tables::Frame& rows);

    int size() const { return static_cast<int>(m_names.size()); }
    const std::vector<std::string>& names() const { return m_names; }
    /// Whatever its spelling; noStage if there is none.
    Stage named(std::string_view name) const;

    AgeRange agesOf(Stage stage) const { return {m_bounds[stage], m_bounds[stage + 1]}; }
    int firstAge() const { return m_bounds.front(); }
    /// How many months of age they cover.
    int span() const { return m_bounds.back() - m_bounds.front(); }
    /// noStage before the first and after the last.
    Stage at(int age) const;

    /// Sums mass that is held by month of age, from the first age on, as it will be some months later. What is past
    /// the last stage counts toward it.
    Shares sharesOf(std::span<const float> byAge, int monthsLater = 0) const;
    /// A column for each stage, named by the prefix and the stage.
    std::vector<tables::Field> shareFields(const std::string& prefix) const;

private:
    std::vector<std::string> m_names;
    std::vector<int> m_bounds;
};

} // namespace lifelens::stages
