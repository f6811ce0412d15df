// Every planted pattern is in this file; docs/sample.md lists them.

#include "core/sample/resident.h"

#include <algorithm>

namespace lifelens::sample {
namespace {

using namespace std::chrono_literals;
using Weights = std::array<double, needCount>;

/// In the order of Need.
constexpr Weights baseWeights{26, 4, 13, 7, 16, 2.5, 2.5, 3.5, 4, 9};
constexpr Weights usualAmounts{32, 45, 68, 140, 160, 380, 60, 190, 120, 90};
constexpr std::array<double, hoursPerDay> activityByHour{2,  1, 0.5, 0.3, 0.3, 0.6, 1.5, 3.5, 5, 5, 6, 10,
                                                         10, 6, 5,   5,   6,   9,   10,  9,   7, 6, 5, 3};

/// The hours at which each need peaks.
constexpr std::array<std::array<double, 2>, needCount> peaks{
    {{11.5, 23.5}, {8, 2}, {8.5, 17}, {15, 21}, {12.5, 18.5}, {22, 1}, {14, 16}, {15, 19}, {9.5, 11}, {20.5, 22}}};

void multiply(Weights& weights, std::initializer_list<std::pair<Need, double>> factors)
{
    for (const auto& [need, factor] : factors)
        weights.at(need) *= factor;
}

void weighHour(Weights& weights, int hour)
{
    for (int need = 0; need < needCount; ++need) {
        double closeness = 0;
        for (const double peak : peaks.at(need))
            closeness = std::max(closeness, std::exp(-std::pow(std::remainder(hour - peak, hoursPerDay) / 1.8, 2) / 2));
        weights.at(need) *= 0.15 + closeness;
    }
}

void weighDistrict(Weights& weights, District district)
{
    switch (district) {
    case District::Residential:
        return multiply(weights, {{Grocery, 2}, {Medicine, 1.6}, {Hair, 1.5}, {Hotel, 0.2}, {Tourism, 0.2}});
    case District::Business:
        return multiply(weights, {{FoodDelivery, 2}, {Grocery, 0.3}, {Tourism, 0.3}});
    case District::Campus:
        return multiply(weights, {{FoodDelivery, 1.6}, {Shopping, 1.6}});
    case District::Nightlife:
        return multiply(weights, {{Entertainment, 4}, {Restaurant, 2.5}, {Beauty, 2}, {Grocery, 0.2}});
    case District::Scenic:
        return multiply(weights, {{Tourism, 10}, {Hotel, 2}, {Grocery, 0.2}, {FoodDelivery, 0.4}});
    case District::Station:
        return multiply(weights, {{Hotel, 10}, {Restaurant, 1.5}, {Grocery, 0.2}});
    }
}

} // namespace

Resident::Resident(const City& city, std::uint64_t seed) : m_city(city), m_random(seed)
{
    m_profile.age = 18 + m_random.below(30) + m_random.below(25);
    m_profile.isWoman = m_random.chance(0.5);
    const bool isStudent = m_profile.age < 27 && m_random.chance(0.8);
    const bool isRetired = m_profile.age >= 58;
    m_profile.occupation = isStudent               ? "student"
                           : isRetired             ? "retired"
                           : m_random.chance(0.65) ? "office"
                                                   : "shift work";
    m_home = &city.anyArea(isStudent ? District::Campus : District::Residential, m_random);
    m_work = isStudent || isRetired ? m_home : &city.anyArea(District::Business, m_random);

    for (int need = 0; need < needCount; ++need)
        m_tastes.at(need) = baseWeights.at(need) * std::exp(0.7 * m_random.normal());
    multiply(m_tastes, {{Beauty, m_profile.isWoman ? 2 : 0.25},
                        {Medicine, m_profile.age >= 50 ? 3 : 1},
                        {Entertainment, isStudent ? 2.5 : 1},
                        {FoodDelivery, isRetired ? 0.3 : 1}});
}

std::vector<Resident::Outing> Resident::planOutings(int actions)
{
    std::vector<Outing> outings;
    while (actions > 0) {
        // A quarter of outings go on to a second order within a few hours.
        Time time = City::firstDay() + std::chrono::days(m_random.below(m_city.days()));
        time += std::chrono::hours(m_random.pick(activityByHour));
        time += std::chrono::seconds(m_random.below(3600));
        if (!outings.empty() && m_random.chance(0.25))
            time = outings.back().time + std::chrono::seconds(3600 + m_random.below(5400));
        const int looks = std::min(m_random.chance(0.55) ? 1 + m_random.below(4) : 0, actions - 1);
        if (time > City::firstDay() + 1h && time < City::firstDay() + std::chrono::days(m_city.days())) {
            outings.push_back({time, looks});
            actions -= 1 + looks;
        }
    }
    std::ranges::stable_sort(outings, {}, &Outing::time);
    return outings;
}

const Area& Resident::whereAt(Time time)
{
    if (time >= m_leaves && time < m_returns)
        return m_city.resortArea(m_random);
    const bool isDayOff = City::isDayOff(dayOf(time));
    const int hour = hourOf(time);
    if (!isDayOff && hour >= 9 && hour < 18 && m_random.chance(0.75))
        return *m_work;
    if (hour >= 18 && m_random.chance(isDayOff ? 0.35 : 0.2))
        return m_city.anyArea(District::Nightlife, m_random);
    if (hour >= 8 && hour < 18 && m_random.chance(isDayOff ? 0.3 : 0.05))
        return m_city.anyArea(District::Scenic, m_random);
    return m_random.chance(0.04) ? m_city.anyArea(District::Station, m_random) : *m_home;
}

Need Resident::needAt(Time time, const Area& area)
{
    Weights weights = m_tastes;
    weighHour(weights, hourOf(time));
    weighDistrict(weights, area.district);
    if (City::isDayOff(dayOf(time)))
        multiply(weights, {{Tourism, 2}, {Restaurant, 1.4}, {Hair, 2}, {Beauty, 1.5}, {FoodDelivery, 0.7}});
    const Sky& sky = m_city.sky(time);
    if (sky.precipitation > 0)
        multiply(weights, {{FoodDelivery, 2.2}, {Grocery, 1.6}, {Tourism, 0.25}, {Restaurant, 0.6}});
    if (sky.temperature < 5)
        multiply(weights, {{Medicine, 2}});
    if (area.city == City::resortName)
        multiply(weights, {{Hotel, 4}, {Restaurant, 2}, {Hair, 0.1}});
    else if (time < m_leaves)
        multiply(weights, {{Shopping, 3}, {Hair, 3}});
    if (m_lastOrder != noTime && time - m_lastOrder < 3h) {
        multiply(weights, {{m_lastNeed, 0.3},
                           {Entertainment, m_lastNeed == Restaurant ? 5 : 1},
                           {Beauty, m_lastNeed == Hair ? 6 : 1},
                           {Restaurant, m_lastNeed == Tourism ? 3 : 1}});
    }
    return static_cast<Need>(m_random.pick(weights));
}

std::vector<Action> Resident::live(int actions)
{
    static constexpr std::array lookNames{"search", "view", "click", "favourite", "cart"};
    static constexpr std::array<double, lookNames.size()> lookWeights{2, 4, 3, 0.5, 1};
    std::vector<Action> lived;
    for (const auto& [time, looks] : planOutings(actions)) {
        // A journey starts with booking a hotel at the resort, a few days ahead.
        const bool isBooking = time >= m_returns && m_random.chance(0.02);
        const Area& area = isBooking ? m_city.resortArea(m_random) : whereAt(time);
        const Area* userArea = isBooking ? m_home : &area;
        const Need need = isBooking ? Hotel : needAt(time, area);
        if (isBooking) {
            m_leaves = dayOf(time) + std::chrono::days(2 + m_random.below(4));
            m_returns = m_leaves + std::chrono::days(2 + m_random.below(4));
        }
        const auto venueFor = [&](int wanted) {
            const std::vector<Venue>& venues = area.venues.at(wanted);
            return &venues[static_cast<std::size_t>(std::pow(m_random.uniform(), 1.5) *
                                                    static_cast<double>(venues.size()))];
        };
        for (int look = looks; look > 0; --look) {
            const Time before = time - std::chrono::seconds(look * 240 - m_random.below(200));
            const char* behaviour = lookNames.at(m_random.pick(lookWeights));
            lived.push_back({before, behaviour, &area, userArea,
                             venueFor(m_random.chance(0.35) ? need : m_random.pick(baseWeights))});
        }
        const double amount = std::round(usualAmounts.at(need) * std::exp(0.4 * m_random.normal()));
        lived.push_back({time, "purchase", &area, userArea, venueFor(need), amount});
        m_lastOrder = time;
        m_lastNeed = need;
    }
    return lived;
}

} // namespace lifelens::sample
