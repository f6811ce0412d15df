#include "core/sample/city.h"

#include "core/needs/taxonomy.h"

#include <algorithm>

namespace lifelens::sample {
namespace {

using std::chrono::April, std::chrono::January, std::chrono::June, std::chrono::May, std::chrono::October;
using tables::ValueType;
using namespace std::chrono_literals;

constexpr std::array<std::array<const char*, categoriesPerNeed>, needCount> categoryNames{{
    {"Fast food", "Milk tea", "Pizza"},
    {"Pharmacy", "Vitamins", "First aid"},
    {"Supermarket", "Fruit", "Convenience store"},
    {"Flowers", "Electronics", "Pet supplies"},
    {"Hot pot", "Noodle house", "Cafe"},
    {"Business hotel", "Hostel", "Homestay"},
    {"Barber", "Hair salon", "Hair colouring"},
    {"Nail studio", "Spa", "Massage"},
    {"Museum", "Theme park", "Boat tour"},
    {"Cinema", "Karaoke", "Bar"},
}};

constexpr std::array districtNames{"Residential", "Business", "Campus", "Nightlife", "Scenic", "Station"};
constexpr Coordinates cityCentre{30.27, 120.12};
constexpr Coordinates resortCentre{29.95, 119.72};
constexpr double areaSpacingKilometres = 2.2;

const char* holidayOn(Day day)
{
    const std::chrono::year_month_day date(day);
    const auto isFirstDaysOf = [&](std::chrono::month of, unsigned count) {
        return date.month() == of && static_cast<unsigned>(date.day()) <= count;
    };
    if (isFirstDaysOf(January, 1))
        return "New Year";
    if (isFirstDaysOf(April, 3))
        return "Spring holiday";
    if (isFirstDaysOf(May, 5))
        return "May holiday";
    if (isFirstDaysOf(June, 3))
        return "Summer holiday";
    return isFirstDaysOf(October, 7) ? "Autumn holiday" : nullptr;
}

Coordinates moved(Coordinates from, double east, double north)
{
    constexpr double kilometresPerDegree = 111.2;
    const auto rounded = [](double degrees) { return std::round(degrees * 1e5) / 1e5; };
    return {rounded(from.latitude + north / kilometresPerDegree),
            rounded(from.longitude + east / kilometresPerDegree / std::cos(from.latitude * std::numbers::pi / 180))};
}

/// Evenly spread outward from the centre, as the seeds of a sunflower are.
Coordinates spiral(Coordinates centre, int index)
{
    const double radius = areaSpacingKilometres * std::sqrt((index + 0.5) / std::numbers::pi);
    const double angle = index * 2 * std::numbers::pi / (std::numbers::phi * std::numbers::phi);
    return moved(centre, radius * std::cos(angle), radius * std::sin(angle));
}

District districtAt(int index, int areas)
{
    using enum District;
    constexpr std::array inner{Business, Nightlife, Business, Station, Residential, Business};
    constexpr std::array outer{Residential, Scenic,      Residential, Campus,
                               Residential, Residential, Business,    Residential};
    return index < areas / 4 ? inner.at(index % inner.size()) : outer.at(index % outer.size());
}

} // namespace

City::City(std::int64_t events, std::uint64_t seed) : m_days(events >= 5'000'000 ? 730 : 182)
{
    Random random(seed);
    const int areas = events >= 1'000'000 ? 112 : 32;
    const auto venuesPerNeed = static_cast<int>(std::clamp<std::int64_t>(events / 20'000, 6, 30));
    for (int index = 0; index < areas; ++index)
        addArea(homeName, districtAt(index, areas), spiral(cityCentre, index), venuesPerNeed, random);
    for (int index = 0; index < 3; ++index)
        addArea(resortName, District::Scenic, spiral(resortCentre, index), venuesPerNeed, random);

    bool isRaining = false;
    double spell = 0;
    for (int hour = 0; hour < m_days * hoursPerDay; ++hour) {
        isRaining = random.chance(isRaining ? 0.88 : 0.025);
        spell = 0.99 * spell + 0.55 * random.normal();
        const double season = -std::cos(2 * std::numbers::pi * (hour / 24.0 - 20) / 365);
        const double daytime = std::cos(2 * std::numbers::pi * (hour % hoursPerDay - 15) / hoursPerDay);
        m_skies.push_back({std::round(10 * (17 + 11 * season + 4 * daytime + spell)) / 10,
                           isRaining ? (1 + random.below(60)) / 10.0 : 0});
    }
}

void City::addArea(std::string_view city, District district, Coordinates centre, int venuesPerNeed, Random& random)
{
    const bool isResort = city == resortName;
    std::vector<std::size_t>& peers = isResort ? m_resort : m_byDistrict.at(static_cast<std::size_t>(district));
    peers.push_back(m_areas.size());
    Area area{std::string(isResort ? "Resort" : districtNames.at(static_cast<std::size_t>(district))) + ' ' +
                  std::to_string(peers.size()),
              city, district};
    for (int need = 0; need < needCount; ++need) {
        for (int index = 0; index < venuesPerNeed; ++index) {
            const double east = 0.6 * random.normal();
            const double north = 0.6 * random.normal();
            area.venues.at(need).push_back({'v' + std::to_string(++m_venues), moved(centre, east, north),
                                            categoryNames.at(need).at(index % categoriesPerNeed)});
        }
    }
    m_areas.push_back(std::move(area));
}

Day City::firstDay()
{
    return Day(2024y / January / 1);
}

bool City::isDayOff(Day day)
{
    constexpr int saturday = 5;
    return weekdayOf(day) >= saturday || holidayOn(day);
}

const Sky& City::sky(Time time) const
{
    return m_skies[std::clamp<std::int64_t>((time - firstDay()) / 1h, 0, std::ssize(m_skies) - 1)];
}

const Area& City::anyArea(District district, Random& random) const
{
    const std::vector<std::size_t>& areas = m_byDistrict.at(static_cast<std::size_t>(district));
    return m_areas[areas[random.below(static_cast<int>(areas.size()))]];
}

const Area& City::resortArea(Random& random) const
{
    return m_areas[m_resort[random.below(static_cast<int>(m_resort.size()))]];
}

tables::Frame City::taxonomy()
{
    std::array<tables::TextsBuilder, 3> columns;
    for (int need = 0; need < needCount; ++need) {
        for (const char* category : categoryNames.at(need)) {
            columns[0].add(category);
            columns[1].add(needs::defaultNeeds()[need].name.toStdString());
            columns[2].add(needs::wayName(needs::defaultNeeds()[need].way));
        }
    }
    const auto fields = needs::taxonomyFields();
    return {{{fields[0], columns[0].finish()}, {fields[1], columns[1].finish()}, {fields[2], columns[2].finish()}}};
}

tables::Frame City::weather() const
{
    tables::Times times;
    std::array<tables::Numbers, 4> measures;
    tables::TextsBuilder types;
    Random random(m_skies.size());
    for (const Sky& sky : m_skies) {
        times.emplace_back(firstDay() + std::chrono::hours(times.size()));
        measures[0].push_back(sky.temperature);
        measures[1].push_back(sky.precipitation > 0 ? 85 + random.below(15) : 45 + random.below(35));
        measures[2].push_back(random.below(80) / 10.0);
        measures[3].push_back(sky.precipitation);
        types.add(sky.precipitation > 0 ? "rain" : measures[1].back() > 65 ? "cloudy" : "clear");
    }
    return {{{{"time", ValueType::Time}, times},
             {{"temperature", ValueType::Number}, measures[0]},
             {{"humidity", ValueType::Number}, measures[1]},
             {{"wind", ValueType::Number}, measures[2]},
             {{"precipitation", ValueType::Number}, measures[3]},
             {{"weather_type", ValueType::Label}, types.finish()}}};
}

tables::Frame City::holidays() const
{
    tables::Times dates;
    tables::TextsBuilder names;
    for (Day day = firstDay(); day < firstDay() + std::chrono::days(m_days); ++day) {
        if (const char* name = holidayOn(day)) {
            dates.emplace_back(day);
            names.add(name);
        }
    }
    return {{{{"date", ValueType::Date}, dates}, {{"name", ValueType::Text}, names.finish()}}};
}

} // namespace lifelens::sample
