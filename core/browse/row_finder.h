#pragma once

#include "core/progress.h"
#include "core/tables/table.h"

namespace lifelens::browse {

inline constexpr std::size_t mostSortedRows = 100'000;

struct Query {
    /// Found anywhere in a cell, whatever its case.
    QString text;
    /// Every column if empty.
    std::string column;
    /// The table's own order if empty.
    std::string sortedBy;
    bool isDescending = false;
};

/// The rows of a table that match a query. It keeps only how many each part has, so a table of any size fits.
class FoundRows {
public:
    FoundRows(tables::Table table, Query query, const Progress& progress = {});

    std::int64_t matches() const { return m_starts.back(); }
    /// Fewer than the matches if a sort has cut them off.
    std::int64_t rows() const { return m_sorted ? static_cast<std::int64_t>(m_sorted->rows()) : matches(); }
    /// Keeps the last parts that it read, so it is for one thread at a time.
    tables::Frame read(std::int64_t first, std::int64_t count);

private:
    std::vector<std::uint32_t> matchesIn(const tables::Frame& frame) const;
    tables::Frame readMatches(std::size_t part) const;
    tables::Frame firstInOrder(const tables::Frame& frame) const;

    tables::Table m_table;
    Query m_query;
    /// Where the matches of each part start among all, and then their number.
    std::vector<std::int64_t> m_starts{0};
    std::optional<tables::Frame> m_sorted;
    std::map<std::size_t, tables::Frame> m_recent;
};

} // namespace lifelens::browse
