#pragma once

#include "core/needs/history.h"
#include "core/random.h"
#include "core/runs/model_file.h"

namespace lifelens::needs {

/// A stretch of the training time. A scene sees what others did in the slices before its own, so it never sees an
/// event that is not strictly earlier.
using Slice = std::uint8_t;

class Timeline {
public:
    Timeline() = default;
    /// Each slice adds 15% to the scenes before it, and ends just after a scene: so no scene decides where its
    /// own slice starts. Everything from `frozenFrom` on is in the last.
    Timeline(std::span<const Time> sortedSceneTimes, Time frozenFrom);

    /// A time before the first slice is not of the training data, and gets the frozen counts as later ones do.
    Slice sliceOf(Time time) const;
    int slices() const { return std::max(static_cast<int>(m_starts.size()), 1); }

    void save(runs::ModelFile& file) const;
    static Timeline load(const runs::ModelFile& file);

private:
    /// Of each slice; the first is the time of the first scene.
    std::vector<Time> m_starts;
};

/// What `summarise` makes of some users' events: counts of each need, by a key and a slice. Summaries merge in any
/// order.
class Summary {
public:
    explicit Summary(int needs) : m_needs(needs) {}

    void count(std::uint64_t key, Slice slice, Need need) { ++rowOf(key << 8U | slice)[need]; }
    void merge(const Summary& other);

private:
    friend class Context;

    std::span<std::uint32_t> rowOf(std::uint64_t entry);

    /// The low bits of an entry are its slice, which would crowd a table that took the entry as its hash.
    struct Spread {
        std::size_t operator()(std::uint64_t entry) const { return mix(entry, 0); }
    };

    std::size_t m_needs;
    tsl::robin_map<std::uint64_t, std::size_t, Spread> m_rows;
    std::vector<std::uint32_t> m_counts;
};

/// A finished summary, as it is frozen into a model.
class Context {
public:
    Context() = default;
    explicit Context(const Summary& summary);

    /// The counts of all slices before that one.
    PerNeed before(std::uint64_t key, Slice slice) const;

    void save(runs::ModelFile& file) const;
    static Context load(const runs::ModelFile& file, int needs);

private:
    void index();

    std::size_t m_needs = 0;
    /// Keys with their slices, in order, and the running totals of each.
    std::vector<std::int64_t> m_entries;
    std::vector<float> m_totals;
    std::vector<float> m_zeros;
    tsl::robin_map<std::uint64_t, std::pair<std::uint32_t, std::uint32_t>> m_ranges;
};

} // namespace lifelens::needs
