#pragma once

#include "core/tables/readers/reader.h"

namespace lifelens::tables {

/// Collects the rows of a format that gives one row at a time, and hands them on as columns.
class RowBuffer {
public:
    explicit RowBuffer(std::vector<bool> wanted) : m_wanted(std::move(wanted)) {}

    /// Cells past the end of `cells` are empty. A row that is empty throughout is dropped.
    void add(std::int64_t line, const std::vector<std::string>& cells, const CellTypes& types);
    void addBroken(BrokenRow row) { m_broken.push_back(std::move(row)); }

    std::size_t bytes() const
    {
        return m_text.size() + m_ends.size() * sizeof(std::size_t) + m_broken.size() * sizeof(BrokenRow);
    }
    void forEachBatch(const std::function<void(const Batch&)>& use) const;

    /// A slice of the rows that `fill` adds until it returns false or they reach that size; none if it added none.
    static std::optional<Slice> slice(std::size_t bytes, const std::vector<bool>& wanted,
                                      const std::function<bool(RowBuffer&)>& fill);

private:
    std::vector<bool> m_wanted;
    std::string m_text;
    std::vector<std::size_t> m_ends{0};
    CellTypes m_types;
    std::vector<std::int64_t> m_lines;
    std::vector<BrokenRow> m_broken;
};

} // namespace lifelens::tables
