#pragma once

#include "core/progress.h"
#include "core/tables/kinds.h"
#include "core/tables/table.h"

namespace lifelens::tables {

struct RowAddress {
    std::uint32_t part = 0;
    std::uint32_t row = 0;

    auto operator<=>(const RowAddress&) const = default;
};

/// The changes that merging makes to a table.
class RowEdits {
public:
    explicit RowEdits(const Table& table) : m_isDropped(table.parts.size()), m_donations(table.parts.size()) {}

    void dropRow(RowAddress address);
    /// Makes `target` take from `donor` the columns that its own source lacked. Earlier calls take precedence. Where
    /// the latest value wins, empty cells are filled too, unless being empty is an answer.
    void addDonor(RowAddress target, RowAddress donor) { m_donations[target.part].emplace_back(target.row, donor); }

    /// Returns `table` with the edits. Parts that change are written anew into `directory`.
    Table apply(const Table& table, const Kind& kind, const QString& directory, const Progress& progress) const;

private:
    /// By part and row; rows past the end are kept.
    std::vector<std::vector<bool>> m_isDropped;
    /// By part: a row of it, and a donor.
    std::vector<std::vector<std::pair<std::uint32_t, RowAddress>>> m_donations;
};

} // namespace lifelens::tables
