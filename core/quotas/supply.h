#pragma once

#include "core/quotas/need_rows.h"
#include "core/workspace/datasets.h"

namespace lifelens::quotas {

/// How much of each need is on offer in an area, or with noCode in no area in particular.
using SupplyCounts = std::map<Code, std::vector<double>>;

/// Each need's share of the supply, by area.
class SupplyShares {
public:
    SupplyShares() = default;
    /// Of venues that were seen. Those with no area count only toward the whole.
    static SupplyShares ofVenues(const SupplyCounts& counts, std::size_t needs);
    /// Of a `supply` table. A need that it counts in no area is on offer in every area.
    static SupplyShares ofTable(const NeedRows& rows, std::size_t needs, Labels& areas);

    bool isByArea() const { return !m_byArea.empty(); }
    bool knows(Code area) const { return area != noCode && area < std::ssize(m_byArea) && !m_byArea[area].empty(); }
    /// The shares of the whole for an area that has none of its own; empty if nothing is known.
    std::span<const float> in(Code area) const { return knows(area) ? m_byArea[area] : m_whole; }

private:
    SupplyShares(const SupplyCounts& counts, std::span<const double> whole);

    std::vector<std::vector<float>> m_byArea;
    std::vector<float> m_whole;
};

/// The ids of the places whose latest check, closing date or review decision says that they have closed, unless a later
/// `verified_on` or an event in a later month shows otherwise.
Dictionary findExpiredPlaces(const workspace::Workspace& workspace, const workspace::Dataset& dataset);

} // namespace lifelens::quotas
