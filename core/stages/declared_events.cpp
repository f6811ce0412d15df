#include "core/stages/declared_events.h"

#include "core/random.h"

namespace lifelens::stages {

DeclaredEvents::DeclaredEvents(const workspace::Dataset& dataset, const Births& births)
{
    const tables::Table& events = dataset.requireTable("events");
    for (std::size_t part = 0; part < events.parts.size(); ++part) {
        const tables::Frame frame = events.readPart(part, events.select({"user_id", "time"}));
        const auto& households = *frame.values<tables::Texts>("user_id");
        const auto& times = *frame.values<tables::Times>("time");
        for (std::size_t row = 0; row < frame.rows(); ++row) {
            if (!births.of(households[row]).empty())
                ++m_counts[mix(stableHash(households[row]), monthNumber(times[row]))];
        }
    }
}

int DeclaredEvents::of(std::string_view household, Month month) const
{
    const auto found = m_counts.find(mix(stableHash(household), month));
    return found == m_counts.end() ? 0 : found->second;
}

} // namespace lifelens::stages
