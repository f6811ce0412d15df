#include "core/needs/context.h"

#include <algorithm>

namespace lifelens::needs {
namespace {

std::uint64_t keyOf(std::int64_t entry)
{
    return static_cast<std::uint64_t>(entry) >> 8U;
}

} // namespace

Timeline::Timeline(std::span<const Time> sortedSceneTimes, Time frozenFrom) : m_starts{sortedSceneTimes.front()}
{
    constexpr std::size_t firstScenes = 16;
    for (std::size_t scenes = firstScenes; scenes < sortedSceneTimes.size(); scenes += scenes * 3 / 20) {
        const Time start = sortedSceneTimes[scenes - 1] + std::chrono::seconds(1);
        if (start < frozenFrom && start > m_starts.back())
            m_starts.push_back(start);
    }
    m_starts.push_back(frozenFrom);
}

Slice Timeline::sliceOf(Time time) const
{
    const auto begun = std::ranges::upper_bound(m_starts, time) - m_starts.begin();
    return static_cast<Slice>((begun == 0 ? slices() : begun) - 1);
}

void Timeline::save(runs::ModelFile& file) const
{
    std::vector<std::int64_t> seconds;
    std::ranges::transform(m_starts, std::back_inserter(seconds),
                           [](Time start) { return start.time_since_epoch().count(); });
    file.put<std::int64_t>("context.slice_starts", seconds);
}

Timeline Timeline::load(const runs::ModelFile& file)
{
    Timeline timeline;
    std::ranges::transform(file.get<std::int64_t>("context.slice_starts"), std::back_inserter(timeline.m_starts),
                           timeFromSeconds);
    return timeline;
}

std::span<std::uint32_t> Summary::rowOf(std::uint64_t entry)
{
    const auto [row, isNew] = m_rows.try_emplace(entry, m_counts.size());
    if (isNew)
        m_counts.resize(m_counts.size() + m_needs);
    return std::span(m_counts).subspan(row->second, m_needs);
}

void Summary::merge(const Summary& other)
{
    for (const auto& [entry, row] : other.m_rows) {
        const auto own = rowOf(entry);
        std::ranges::transform(own, std::span(other.m_counts).subspan(row, m_needs), own.begin(), std::plus());
    }
}

Context::Context(const Summary& summary) : m_needs(summary.m_needs)
{
    std::vector<std::pair<std::uint64_t, std::size_t>> rows(summary.m_rows.begin(), summary.m_rows.end());
    std::ranges::sort(rows);
    std::vector<std::int64_t> totals(m_needs);
    for (const auto& [entry, row] : rows) {
        if (m_entries.empty() || keyOf(m_entries.back()) != entry >> 8U)
            std::ranges::fill(totals, 0);
        m_entries.push_back(static_cast<std::int64_t>(entry));
        for (std::size_t need = 0; need < m_needs; ++need)
            m_totals.push_back(static_cast<float>(totals[need] += summary.m_counts[row + need]));
    }
    index();
}

void Context::index()
{
    m_zeros.assign(m_needs, 0);
    for (std::uint32_t entry = 0; entry < m_entries.size(); ++entry)
        m_ranges.try_emplace(keyOf(m_entries[entry]), entry, entry).first.value().second = entry + 1;
}

PerNeed Context::before(std::uint64_t key, Slice slice) const
{
    const auto range = m_ranges.find(key << 8U >> 8U);
    if (range == m_ranges.end())
        return m_zeros;
    // Most scenes are in the last few slices.
    for (auto [first, end] = range->second; end > first; --end) {
        if (static_cast<Slice>(m_entries[end - 1]) < slice)
            return std::span(m_totals).subspan((end - 1) * m_needs, m_needs);
    }
    return m_zeros;
}

void Context::save(runs::ModelFile& file) const
{
    file.put<std::int64_t>("context.entries", m_entries);
    file.put<float>("context.totals", m_totals, {std::ssize(m_entries), static_cast<std::int64_t>(m_needs)});
}

Context Context::load(const runs::ModelFile& file, int needs)
{
    Context context;
    context.m_needs = needs;
    context.m_entries = file.get<std::int64_t>("context.entries");
    context.m_totals = file.get<float>("context.totals", context.m_entries.size() * needs);
    context.index();
    return context;
}

} // namespace lifelens::needs
