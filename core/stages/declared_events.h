#pragma once

#include "core/stages/births.h"

namespace lifelens::stages {

/// How many events each household with a declared child had in each month.
class DeclaredEvents {
public:
    DeclaredEvents(const workspace::Dataset& dataset, const Births& births);

    int of(std::string_view household, Month month) const;

private:
    tsl::robin_map<std::uint64_t, int> m_counts;
};

} // namespace lifelens::stages
