#pragma once

#include "core/reports/standing.h"

namespace lifelens::reports {

struct Changes {
    QStringList sentences;
    std::vector<charts::Sheet> sheets;
};

/// Need shares, KLD, stage moves, and places newly flagged or cleared, as far as both standings have them.
Changes changesBetween(const Standing& before, const Standing& now);

} // namespace lifelens::reports
