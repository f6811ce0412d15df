#pragma once

#include "core/places/place.h"
#include "core/workspace/datasets.h"

// The imported findings of a dataset: its `checks` and the `closed_on` dates of its places.
namespace lifelens::places {

/// Tells the real dates of findings from placeholders (1900, 2099, 9999) and mistyped years.
class PlausibleDates {
public:
    /// Reads no rows. `minDataEnd` is the month up to which the activity is known to reach, if it is stored elsewhere.
    explicit PlausibleDates(const workspace::Dataset& dataset, Month minDataEnd = noMonth);

    /// False for noTime.
    bool contains(Time time) const;

private:
    Month m_lastMonth;
};

/// Orders findings by time. Of two at the same time, the closure is the later.
inline bool isEarlierFinding(const Finding& left, const Finding& right)
{
    return std::tuple(left.time, left.isClosed, right.origin) < std::tuple(right.time, right.isClosed, left.origin);
}

/// The latest plausible check or closing date of each place that has one.
class LatestChecks {
public:
    /// Ignores findings that are dated after `lastMonth`.
    LatestChecks(const workspace::Dataset& dataset, const PlausibleDates& dates,
                 Month lastMonth = std::numeric_limits<Month>::max());

    const Dictionary& placeIds() const { return m_placeIds; }
    /// The time of the result is noTime if the place has no finding.
    Finding findCheck(std::string_view placeId) const;

private:
    Dictionary m_placeIds;
    /// Indexed by the codes of `m_placeIds`.
    std::vector<Finding> m_findings;
};

} // namespace lifelens::places
