#include "core/tables/import_notes.h"

#include "core/tables/behaviours.h"
#include "core/text.h"

namespace lifelens::tables {
namespace {

QString formatShortList(const QStringList& items)
{
    constexpr qsizetype maxItems = 40;
    return items.size() <= maxItems
               ? items.join(", ")
               : Tr::tr("%1 and %2 more").arg(items.first(maxItems).join(", "), countText(items.size() - maxItems));
}

} // namespace

QStringList describeMappings(std::span<const FilePlan> plans)
{
    QStringList headerlessFiles;
    QStringList skippedFiles;
    QStringList unusedColumns;
    for (const FilePlan& plan : plans) {
        if (!plan.head.header.isPresent)
            headerlessFiles += plan.head.fileName;
        skippedFiles += plan.source.skippedFiles;
        const std::vector<bool> isMapped = plan.wanted();
        for (int column = 0; column < std::ssize(isMapped); ++column) {
            if (!isMapped[column])
                unusedColumns += plan.head.columnName(column);
        }
        unusedColumns += plan.head.header.unreadableColumns;
    }
    unusedColumns.removeDuplicates();
    QStringList notes;
    if (!headerlessFiles.isEmpty())
        notes += Tr::tr("%1 has no header, so its columns were taken by position.").arg(headerlessFiles.front());
    if (!skippedFiles.isEmpty())
        notes += Tr::tr("Files left out: %1.").arg(formatShortList(skippedFiles));
    if (!unusedColumns.isEmpty())
        notes += Tr::tr("Columns left out: %1.").arg(unusedColumns.join(", "));
    if (const FilePlan& first = plans.front();
        !first.head.header.timeZone.isEmpty() && first.options.timeZone == first.head.header.timeZone)
        notes += Tr::tr("Times are local to %1, the zone that the file names.").arg(first.options.timeZone);
    return notes;
}

QStringList describeConventions(const FilePlan& plan, const Conventions& conventions)
{
    if (!conventions.hasSwappedDates.value_or(false))
        return {};
    return {
        Tr::tr("Warning: %1 has dates with days up to 12 beside text with later days, as when a spreadsheet opens "
               "another locale's CSV. The day and month of those dates were swapped back; check them, or import the "
               "original CSV.")
            .arg(plan.head.fileName)};
}

QStringList describeStatuses(std::span<const std::string> statuses)
{
    QStringList notes;
    QStringList reversals;
    QStringList others;
    for (const std::string& status : statuses)
        (isReversal(status) ? reversals : others) += inQuotes(toQString(status));
    if (!reversals.isEmpty())
        notes += Tr::tr("Orders with these statuses are not purchases: %1.").arg(formatShortList(reversals));
    if (!others.isEmpty())
        notes += Tr::tr("Orders with these statuses are purchases, unless their amount is negative: %1.")
                     .arg(formatShortList(others));
    return notes;
}

} // namespace lifelens::tables
