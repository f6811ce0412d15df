#include "core/needs/excluded_rows.h"

#include "core/text.h"

namespace lifelens::needs {

QString ExcludedRows::formatSummary() const
{
    QStringList parts;
    if (purchasesWithoutNeed > 0)
        parts += Tr::tr("%1 with no need").arg(countText(purchasesWithoutNeed));
    if (strayDates > 0)
        parts += Tr::tr("%1 with a stray date").arg(countText(strayDates));
    return parts.isEmpty() ? QString() : Tr::tr("left out: %1").arg(listText(parts));
}

QStringList ExcludedRows::formatSentences() const
{
    QStringList sentences;
    if (purchasesWithoutNeed > 0)
        sentences +=
            Tr::tr("Orders that have no need, and so are in no share: %1.").arg(countText(purchasesWithoutNeed));
    if (strayDates > 0)
        sentences +=
            Tr::tr("Events that are left out for a date far outside all the others: %1.").arg(countText(strayDates));
    return sentences;
}

ExcludedRows ExcludedRows::fromRun(const runs::Run& run, std::int64_t orderCount)
{
    if (!run.details.contains("validation")) {
        // Format 1 stored only the share of the purchases that had a need.
        const double share = run.details["joins"]["events-taxonomy"].toDouble(1);
        return {std::llround(static_cast<double>(orderCount) * (1 / share - 1))};
    }
    const validation::ValidationReport report = run.getValidationReport();
    const auto countRows = [&](const char* key) {
        const validation::ValidationEntry* entry = report.findEntry(key);
        return entry ? entry->rowCount.value_or(0) : 0;
    };
    return {countRows(purchasesWithoutNeedKey), countRows("stray_events")};
}

} // namespace lifelens::needs
