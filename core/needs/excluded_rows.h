#pragma once

#include "core/runs/run.h"

namespace lifelens::needs {

/// The key of the validation entry that counts them.
inline constexpr auto purchasesWithoutNeedKey = "purchases_without_need";

/// The rows of a dataset that no figure about its orders includes. Every view of orders states them.
struct ExcludedRows {
    std::int64_t purchasesWithoutNeed = 0;
    std::int64_t strayDates = 0;

    /// Such as "12 with no need left out"; empty if no row is excluded.
    QString formatSummary() const;
    /// A sentence for each reason that excludes any row.
    QStringList formatSentences() const;

    /// `orderCount` is the number of the run's predictions.
    static ExcludedRows fromRun(const runs::Run& run, std::int64_t orderCount);
};

} // namespace lifelens::needs
