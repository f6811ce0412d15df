#pragma once

#include "core/tables/table.h"

namespace lifelens::experiments {

/// Another model's probabilities, by the key of their row. The items of a basket share one; the first counts.
class ProbabilityLookup {
public:
    /// The table has the probabilities as numbers.
    ProbabilityLookup(const tables::Table& foreign, std::vector<tables::Field> keys,
                      std::vector<tables::Field> probabilities);

    /// The rows that it has, with its probabilities in place of theirs.
    tables::Frame replaced(const tables::Frame& own) const;

private:
    void add(const tables::Frame& frame, std::size_t row);

    std::vector<tables::Field> m_keys;
    std::vector<tables::Field> m_probabilities;
    tsl::robin_map<std::uint64_t, std::size_t> m_starts;
    std::vector<float> m_values;
};

} // namespace lifelens::experiments
