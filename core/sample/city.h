#pragma once

#include "core/hexagons.h"
#include "core/random.h"
#include "core/tables/frame.h"

#include <array>

namespace lifelens::sample {

/// In the order of the default taxonomy.
enum Need : std::uint8_t {
    FoodDelivery,
    Medicine,
    Grocery,
    Shopping,
    Restaurant,
    Hotel,
    Hair,
    Beauty,
    Tourism,
    Entertainment
};
inline constexpr int needCount = 10;
inline constexpr int categoriesPerNeed = 3;

enum class District : std::uint8_t { Residential, Business, Campus, Nightlife, Scenic, Station };
inline constexpr int districtCount = 6;

struct Venue {
    std::string id;
    Coordinates position;
    const char* category = nullptr;
};

struct Area {
    std::string name;
    std::string_view city;
    District district = District::Residential;
    std::array<std::vector<Venue>, needCount> venues;
};

struct Sky {
    double temperature = 0;
    double precipitation = 0;
};

/// A simulated city, the resort that its people travel to, and their weather and holidays.
class City {
public:
    static constexpr std::string_view homeName = "Simulated City";
    static constexpr std::string_view resortName = "Simulated Resort";

    /// More events get more days, areas and venues.
    City(std::int64_t events, std::uint64_t seed);

    static Day firstDay();
    int days() const { return m_days; }
    static bool isDayOff(Day day);
    const Sky& sky(Time time) const;

    const std::vector<Area>& areas() const { return m_areas; }
    const Area& anyArea(District district, Random& random) const;
    const Area& resortArea(Random& random) const;

    static tables::Frame taxonomy();
    tables::Frame weather() const;
    tables::Frame holidays() const;

private:
    void addArea(std::string_view city, District district, Coordinates centre, int venuesPerNeed, Random& random);

    int m_days;
    std::vector<Area> m_areas;
    std::array<std::vector<std::size_t>, districtCount> m_byDistrict;
    std::vector<std::size_t> m_resort;
    std::vector<Sky> m_skies;
    int m_venues = 0;
};

} // namespace lifelens::sample
