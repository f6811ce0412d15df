#include "core/needs/surroundings.h"

#include "core/random.h"
#include "core/tables/kinds.h"

namespace lifelens::needs {
namespace {

/// With a column for each of the kind's roles, and no rows if the dataset has no such table.
tables::Frame readRoles(const workspace::Dataset& dataset, const std::string& kind)
{
    std::vector<tables::Field> fields;
    std::ranges::transform(tables::kindNamed(kind).roles, std::back_inserter(fields), &tables::Role::field);
    return (dataset.table(kind) ? *dataset.table(kind) : tables::Table()).readAll(fields);
}

bool hasHours(const tables::Table* table)
{
    return table && std::ranges::any_of(table->parts, [](const tables::Part& part) { return part.profile.hasHours; });
}

} // namespace

Holidays::Holidays(const workspace::Dataset& dataset)
{
    const tables::Frame frame = readRoles(dataset, "holidays");
    for (std::size_t row = 0; row < frame.rows(); ++row)
        m_isWorking[dayOf((*frame.values<tables::Times>("date"))[row])] =
            (*frame.values<tables::Texts>("working"))[row] == "yes";
}

bool Holidays::isHoliday(Day day) const
{
    const auto found = m_isWorking.find(day);
    return found != m_isWorking.end() && !found->second;
}

bool Holidays::isDayOff(Day day) const
{
    constexpr int saturday = 5;
    const auto found = m_isWorking.find(day);
    return found == m_isWorking.end() ? weekdayOf(day) >= saturday : !found->second;
}

Weather::Weather(const workspace::Dataset& dataset)
    : m_isHourly(hasHours(dataset.table("weather")) && hasHours(dataset.table("events")))
{
    const tables::Frame frame = readRoles(dataset, "weather");
    const auto& times = *frame.values<tables::Times>("time");
    const auto& cities = *frame.values<tables::Texts>("city");
    const auto& types = *frame.values<tables::Texts>("weather_type");
    // Several readings of one hour or day are averaged.
    tsl::robin_map<std::uint64_t, std::array<float, weatherMeasures.size()>> counts;
    for (std::size_t row = 0; row < frame.rows(); ++row) {
        const std::uint64_t key = keyOf(times[row], cities[row].empty() ? noCode : m_cities.add(cities[row]));
        WeatherReading& reading = m_readings[key];
        for (std::size_t measure = 0; measure < weatherMeasures.size(); ++measure) {
            const auto value = static_cast<float>((*frame.values<tables::Numbers>(weatherMeasures[measure]))[row]);
            float& mean = reading.measures[measure];
            if (!std::isnan(value))
                mean = ++counts[key][measure] == 1 ? value : mean + (value - mean) / counts[key][measure];
        }
        if (!types[row].empty())
            reading.type = m_types.add(types[row]);
        else if (const float precipitation = reading.measures.back(); types.words.empty() && !std::isnan(precipitation))
            reading.type = m_types.add(precipitation > 0 ? "wet" : "dry");
    }
}

Code Weather::station(std::string_view city) const
{
    return city.empty() && m_cities.size() == 1 ? 0 : m_cities.find(city);
}

const WeatherReading* Weather::at(Time time, Code station) const
{
    for (const Code where : {station, noCode}) {
        if (const auto found = m_readings.find(keyOf(time, where)); found != m_readings.end())
            return &found->second;
    }
    return nullptr;
}

std::uint64_t Weather::keyOf(Time time, Code station) const
{
    const Time start = m_isHourly ? Time(std::chrono::floor<std::chrono::hours>(time)) : Time(dayOf(time));
    return mix(start.time_since_epoch().count(), station);
}

} // namespace lifelens::needs
