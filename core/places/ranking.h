#pragma once

#include "core/places/band_assignment.h"
#include "core/places/threshold_store.h"

namespace lifelens::places {

/// A run's places by probability × popularity, highest first. It never changes, so threads can share it.
class Ranking {
public:
    /// A place's position in it.
    using Rank = std::uint32_t;

    /// Its text lives as long as the ranking.
    struct Entry {
        std::string_view id;
        std::string_view name;
        std::string_view category;
        std::string_view sparkline;
        Coordinates position;
        /// Some hundreds of metres across; 0 with no position.
        Hexagon cell = 0;
        float probability = 0;
        double popularity = 0;
        double idleMonths = 0;
        Month lastActive = noMonth;
        /// Its latest check or closing date in the dataset as it is now, if it has one.
        Finding check;

        std::string_view title() const { return name.empty() ? id : name; }
    };

    static constexpr int cellResolution = 9;

    Ranking(const workspace::Workspace& workspace, runs::Run run, const Progress& progress = {});
    Q_DISABLE_COPY_MOVE(Ranking)
    ~Ranking() = default;

    const runs::Run& run() const { return m_run; }
    /// The run saw the months before this one.
    Month asOf() const { return m_asOf; }
    std::span<const Entry> entries() const { return m_entries; }
    const Entry& operator[](Rank rank) const { return m_entries[rank]; }
    /// The commonest, in alphabetical order.
    const QStringList& categories() const { return m_categories; }

    /// The decision on it, unless there is new evidence since; otherwise null.
    const Decision* standing(const Entry& entry, const DecisionLog& log) const;
    /// Whether a decision or a check keeps it out of the queue.
    bool isSettled(const Entry& entry, const DecisionLog& log) const;
    /// The band of its latest check or decision, unless there is new evidence since; otherwise the model's.
    BandAssignment assignBand(const Entry& entry, const Thresholds& thresholds, const DecisionLog& log) const;
    /// The month to date a new decision on it by, so that the decision follows the check that the reviewer sees.
    Month findDecisionMonth(const Entry& entry) const { return std::max(m_asOf, entry.check.month()); }

private:
    PlaceFindings collectFindings(const Entry& entry, const DecisionLog& log) const;

    runs::Run m_run;
    Month m_asOf;
    std::vector<tables::Frame> m_parts;
    std::vector<Entry> m_entries;
    QStringList m_categories;
};

/// With how often each is among them, the commonest first. No category is not one.
template <typename Categories>
std::vector<std::pair<std::string_view, std::int64_t>> commonestCategories(Categories&& categories, std::size_t most)
{
    tsl::robin_map<std::string_view, std::int64_t> counts;
    for (const std::string_view category : categories)
        ++counts[category];
    counts.erase("");
    std::vector<std::pair<std::string_view, std::int64_t>> sorted(counts.begin(), counts.end());
    std::ranges::sort(sorted, {}, [](const auto& counted) { return std::pair(-counted.second, counted.first); });
    sorted.resize(std::min(sorted.size(), most));
    return sorted;
}

} // namespace lifelens::places
