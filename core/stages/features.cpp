#include "core/stages/features.h"

namespace lifelens::stages {

Features::Features(std::span<const Deed> deeds, const Encoder& encoder) : m_weights(encoder.weights)
{
    for (const Deed& deed : deeds) {
        m_isChildRelated.push_back(stages::isChildRelated(deed, encoder.childCategories));
        for (const When when : {When::ThisMonth, When::YearBefore}) {
            for (const std::string& feature : featuresOf(deed, when, encoder.keywords)) {
                if (const std::int32_t id = encoder.features.idOf(feature); id != runs::unknownId)
                    m_ids.push_back(id);
            }
            m_starts.push_back(m_ids.size());
        }
    }
}

bool Features::isChildRelated(const ActiveMonth& month) const
{
    return std::ranges::any_of(month.events, [&](const Event& event) { return isChildRelated(event.deed); });
}

std::span<const std::int32_t> Features::idsOf(Code deed, When when) const
{
    const std::size_t place = 2 * static_cast<std::size_t>(deed) + static_cast<std::size_t>(when);
    return std::span(m_ids).subspan(m_starts[place], m_starts[place + 1] - m_starts[place]);
}

void Features::append(const ActiveMonth& month, runs::SparseRows& rows) const
{
    const std::size_t first = rows.ids.size();
    for (const auto& [events, when] :
         {std::pair(month.events, When::ThisMonth), std::pair(month.yearBefore, When::YearBefore)}) {
        for (const Event& event : events)
            std::ranges::copy(idsOf(event.deed, when), std::back_inserter(rows.ids));
    }
    const auto own = std::span(rows.ids).subspan(first);
    std::ranges::sort(own);
    for (auto run = own.begin(); run != own.end();) {
        const auto end = std::find_if(run, own.end(), [&](std::int32_t id) { return id != *run; });
        rows.ids[rows.values.size()] = *run;
        rows.values.push_back(valueOf(end - run));
        run = end;
    }
    rows.ids.resize(rows.values.size());
    rows.ends.push_back(static_cast<std::int32_t>(rows.ids.size()));
}

std::vector<Observation> Features::observe(std::span<const ActiveMonth> months, runs::SparseRows& scratch) const
{
    std::vector<Observation> observations;
    observations.reserve(months.size());
    for (const ActiveMonth& month : months) {
        observations.push_back({month.month, static_cast<int>(month.events.size())});
        if (!isChildRelated(month))
            continue;
        scratch.ends.clear();
        scratch.ids.clear();
        scratch.values.clear();
        append(month, scratch);
        observations.back().shares = m_weights.sharesOf(scratch, 0);
    }
    return observations;
}

} // namespace lifelens::stages
