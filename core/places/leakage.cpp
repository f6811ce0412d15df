#include "core/places/leakage.h"

#include "core/places/constant_columns.h"
#include "core/places/metrics.h"
#include "core/text.h"

namespace lifelens::places {
namespace {

using ReportKind = validation::ValidationEntry::Kind;

constexpr double giveawayRocAuc = 0.95;

/// 0.5 if either class has too few places to measure.
double computeRocAuc(std::vector<Scored> scored)
{
    const auto closedCount = std::ranges::count_if(scored, &Scored::isClosed);
    return std::min(closedCount, std::ssize(scored) - closedCount) < leastToMeasure
               ? 0.5
               : rocAuc(curveOf(std::move(scored)));
}

/// Counts places by a flag and by their label.
class FlagCounts {
public:
    void add(bool flag, std::int32_t label) { ++m_counts.at(flag ? 1 : 0).at(label); }

    /// Whether one value of the flag is common in one class and all but absent from the other. Such a leak, like a
    /// reason for closure that is filled in for half of the closed places, has only a moderate ROC AUC.
    bool isGiveaway() const
    {
        constexpr double minRate = 0.3;
        constexpr double minExpectedCount = 15;
        constexpr double maxObservedRatio = 0.02;
        for (const std::array<double, 2>& counts : m_counts) {
            for (const int label : {0, 1}) {
                const double rate = counts.at(label) / std::max(countClass(label), double{leastToMeasure});
                const double expectedCount = rate * countClass(1 - label);
                if (rate >= minRate && counts.at(label) >= leastToMeasure && expectedCount >= minExpectedCount &&
                    counts.at(1 - label) <= maxObservedRatio * expectedCount)
                    return true;
            }
        }
        return false;
    }

private:
    double countClass(int label) const { return m_counts[0].at(label) + m_counts[1].at(label); }

    std::array<std::array<double, 2>, 2> m_counts{};
};

/// Whether the closure rate of each place's group separates the classes.
bool isGiveawayGrouping(std::span<const std::int64_t> groups, std::span<const std::int32_t> labels)
{
    std::map<std::int64_t, std::array<float, 2>> counts;
    for (std::size_t row = 0; row < groups.size(); ++row)
        ++counts[groups[row]].at(labels[row]);
    std::vector<Scored> scored;
    for (std::size_t row = 0; row < groups.size(); ++row) {
        const auto [openCount, closedCount] = counts[groups[row]];
        scored.push_back({closedCount / (openCount + closedCount), labels[row] == 1});
    }
    return computeRocAuc(std::move(scored)) >= giveawayRocAuc;
}

/// Groups numbers by their decile, with ties together and NaN apart.
std::vector<std::int64_t> groupByDecile(std::span<const float> numbers)
{
    std::vector<float> sorted;
    std::ranges::copy_if(numbers, std::back_inserter(sorted), [](float number) { return !std::isnan(number); });
    std::ranges::sort(sorted);
    std::vector<std::int64_t> groups;
    for (const float number : numbers) {
        // The middle rank keeps a rare lowest value apart from a common one just above it.
        const auto ties = std::ranges::equal_range(sorted, number);
        groups.push_back(
            std::isnan(number) ? -1 : 10 * (ties.begin() - sorted.begin() + std::ssize(ties) / 2) / std::ssize(sorted));
    }
    return groups;
}

/// A group of -1 means that the value is missing.
bool isGiveawayColumn(std::span<const std::int64_t> groups, std::span<const std::int32_t> labels)
{
    FlagCounts missing;
    for (std::size_t row = 0; row < groups.size(); ++row)
        missing.add(groups[row] < 0, labels[row]);
    return missing.isGiveaway() || isGiveawayGrouping(groups, labels);
}

bool isGiveawayAttribute(const Encoder::Attribute& attribute, std::span<const std::string> values,
                         std::span<const std::int32_t> labels)
{
    std::vector<float> numbers;
    std::vector<std::int64_t> groups;
    for (const std::string& value : values) {
        if (attribute.isNumber)
            numbers.push_back(attributeNumber(value));
        else
            groups.push_back(value.empty() ? -1 : attribute.values.idOf(labelKey(value)));
    }
    return isGiveawayColumn(attribute.isNumber ? groupByDecile(numbers) : groups, labels);
}

/// Whether the column `verified_on` was written after the checks. Then a place found open carries the date of its own
/// check, and hiding only those dates would leave their absence to mark the open places.
bool isLaterSnapshot(std::span<const LabelledPlace> places)
{
    constexpr double maxStrayCount = 2;
    constexpr double maxStrayShare = 0.01;
    const auto laterCount = std::ranges::count_if(places, [](const LabelledPlace& labelled) {
        return labelled.place.listing.verified >= labelled.labels.front().month();
    });
    return static_cast<double>(laterCount) >
           std::max(maxStrayCount, maxStrayShare * static_cast<double>(places.size()));
}

} // namespace

LeakageTest::LeakageTest(std::span<const LabelledPlace> places, bool keepsGiveaways,
                         validation::ValidationReport& report)
    : m_places(places), m_keepsGiveaways(keepsGiveaways), m_report(report)
{
    for (const LabelledPlace& place : places)
        m_labels.push_back(place.labels.back().isClosed ? 1 : 0);
}

bool LeakageTest::reportGiveaway(const std::string& name) const
{
    m_report.add(
        {m_keepsGiveaways ? ReportKind::Assumption : ReportKind::FeatureDropped,
         "giveaway",
         m_keepsGiveaways
             ? QT_TRANSLATE_NOOP("Tr", "%1 alone all but gives the label, so the figures may flatter the model.")
             : QT_TRANSLATE_NOOP("Tr", "%1 alone all but gives the label, so it was left out. If it is known "
                                       "before a check, set giveaways=keep."),
         std::nullopt,
         {inQuotes(toQString(name))}});
    return !m_keepsGiveaways;
}

bool LeakageTest::acceptsAttribute(const Encoder::Attribute& attribute, std::span<const std::string> values) const
{
    return !isGiveawayAttribute(attribute, values, m_labels) || !reportGiveaway(attribute.name);
}

/// Silence is meant to predict closure, however well. A source leaks if it is a status that seldom changes, if it rises
/// with closure, or if it has only the places of one class although both were active while it ran.
bool LeakageTest::isGiveawaySource(const PlaceLog& log, int source) const
{
    constexpr double maxStatusChangeRate = 0.15;
    constexpr int minExposureMonths = 6;
    constexpr std::size_t maxPlaceCount = 10'000;
    const Month sourceStart = log.feeds().firstOf(source);
    std::vector<float> lastValues;
    std::vector<std::int32_t> labels;
    std::vector<Scored> scored;
    FlagCounts coverage;
    double stepCount = 0;
    double changeCount = 0;
    for (std::size_t index = 0; index < m_places.size(); index += m_places.size() / maxPlaceCount + 1) {
        const Month end = m_places[index].labels.back().month();
        const Place& place = m_places[index].place;
        std::vector<std::pair<Month, float>> series;
        Month lastActive = noMonth;
        for (const auto& [month, readingSource, value] : place.readings) {
            if (month < end && readingSource == source)
                series.emplace_back(month, value);
            if (month < end && value > 0)
                lastActive = std::max<Month>(lastActive, month);
        }
        std::ranges::sort(series);
        for (std::size_t step = 1; step < series.size(); ++step) {
            ++stepCount;
            changeCount += series[step].second != series[step - 1].second ? 1 : 0;
        }
        if (lastActive != noMonth && lastActive >= std::max(sourceStart, place.start) + minExposureMonths)
            coverage.add(series.empty(), m_labels[index]);
        if (!series.empty()) {
            lastValues.push_back(series.back().second);
            labels.push_back(m_labels[index]);
            scored.push_back({series.back().second, m_labels[index] == 1});
        }
    }
    return coverage.isGiveaway() || computeRocAuc(std::move(scored)) >= giveawayRocAuc ||
           (changeCount <= maxStatusChangeRate * stepCount && isGiveawayGrouping(groupByDecile(lastValues), labels));
}

std::vector<std::string> LeakageTest::selectSources(const PlaceLog& log) const
{
    const std::vector<std::string>& sources = log.sources();
    if (sources.size() < 2)
        return sources;
    const std::vector<bool> isConstant = findConstantSources(log);
    std::vector<bool> isGiveaway;
    bool hasCleanSource = false;
    for (int source = 0; source < std::ssize(sources); ++source) {
        isGiveaway.push_back(isGiveawaySource(log, source));
        hasCleanSource |= !isGiveaway.back() && !isConstant[source] && log.feeds().firstOf(source) != noMonth;
    }
    std::vector<std::string> kept;
    for (std::size_t source = 0; source < sources.size(); ++source) {
        if (isGiveaway[source] && (hasCleanSource || isConstant[source]) && reportGiveaway(sources[source]))
            continue;
        if (isConstant[source])
            m_report.add({ReportKind::FeatureDropped,
                          "constant_source",
                          QT_TRANSLATE_NOOP("Tr", "%1 describes the place or the row, not its activity, so it is no "
                                                  "sign of life. An attribute belongs in the table of places."),
                          std::nullopt,
                          {inQuotes(toQString(sources[source]))}});
        else
            kept.push_back(sources[source]);
    }
    return kept;
}

QStringList LeakageTest::findExcludedRoles() const
{
    std::vector<std::string> categories;
    std::vector<float> creationAges;
    std::vector<float> verificationAges;
    FlagCounts missingPosition;
    FlagCounts justVerified;
    for (std::size_t index = 0; index < m_places.size(); ++index) {
        const Listing& listing = m_places[index].place.listing;
        const Month end = m_places[index].labels.back().month();
        const auto computeAge = [&](Month month) {
            return month == noMonth ? std::numeric_limits<float>::quiet_NaN() : static_cast<float>(end - month);
        };
        categories.push_back(m_places[index].words.front());
        creationAges.push_back(computeAge(listing.created));
        verificationAges.push_back(computeAge(listing.verified));
        missingPosition.add(listing.spot == 0, m_labels[index]);
        // A check may be dated some days after the visit that wrote `verified_on`.
        justVerified.add(listing.verified >= end - 1, m_labels[index]);
    }
    QStringList excluded;
    const bool isSnapshot = isLaterSnapshot(m_places);
    if (isSnapshot) {
        excluded += verifiedRole;
        m_report.add({ReportKind::FeatureDropped, "verified_on_snapshot",
                      QT_TRANSLATE_NOOP("Tr", "verified_on was written on or after the checks, so both its dates and "
                                              "their absence give the label. It was left out.")});
    }
    const bool isVerificationGiveaway =
        !isSnapshot && (justVerified.isGiveaway() || isGiveawayColumn(groupByDecile(verificationAges), m_labels));
    for (const auto& [role, isGiveaway] :
         {std::pair(categoryRole,
                    isGiveawayAttribute({categoryRole, false, vocabularyOf(categories)}, categories, m_labels)),
          std::pair(coordinatesRole, missingPosition.isGiveaway()),
          std::pair(createdRole, isGiveawayColumn(groupByDecile(creationAges), m_labels)),
          std::pair(verifiedRole, isVerificationGiveaway)}) {
        if (isGiveaway && reportGiveaway(role))
            excluded += role;
    }
    return excluded;
}

InputSelection LeakageTest::selectInputs(const PlaceLog& log) const
{
    return {selectSources(log), findExcludedRoles()};
}

} // namespace lifelens::places
