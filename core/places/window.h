#pragma once

#include "core/places/feeds.h"

#include <array>

namespace lifelens::places {

/// A value for each month of a window, oldest first.
using Monthly = std::array<float, windowMonths>;

inline constexpr float unknown = std::numeric_limits<float>::quiet_NaN();

/// What was known of one place in the full months before a date. Nothing of that month or later enters.
struct Window {
    Window(const Place& place, const Feeds& feeds, Month end);

    Month monthAt(int step) const { return end - windowMonths + step; }
    /// Months from then to the end; unknown for noMonth.
    float since(Month month) const { return month == noMonth ? unknown : static_cast<float>(end - month); }

    Month end;
    Month start = noMonth;
    /// When a person last found it open.
    Month verified = noMonth;
    Month lastActive = noMonth;

    /// log(1 + value) by source. Unknown before the place existed, and where the source lacks it or the month.
    std::vector<Monthly> levels;
    /// Each source's share of the place's signs of life. They add up to 1 unless no source has the place.
    std::vector<float> weights;

    /// The weight of the sources that have each month. A month in which nobody listened is no month of silence.
    Monthly heard{};
    std::array<bool, windowMonths> isActive{};
    /// The weighted mean of the levels, with a source's missing months at the mean of its earlier ones.
    Monthly pulse{};
    /// The step after the last active one; 0 if there is none.
    int silentFrom = 0;
    /// Months heard since then; unknown if no source has the place.
    float idle = unknown;
    /// The level of its mean activity in the year up to then.
    float usualLevel = 0;
};

/// A hash of the place's id, the date and the months in which it was active. It identifies a sample that is scored
/// again, on any machine.
std::int64_t computeSampleKey(const Place& place, const Window& window);

} // namespace lifelens::places
