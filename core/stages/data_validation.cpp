#include "core/stages/data_validation.h"

#include "core/text.h"

namespace lifelens::stages {
namespace {

using EntryKind = validation::ValidationEntry::Kind;

void addLabelEntries(validation::ValidationReport& report, const TrainingSet& set)
{
    if (set.fromBirths.rowCount() > 0)
        report.add({EntryKind::RowsUsed,
                    "birth_labelled_months",
                    QT_TRANSLATE_NOOP("Tr", "Months to learn from that births label, of %1 households."),
                    set.fromBirths.rowCount(),
                    {countText(set.fromBirths.householdCount)}});
    if (set.fromKeywords.rowCount() > 0)
        report.add({EntryKind::RowsUsed,
                    "keyword_labelled_months",
                    QT_TRANSLATE_NOOP("Tr", "Months to learn from that only keywords label, of %1 households."),
                    set.fromKeywords.rowCount(),
                    {countText(set.fromKeywords.householdCount)}});
    report.add({EntryKind::RowsExcluded, "births_outside_stages",
                QT_TRANSLATE_NOOP("Tr", "Households in births with no event while a declared child was within the "
                                        "stages. Their birthdays label no month."),
                set.households.outsideStages});
    report.add(
        {EntryKind::RowsExcluded, "months_without_child_events",
         QT_TRANSLATE_NOOP("Tr", "Months that births label, but that have no child-related event to learn from."),
         set.fromBirths.unrelatedMonthCount});
    if (!set.learnsFromBirths)
        report.add({EntryKind::RowsExcluded, "births_too_few",
                    QT_TRANSLATE_NOOP("Tr", "Households in births, which are too few to learn from. Their birthdays "
                                            "set only their own stages."),
                    set.households.birthLabelled});
}

void addDominantHousehold(validation::ValidationReport& report, const TrainingSet& set)
{
    constexpr double minDominantShare = 0.1;
    constexpr std::int64_t minRatioToMean = 3;
    const LabelledMonths& months =
        set.fromBirths.rowCount() > set.fromKeywords.rowCount() ? set.fromBirths : set.fromKeywords;
    const std::int64_t totalRowCount = set.fromBirths.rowCount() + set.fromKeywords.rowCount();
    const std::int64_t rowCount = months.maxHouseholdRowCount;
    if (static_cast<double>(rowCount) > minDominantShare * static_cast<double>(totalRowCount) &&
        rowCount * months.householdCount > minRatioToMean * months.rowCount())
        report.add({EntryKind::DominantUser,
                    "dominant_household",
                    QT_TRANSLATE_NOOP("Tr", "Months to learn from that are one household's"),
                    rowCount,
                    {},
                    totalRowCount});
}

} // namespace

validation::ValidationReport validateEvents(const tables::Table& events)
{
    const validation::DateRange dates = findEventDates(events);
    validation::ValidationReport report;
    report.add({EntryKind::RowsUsed,
                "events",
                QT_TRANSLATE_NOOP("Tr", "Events from %1 to %2."),
                events.rows() - dates.strayRowCount,
                {monthText(monthNumber(dates.first)), monthText(monthNumber(dates.last))}});
    report.addStrayDates("events", dates);
    return report;
}

validation::ValidationReport validateTrainingSet(const tables::Table& events, const TrainingSet& set)
{
    validation::ValidationReport report = validateEvents(events);
    addLabelEntries(report, set);
    addDominantHousehold(report, set);
    if (set.households.test > 0)
        report.add({EntryKind::RowsExcluded, "test_households",
                    QT_TRANSLATE_NOOP("Tr", "Households in births that are held out to measure accuracy."),
                    set.households.test});
    else
        report.add({EntryKind::Assumption, "unvalidated",
                    QT_TRANSLATE_NOOP("Tr", "Too few households have births to test on, so the run is unvalidated and "
                                            "reports no accuracy.")});
    if (set.assumesBabyShop)
        report.add({EntryKind::Assumption, "baby_shop",
                    QT_TRANSLATE_NOOP("Tr", "The shoppers cannot be told from the parents in births, so nearly every "
                                            "category counts as child-related, as in a baby shop.")});
    return report;
}

} // namespace lifelens::stages
