#include "core/places/labels.h"

#include "core/parallel.h"
#include "core/places/window.h"
#include "core/text.h"

#include <ranges>

namespace lifelens::places {
namespace {

using EntryKind = validation::ValidationEntry::Kind;

/// More would not fit in memory, and would teach little more.
constexpr double maxLabelCount = 100'000;

/// Uniform in [0, 1), and the same for a place and a `seed` each time.
double drawUniform(const Place& place, std::uint64_t seed)
{
    return static_cast<double>(stableHash(place.id, seed) >> 11U) * 0x1p-53;
}

/// The numbers of findings that gave no label of their own.
struct ExclusionCounts {
    std::int64_t repeated = 0;
    std::int64_t beforeData = 0;
    std::int64_t afterDate = 0;
    std::int64_t closingDatesBeforeActivity = 0;

    ExclusionCounts& operator+=(const ExclusionCounts& other)
    {
        return *this = {repeated + other.repeated, beforeData + other.beforeData, afterDate + other.afterDate,
                        closingDatesBeforeActivity + other.closingDatesBeforeActivity};
    }
};

struct LabelPolicy {
    const Evidence& evidence;
    double keptShare = 1;
    /// Only closures are on record, as in a register with closing dates: whatever it does not list as closed is open.
    bool isRegister = false;
    /// The share of the currently active places that are labelled open without a check.
    double presumedShare = 0;
    /// The sample month of each open check and audit, sorted.
    std::vector<Month> openCheckMonths;

    /// A closed place stays closed, so its sample takes the month of a random open check from the closure on. Dated at
    /// the closure, it would show no silence yet, and the model would learn that silence means open.
    Finding dateClosure(const Place& place, Month closureMonth) const
    {
        const std::span months(std::ranges::lower_bound(openCheckMonths, closureMonth), openCheckMonths.end());
        if (months.empty())
            return {startOf(evidence.asOf), true,
                    openCheckMonths.empty() ? Origin::ClosingDate : Origin::LateClosingDate};
        const auto index = static_cast<std::size_t>(drawUniform(place, 3) * static_cast<double>(months.size()));
        return {startOf(months[index]), true, Origin::ClosingDate};
    }

    std::vector<Finding> listLabels(const Place& place, ExclusionCounts& excluded) const
    {
        const Month asOf = evidence.asOf;
        const auto isKnown = [&](const Finding& finding) { return !evidence.isDateChosen || finding.month() <= asOf; };
        const std::span known(place.findings.begin(), std::ranges::partition_point(place.findings, isKnown));
        excluded.afterDate += std::ssize(place.findings) - std::ssize(known);
        std::map<Time, Finding> byMonth;
        for (std::size_t index = 0; index < known.size(); ++index) {
            Finding label = known[index];
            const Month month = isRegister ? asOf : std::min(label.month(), asOf);
            label.time = startOf(month);
            if (label.origin == Origin::ClosingDate && !isRegister) {
                const auto supersedes = [](const Finding& later) { return later.isFair() || !later.isClosed; };
                if (std::ranges::any_of(known.subspan(index + 1), supersedes)) {
                    ++excluded.repeated;
                    continue;
                }
                label = dateClosure(place, month);
            }
            if (label.month() <= evidence.log.feeds().first()) {
                ++excluded.beforeData;
                continue;
            }
            const auto [entry, isNew] = byMonth.try_emplace(label.time, label);
            excluded.repeated += isNew ? 0 : 1;
            if (entry->second.isClosed != label.isClosed || label.isFair())
                entry->second = label;
        }
        const bool isClosed = !byMonth.empty() && byMonth.rbegin()->second.isClosed;
        if (isRegister)
            byMonth.try_emplace(startOf(asOf), Finding{startOf(asOf)});
        else if (!isClosed && drawUniform(place, 1) < presumedShare &&
                 Window(place, evidence.log.feeds(), asOf).idle == 0)
            byMonth.try_emplace(startOf(asOf), Finding{startOf(asOf), false, Origin::Presumed});
        const auto labels = byMonth | std::views::values;
        return {labels.begin(), labels.end()};
    }
};

struct GatheredLabels {
    std::vector<LabelledPlace> places;
    /// These two also count the places that `keptShare` left out.
    ExclusionCounts excluded;
    std::int64_t labelCount = 0;

    template <typename Predicate>
    std::int64_t countPlaces(const Predicate& matchesLabel) const
    {
        return std::ranges::count_if(
            places, [&](const LabelledPlace& place) { return std::ranges::any_of(place.labels, matchesLabel); });
    }

    std::int64_t countPlacesWithOrigin(Origin origin) const
    {
        return countPlaces([&](const Finding& label) { return label.origin == origin; });
    }
};

GatheredLabels gatherLabels(const LabelPolicy& policy, const Progress& progress)
{
    const PlaceLog& log = policy.evidence.log;
    const auto gatherBucket = [&](std::size_t index) {
        PlaceBucket bucket = log.read(index);
        GatheredLabels gathered{.excluded = {.closingDatesBeforeActivity = bucket.earlyClosingDateCount}};
        for (Place& place : bucket.places) {
            std::vector<Finding> labels = policy.listLabels(place, gathered.excluded);
            gathered.labelCount += std::ssize(labels);
            if (labels.empty() || drawUniform(place, 1) >= policy.keptShare)
                continue;
            std::vector<std::string> words{std::string(place.category)};
            words.insert(words.end(), place.attributes.begin(), place.attributes.end());
            gathered.places.push_back({std::string(place.id), std::move(words), std::move(place), std::move(labels)});
        }
        return gathered;
    };
    GatheredLabels all;
    mapInOrder(log.findings() > 0 ? log.buckets() : 0, gatherBucket, [&](std::size_t index, GatheredLabels gathered) {
        progress.report(index, log.buckets());
        std::ranges::move(gathered.places, std::back_inserter(all.places));
        all.excluded += gathered.excluded;
        all.labelCount += gathered.labelCount;
    });
    std::ranges::sort(all.places, {}, &LabelledPlace::id);
    for (auto& [id, words, place, labels] : all.places) {
        place.id = id;
        place.name = {};
        place.category = words.front();
        place.attributes.assign(words.begin() + 1, words.end());
    }
    return all;
}

bool isFairOpenLabel(const Finding& label)
{
    return !label.isClosed && label.isFair();
}

void reportLabels(const GatheredLabels& gathered, const LabelPolicy& policy, validation::ValidationReport& report)
{
    const ExclusionCounts& excluded = gathered.excluded;
    const std::int64_t closedCount = gathered.countPlaces(std::mem_fn(&Finding::isClosed));
    report.add({EntryKind::RowsUsed,
                "labelled_places",
                QT_TRANSLATE_NOOP("Tr", "Places with a label, of which %1 had closed."),
                std::ssize(gathered.places),
                {countText(closedCount)}});
    report.add({EntryKind::RowsExcluded, "repeated_findings",
                QT_TRANSLATE_NOOP("Tr", "Repeated checks, closing dates and decisions. A place counts once a month in "
                                        "training, and once in all in testing."),
                excluded.repeated});
    report.add({EntryKind::RowsExcluded, "findings_before_data",
                QT_TRANSLATE_NOOP("Tr", "Checks and decisions with no month of activity before them."),
                excluded.beforeData});
    report.add({EntryKind::RowsExcluded, "findings_after_date",
                QT_TRANSLATE_NOOP("Tr", "Checks, closing dates and decisions after the month that date is set to."),
                excluded.afterDate});
    report.add({EntryKind::RowsExcluded, "closing_dates_before_activity",
                QT_TRANSLATE_NOOP("Tr", "Closing dates before the place's first activity. They count as empty."),
                excluded.closingDatesBeforeActivity});
    if (policy.keptShare < 1)
        report.add({EntryKind::RowsExcluded,
                    "labels_sampled",
                    QT_TRANSLATE_NOOP("Tr", "A random %1 of the checked places is enough to learn from, and the rest "
                                            "is not used."),
                    std::nullopt,
                    {percentText(policy.keptShare)}});
    if (policy.isRegister)
        report.add({EntryKind::Assumption, "register",
                    QT_TRANSLATE_NOOP("Tr", "Few checks found a place open, so every place with no closing date "
                                            "counts as open."),
                    std::ssize(gathered.places) - closedCount});
    report.add({EntryKind::Assumption, "presumed_open",
                QT_TRANSLATE_NOOP("Tr", "Few open places were checked at random lately, so some that are active now "
                                        "count as open, in training only."),
                gathered.countPlacesWithOrigin(Origin::Presumed)});
    report.add({EntryKind::Assumption, "late_closing_dates",
                QT_TRANSLATE_NOOP("Tr", "Closing dates after the last open check are used in training only, since no "
                                        "open place of the same date can be tested beside them."),
                gathered.countPlacesWithOrigin(Origin::LateClosingDate)});
}

} // namespace

std::vector<LabelledPlace> gatherLabelledPlaces(const Evidence& evidence, validation::ValidationReport& report,
                                                const Progress& progress)
{
    constexpr double minPresumedCount = 300;
    const auto placeCount = static_cast<double>(evidence.context.places());
    LabelPolicy policy{evidence};
    if (static_cast<double>(evidence.log.findings()) > maxLabelCount) {
        // Repeated findings must not count toward the limit, so a first pass keeps nothing and counts the labels.
        const std::int64_t labelCount = gatherLabels({evidence, 0}, progress.stage(0, 0.2)).labelCount;
        policy.keptShare = maxLabelCount / std::max(static_cast<double>(labelCount), maxLabelCount);
    }
    GatheredLabels gathered = gatherLabels(policy, progress.stage(0.2, 0.6));

    const bool hasOpenChecks = gathered.countPlaces(isFairOpenLabel) >= leastToMeasure;
    if (hasOpenChecks) {
        for (const LabelledPlace& place : gathered.places) {
            for (const Finding& label : place.labels | std::views::filter(isFairOpenLabel))
                policy.openCheckMonths.push_back(label.month());
        }
        std::ranges::sort(policy.openCheckMonths);
        ExclusionCounts alreadyCounted;
        for (LabelledPlace& place : gathered.places)
            place.labels = policy.listLabels(place.place, alreadyCounted);
    }
    const std::int64_t unmatchedClosureCount = hasOpenChecks ? gathered.countPlacesWithOrigin(Origin::LateClosingDate)
                                                             : gathered.countPlaces(std::mem_fn(&Finding::isClosed));
    if (unmatchedClosureCount >= leastToLearn) {
        policy.isRegister = !hasOpenChecks && gathered.countPlacesWithOrigin(Origin::ClosingDate) >= leastToLearn;
        if (policy.isRegister)
            policy.keptShare = maxLabelCount / placeCount;
        else
            policy.presumedShare =
                std::max(minPresumedCount, 3.0 * static_cast<double>(unmatchedClosureCount)) / placeCount;
        gathered = gatherLabels(policy, progress.stage(0.6, 1));
    }
    reportLabels(gathered, policy, report);
    return std::move(gathered.places);
}

} // namespace lifelens::places
