#include "core/needs/history.h"

#include "core/random.h"

#include <algorithm>
#include <cmath>

namespace lifelens::needs {
namespace {

constexpr std::chrono::days sixMonths(183);
constexpr std::chrono::days soon(7);
constexpr int hoursPerDaypart = 4;

void fade(std::vector<float>& counts, std::span<const float> fades, float hours)
{
    // Below this a count means nothing, and on its way to zero it would pass through slow subnormal numbers.
    constexpr float negligible = 1e-6F;
    const std::size_t needs = counts.size() / fades.size();
    for (std::size_t row = 0; row < fades.size(); ++row) {
        const float left = std::exp(std::max(-hours / fades[row], -30.0F));
        for (float& count : std::span(counts).subspan(row * needs, needs))
            count = count * left < negligible ? 0 : count * left;
    }
}

} // namespace

void History::reset(Code homeCity)
{
    m_homeCity = homeCity;
    m_now = m_lastHotelAway = noTime;
    m_rows = {};
    m_counts.assign(2 * static_cast<std::size_t>(m_needs), 0);
    m_fadedPurchases.assign(purchaseFades.size() * m_needs, 0);
    m_fadedLooks.assign(lookFades.size() * m_needs, 0);
    m_lastPurchases.assign(m_needs, noTime);
    m_bought = 0;
    m_recentPurchases.clear();
    m_recentLooks.clear();
    m_previous.reset();
    for (MostVisited* visited : {&m_places, &m_areas, &m_cities})
        visited->clear();
}

void History::advance(Time now)
{
    if (m_now != noTime) {
        const float hours = std::chrono::duration<float, std::chrono::hours::period>(now - m_now).count();
        fade(m_fadedPurchases, purchaseFades, hours);
        fade(m_fadedLooks, lookFades, hours);
    }
    m_now = now;
    m_places.forgetBefore(now - sixMonths);
    m_areas.forgetBefore(now - sixMonths);
}

void History::startSession(Time start)
{
    advance(start);
    m_previousCategory = m_previous ? m_previous->category : noCode;
}

void History::add(const Event& event, Code sceneArea)
{
    if (event.time != m_now)
        advance(event.time);
    const bool isBought = event.behaviour == Behaviour::Purchase;
    std::deque<Event>& recent = isBought ? m_recentPurchases : m_recentLooks;
    recent.push_front(event);
    recent.resize(std::min(recent.size(), recentCount));
    m_previous = event;
    m_places.add(event.time, event.userPlace != noCode ? event.userPlace : event.venue);
    m_areas.add(event.time, event.userArea != noCode ? sceneArea : event.area);
    m_cities.add(event.time, event.city);
    if (event.need >= m_needs && isBought)
        m_bought |= only(event.need);
    if (event.need == noNeed || event.need >= m_needs)
        return;

    std::vector<float>& faded = isBought ? m_fadedPurchases : m_fadedLooks;
    for (auto index = static_cast<std::size_t>(static_cast<unsigned char>(event.need)); index < faded.size();
         index += m_needs)
        ++faded[index];
    if (!isBought)
        return;
    for (const By by : {By::Nothing, By::Hour, By::Weekday, By::Area, By::AreaAndDaypart, By::PreviousCategory}) {
        const auto [row, isNew] = m_rows.try_emplace(
            mix(static_cast<std::uint64_t>(by), likeness(by, event.time, sceneArea)), m_counts.size());
        if (isNew)
            m_counts.resize(m_counts.size() + 2 * m_needs);
        ++m_counts[row->second + event.need];
        constexpr float kept = 0.7F;
        const std::span fading = std::span(m_counts).subspan(row->second + m_needs, m_needs);
        for (float& count : fading)
            count *= kept;
        ++fading[event.need];
    }
    m_lastPurchases[event.need] = event.time;
    m_bought |= only(event.need);
    if ((m_hotels & only(event.need)) != 0 && event.city != noCode && event.city != usualCity())
        m_lastHotelAway = event.time;
}

PerNeed History::lately(By by, Time time, Code area) const
{
    const PerNeed all = purchases(by, time, area);
    return {all.data() + all.size(), all.size()};
}

Code History::likeness(By by, Time time, Code area) const
{
    switch (by) {
    case By::Hour:
        return hourOf(time);
    case By::Weekday:
        return weekdayOf(dayOf(time));
    case By::Area:
        return area;
    case By::AreaAndDaypart:
        return area * (hoursPerDay / hoursPerDaypart) + hourOf(time) / hoursPerDaypart;
    case By::PreviousCategory:
        return m_previousCategory;
    default:
        return 0;
    }
}

PerNeed History::counts(By by, Code value) const
{
    const auto row = m_rows.find(mix(static_cast<std::uint64_t>(by), value));
    return std::span(m_counts).subspan(row == m_rows.end() ? 0 : row->second, m_needs);
}

PerNeed History::purchases(By by, Time time, Code area) const
{
    return counts(by, likeness(by, time, area));
}

Need History::leadingNeed() const
{
    const PerNeed all = counts(By::Nothing, 0);
    const auto leader = std::ranges::max_element(all);
    return *leader == 0 ? noNeed : static_cast<Need>(leader - all.begin());
}

Code History::usualCity() const
{
    return m_homeCity != noCode || m_cities.top(1).empty() ? m_homeCity : m_cities.top(1).front();
}

Travel History::travel(const Event& event, Code city) const
{
    if (event.travel != Travel::Unknown || city == noCode || usualCity() == noCode)
        return event.travel;
    if (city != usualCity())
        return Travel::Travelling;
    return m_lastHotelAway != noTime && event.time - m_lastHotelAway < soon ? Travel::AboutToTravel : Travel::AtHome;
}

} // namespace lifelens::needs
