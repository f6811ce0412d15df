#pragma once

#include "core/month.h"
#include "core/workspace/datasets.h"

namespace lifelens::stages {

/// The months in which a child may have been born.
using Birth = MonthRange;

constexpr Month middleOf(Birth birth)
{
    return std::midpoint(birth.first, birth.last);
}

/// The children that households have declared.
class Births {
public:
    /// Empty if the dataset has no such table. Refuses a range that ends before it starts. Omits the children that may
    /// have been born at `cutoff` or later.
    explicit Births(const workspace::Dataset& dataset, Time cutoff = Time::max());

    bool isEmpty() const { return m_children.empty(); }
    /// Youngest first. Twins, and rows given twice, are one child.
    std::span<const Birth> of(std::string_view household) const;
    /// The last month in which any child may have been born; noMonth if there is none.
    Month latestMonth() const { return m_latestMonth; }

private:
    Dictionary m_households;
    std::vector<std::vector<Birth>> m_children;
    Month m_latestMonth = noMonth;
};

/// Such as "2023-11;2020-01/2020-06", where the second child has a range. Empty if there are no births.
std::string formatBirths(std::span<const Birth> births);
/// The inverse of formatBirths(). Throws an input error for other text.
std::vector<Birth> parseBirths(std::string_view text);

} // namespace lifelens::stages
