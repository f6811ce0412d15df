#pragma once

#include "core/tables/table.h"

namespace lifelens::tables {

/// Keeps one spelling of each label throughout a table: the commonest in the first rows that have it.
class Spellings {
public:
    Spellings() = default;
    /// Starts from the spellings of a table that is being added to.
    explicit Spellings(const Table& table);

    /// Refuses more needs than the limit.
    void unify(Frame& frame);

private:
    std::map<std::string, Labels> m_byColumn;
};

} // namespace lifelens::tables
