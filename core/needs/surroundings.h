#pragma once

#include "core/workspace/datasets.h"

#include <array>
#include <cmath>

namespace lifelens::needs {

/// Which days are holidays, and which are days off.
class Holidays {
public:
    explicit Holidays(const workspace::Dataset& dataset);

    bool isHoliday(Day day) const;
    /// A holiday, or a weekend day that is not a make-up workday.
    bool isDayOff(Day day) const;

private:
    std::map<Day, bool> m_isWorking;
};

inline constexpr std::array<const char*, 4> weatherMeasures{"temperature", "humidity", "wind", "precipitation"};

struct WeatherReading {
    /// In the order of weatherMeasures; NaN where not measured.
    std::array<float, weatherMeasures.size()> measures{NAN, NAN, NAN, NAN};
    /// Its own type, or else wet or dry.
    Code type = noCode;
};

/// The weather of a dataset, by hour or by day, whichever both it and the events have.
class Weather {
public:
    explicit Weather(const workspace::Dataset& dataset);

    /// The city under which to look up an event of that city. Readings with no city hold everywhere, and those of the
    /// only city hold for events that name none.
    Code station(std::string_view city) const;
    /// Null if nothing was recorded then.
    const WeatherReading* at(Time time, Code station) const;

    const Labels& types() const { return m_types; }

private:
    std::uint64_t keyOf(Time time, Code station) const;

    bool m_isHourly = false;
    Labels m_cities;
    Labels m_types;
    tsl::robin_map<std::uint64_t, WeatherReading> m_readings;
};

} // namespace lifelens::needs
