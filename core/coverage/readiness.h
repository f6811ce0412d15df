#pragma once

#include "core/coverage/joins.h"

namespace lifelens::coverage {

struct Readiness {
    QString study;
    /// What must be imported before it can be studied.
    QStringList lacks;
    /// What would make the results better.
    QStringList wouldHelp;

    QString sentence() const;
};

/// For each of the three studies. `joins` are those of joinsOf().
std::vector<Readiness> readinessOf(const workspace::Dataset& dataset, const std::vector<Join>& joins);

} // namespace lifelens::coverage
