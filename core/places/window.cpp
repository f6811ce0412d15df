#include "core/places/window.h"

#include "core/places/context.h"
#include "core/random.h"

namespace lifelens::places {
namespace {

/// Sums the readings into `levels`, not yet as logarithms. Returns the sources that have the place, a bit each.
std::uint32_t sumReadings(Window& window, const Place& place)
{
    std::uint32_t sources = 0;
    Month firstRow = window.end;
    // Floats add up exactly in a double, so the order of the rows makes no difference.
    std::vector<std::array<double, windowMonths>> sums(window.levels.size());
    for (const Reading& reading : place.readings) {
        if (reading.month >= window.end)
            continue;
        sources |= 1U << static_cast<unsigned>(reading.source);
        firstRow = std::min<Month>(firstRow, reading.month);
        if (reading.value > 0)
            window.lastActive = std::max<Month>(window.lastActive, reading.month);
        if (const int step = reading.month - window.monthAt(0); step >= 0)
            sums[reading.source][step] += reading.value;
    }
    for (std::size_t source = 0; source < sums.size(); ++source)
        std::ranges::copy(sums[source], window.levels[source].begin());
    // Rows of zeros are often padding, so they date a place only when nothing else does.
    if (place.start != noMonth && place.start < window.end)
        window.start = place.start;
    else if (place.listing.created == noMonth && firstRow < window.end)
        window.start = firstRow;
    return sources;
}

Month verifiedBefore(const Place& place, Month end)
{
    Month verified = place.listing.verified < end ? place.listing.verified : noMonth;
    for (const Finding& finding : place.findings) {
        if (!finding.isClosed && finding.month() < end)
            verified = std::max(verified, finding.month());
    }
    return verified;
}

} // namespace

Window::Window(const Place& place, const Feeds& feeds, Month end)
    : end(end), verified(verifiedBefore(place, end)), levels(feeds.size()), weights(feeds.size())
{
    const std::uint32_t sources = sumReadings(*this, place);
    for (int source = 0; source < feeds.size(); ++source) {
        const bool hasPlace = start != noMonth && (sources >> static_cast<unsigned>(source) & 1U) != 0;
        float known = 0;
        // A little, so that a source in which the place has long been idle is still heard.
        float active = 0.1F;
        for (int step = 0; step < windowMonths; ++step) {
            float& value = levels[source][step];
            if (!hasPlace || monthAt(step) < start || !feeds.covers(source, monthAt(step))) {
                value = unknown;
                continue;
            }
            ++known;
            active += value > 0 ? 1 : 0;
            isActive[step] |= value > 0;
        }
        weights[source] = known > 0 ? active / known : 0;
    }
    const float total = std::reduce(weights.begin(), weights.end());
    silentFrom = static_cast<int>(isActive.rend() - std::ranges::find(isActive.rbegin(), isActive.rend(), true));

    for (int source = 0; total > 0 && source < feeds.size(); ++source) {
        const float weight = weights[source] /= total;
        std::array<float, 2> sumAndCount{};
        std::array<float, 2> lastYear{};
        for (int step = 0; step < windowMonths; ++step) {
            float& level = levels[source][step];
            if (std::isnan(level)) {
                pulse[step] += weight * sumAndCount[0] / std::max(sumAndCount[1], 1.0F);
                continue;
            }
            if (step < silentFrom && step >= silentFrom - monthsPerYear)
                lastYear = {lastYear[0] + level, lastYear[1] + 1};
            level = levelOf(level);
            sumAndCount = {sumAndCount[0] + level, sumAndCount[1] + 1};
            pulse[step] += weight * level;
            heard[step] += weight;
        }
        usualLevel += weight * levelOf(lastYear[0] / std::max(lastYear[1], 1.0F));
    }
    if (total > 0)
        idle = std::reduce(heard.begin() + silentFrom, heard.end());
}

std::int64_t computeSampleKey(const Place& place, const Window& window)
{
    std::uint64_t activeMonths = 0;
    for (const bool isActive : window.isActive)
        activeMonths = activeMonths << 1U | (isActive ? 1U : 0U);
    return static_cast<std::int64_t>(mix(stableHash(place.id, window.end), activeMonths));
}

} // namespace lifelens::places
