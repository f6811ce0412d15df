#include "core/places/evidence.h"

#include "core/text.h"

namespace lifelens::places {
namespace {

Month scoringMonthOf(const QString& chosen, const Feeds& feeds, const std::vector<std::string>& sources)
{
    if (feeds.end() == feeds.first())
        refuse(sources.empty() ? Tr::tr("No place has any activity; import activity, or events with a venue_id.")
                               : Tr::tr("The activity has none of the model's sources, such as %1.")
                                     .arg(inQuotes(toQString(sources.front()))));
    if (chosen.isEmpty())
        return feeds.fullEnd();
    const Month month = parseMonth(chosen);
    if (month <= feeds.first() || month > feeds.end())
        refuse(Tr::tr("The activity allows a date from %1 to %2, and not %3.")
                   .arg(monthText(feeds.first() + 1), monthText(feeds.end()), monthText(month)));
    return month;
}

/// The first month that a sample sees, for training or only for scoring.
Month findContextStart(const PlaceLog& log, Month asOf, bool isForTraining)
{
    return std::max((isForTraining ? std::min(log.firstFinding(), asOf) : asOf) - windowMonths, log.feeds().first());
}

} // namespace

Evidence::Evidence(const workspace::Dataset& dataset, const DecisionLog& decisions, const runs::Settings& settings,
                   const QString& scratchFolder, const Progress& progress, const InputSelection& inputs,
                   const tables::Totals* whole)
    : log(dataset, decisions, scratchFolder, progress.stage(0, 0.6, Tr::tr("Reading places")), inputs, whole),
      isDateChosen(!settings.choice("date").isEmpty()),
      asOf(scoringMonthOf(settings.choice("date"), log.feeds(), inputs.sources)),
      context(log, findContextStart(log, asOf, inputs.sources.empty()), asOf,
              progress.stage(0.6, 1, Tr::tr("Summarising areas and categories")), whole)
{
}

void Evidence::selectInputs(const InputSelection& inputs, const runs::Settings& settings, const Progress& progress)
{
    log.selectInputs(inputs);
    asOf = scoringMonthOf(settings.choice("date"), log.feeds(), {});
    context = Context(log, findContextStart(log, asOf, true), asOf, progress);
}

void Evidence::addValidationEntries(validation::ValidationReport& report) const
{
    using Kind = validation::ValidationEntry::Kind;
    const Feeds& feeds = log.feeds();
    report.add({Kind::RowsUsed,
                "places",
                QT_TRANSLATE_NOOP("Tr", "Places, scored on the activity from %1 to %2."),
                context.places(),
                {monthText(std::max(feeds.first(), asOf - windowMonths)), monthText(asOf - 1)}});
    if (!isDateChosen && asOf < feeds.end())
        report.add({Kind::RowsExcluded,
                    "incomplete_months",
                    QT_TRANSLATE_NOOP("Tr", "The activity from %1 on looks incomplete, so it was left out; set "
                                            "date=%2 to use it."),
                    std::nullopt,
                    {monthText(asOf), monthText(feeds.end())}});
    report.add({Kind::StrayDates,
                "stray_activity",
                QT_TRANSLATE_NOOP("Tr", "Values of activity or events dated outside the months of their source, such "
                                        "as %1. They are left out."),
                feeds.dateRange().strayRowCount,
                {monthText(monthNumber(feeds.dateRange().farthestStrayDay))}});
    report.add({Kind::StrayDates, "stray_checks",
                QT_TRANSLATE_NOOP("Tr", "Checks dated before 1971, or long after the activity and the other checks. "
                                        "They are left out."),
                log.strayCheckCount()});
    report.add({Kind::Assumption, "placeholder_closing_dates",
                QT_TRANSLATE_NOOP("Tr", "Closing dates before 1971, or long after the data ends, are placeholders for "
                                        "an open place. They count as empty."),
                log.placeholderCount()});
}

} // namespace lifelens::places
