#include "core/stages/training_set.h"

#include "core/parallel.h"
#include "core/stages/common_values.h"
#include "core/stages/evaluation.h"
#include "core/stages/features.h"
#include "core/stages/labels.h"
#include "core/text.h"

namespace lifelens::stages {
namespace {

using runs::Part;

constexpr std::size_t maxFeatureCount = 200'000;
/// A linear model has converged long before this many months, so later buckets are left out.
constexpr std::int64_t maxExampleCount = 200'000;
constexpr std::int64_t minHouseholdCountToSplit = 20;
/// With fewer, one household's habits would set the ages of the categories that only it labels.
constexpr std::int64_t minBirthHouseholdCount = 5;
/// The number of households with birth labels at which a keyword label has half of its weight.
constexpr double keywordHalfWeightCount = 40;

struct LabelCounts {
    HouseholdCounts households;
    std::array<std::int64_t, 10> birthLabelledByTenth{};
    std::size_t birthBucketCount = 0;
    /// For each bucket that was examined for them, the months that keywords label.
    std::vector<std::int64_t> keywordMonthCounts;
};

/// Reads as many buckets as hold enough labels of each source.
LabelCounts countLabels(const MonthLog& log, const Births& births, const KeywordLabeller& labeller,
                        const Encoder& encoder)
{
    LabelCounts counts;
    HouseholdCounts& households = counts.households;
    std::int64_t birthMonthCount = 0;
    std::int64_t keywordMonthCount = 0;
    for (std::size_t bucket = 0; bucket < log.buckets(); ++bucket) {
        const bool countsBirths = !births.isEmpty() && birthMonthCount < maxExampleCount;
        const bool countsKeywords = labeller.hasAges() && keywordMonthCount < maxExampleCount;
        if (!countsBirths && !countsKeywords)
            break;
        const auto hasKeywordLabel = [&](const ActiveMonth& month) { return !labeller.computeLabel(month).empty(); };
        std::int64_t bucketKeywordMonthCount = 0;
        log.walk(bucket, [&](const Shopper& shopper) {
            households.followed += shopper.months.size() > 2 ? 1 : 0;
            const auto monthCount = countsKeywords ? std::ranges::count_if(shopper.months, hasKeywordLabel) : 0;
            bucketKeywordMonthCount += monthCount;
            households.keywordLabelled += monthCount > 0 ? 1 : 0;

            const std::span<const Birth> children = births.of(shopper.id);
            if (!countsBirths || children.empty())
                return;
            const auto labelledCount = std::ranges::count_if(shopper.months, [&](const ActiveMonth& month) {
                return !computeBirthLabel(children, month.month, encoder.stages).empty();
            });
            ++(labelledCount > 0 ? households.birthLabelled : households.outsideStages);
            const int tenth = encoder.hashToTenth(shopper.id);
            counts.birthLabelledByTenth.at(tenth) += labelledCount > 0 ? 1 : 0;
            if (encoder.getPartOfTenth(tenth) != Part::Test)
                birthMonthCount += labelledCount;
        });
        counts.birthBucketCount += countsBirths ? 1 : 0;
        keywordMonthCount += bucketKeywordMonthCount;
        if (countsKeywords)
            counts.keywordMonthCounts.push_back(bucketKeywordMonthCount);
    }
    return counts;
}

/// Holds out the fewest tenths that have enough households with births to test on, or none.
void chooseTestPart(TrainingSet& set, const LabelCounts& counts)
{
    constexpr int maxExtraTestTenths = 2;
    int extraTenths = 0;
    std::int64_t testCount = counts.birthLabelledByTenth.back();
    while (testCount < minTestHouseholdCount && extraTenths < maxExtraTestTenths)
        testCount += counts.birthLabelledByTenth.at(extraTenths++);
    set.encoder.holdsOut =
        set.households.birthLabelled >= minHouseholdCountToSplit && testCount >= minTestHouseholdCount;
    if (set.encoder.holdsOut) {
        set.encoder.extraTestTenths = extraTenths;
        set.households.test = testCount;
    }
}

/// The lower the weight of keyword labels, the fewer of them are worth their time in the fit.
std::size_t countKeywordBuckets(std::span<const std::int64_t> monthCounts, double keywordWeight)
{
    constexpr double minExampleShare = 0.1;
    const double limit = maxExampleCount * std::max(keywordWeight, minExampleShare);
    std::size_t bucketCount = 0;
    for (double monthCount = 0; bucketCount < monthCounts.size() && monthCount < limit; ++bucketCount)
        monthCount += static_cast<double>(monthCounts[bucketCount]);
    return bucketCount;
}

/// Decides the label of each month, and the part of the split that it is in.
class ExampleSource {
public:
    struct Example {
        const ActiveMonth& month;
        AgeLabel label;
        bool isFromBirths = false;
        bool isValidation = false;
    };

    ExampleSource(const MonthLog& log, const Births& births, const KeywordLabeller& labeller, const TrainingSet& set,
                  const LabelCounts& counts)
        : m_log(log),
          m_births(births),
          m_labeller(labeller),
          m_set(set),
          m_birthBucketCount(set.learnsFromBirths ? counts.birthBucketCount : 0),
          m_keywordBucketCount(countKeywordBuckets(counts.keywordMonthCounts, set.defaultKeywordWeight))
    {
    }

    std::size_t bucketCount() const { return std::max(m_birthBucketCount, m_keywordBucketCount); }

    /// Visits the examples of each household of `bucket` that has any and is not a test household.
    void forEachHousehold(std::size_t bucket, const std::function<void(std::span<const Example>)>& visit) const
    {
        const Encoder& encoder = m_set.encoder;
        const bool readsKeywords = bucket < m_keywordBucketCount;
        std::vector<Example> examples;
        m_log.walk(bucket, [&](const Shopper& shopper) {
            const std::span<const Birth> children =
                m_set.learnsFromBirths ? m_births.of(shopper.id) : std::span<Birth>();
            if (children.empty() ? !readsKeywords : encoder.partOf(shopper.id) == Part::Test)
                return;
            const bool isValidation = encoder.getPartOfTenth(encoder.hashToTenth(shopper.id)) == Part::Validation;
            examples.clear();
            for (const ActiveMonth& month : shopper.months) {
                AgeLabel label = computeBirthLabel(children, month.month, encoder.stages);
                const bool isFromBirths = !label.empty();
                if (!isFromBirths && readsKeywords)
                    label = m_labeller.computeLabel(month);
                const std::int64_t householdCount =
                    isFromBirths ? m_set.households.birthLabelled : m_set.households.keywordLabelled;
                if (!label.empty())
                    examples.push_back({month, std::move(label), isFromBirths,
                                        isValidation && householdCount >= minHouseholdCountToSplit});
            }
            if (!examples.empty())
                visit(examples);
        });
    }

private:
    const MonthLog& m_log;
    const Births& m_births;
    const KeywordLabeller& m_labeller;
    const TrainingSet& m_set;
    std::size_t m_birthBucketCount;
    std::size_t m_keywordBucketCount;
};

runs::Vocabulary fitVocabulary(const MonthLog& log, const ExampleSource& source, const Keywords& keywords,
                               const Dictionary& commonValues)
{
    std::vector<std::int64_t> eventCountsByDeed(log.deeds().size());
    const auto listDeeds = [&](std::size_t bucket) {
        std::vector<Code> deeds;
        source.forEachHousehold(bucket, [&](std::span<const ExampleSource::Example> examples) {
            for (const ExampleSource::Example& example : examples) {
                for (const std::span<const Event> events : {example.month.events, example.month.yearBefore})
                    std::ranges::transform(events, std::back_inserter(deeds), &Event::deed);
            }
        });
        return deeds;
    };
    mapInOrder(source.bucketCount(), listDeeds, [&](std::size_t, const std::vector<Code>& deeds) {
        for (const Code deed : deeds)
            ++eventCountsByDeed[deed];
    });

    Dictionary names;
    std::vector<std::int64_t> counts;
    for (std::size_t deed = 0; deed < log.deeds().size(); ++deed) {
        if (eventCountsByDeed[deed] == 0)
            continue;
        for (const When when : {When::ThisMonth, When::YearBefore}) {
            for (const std::string& feature : featuresOf(log.deeds()[deed], when, keywords, &commonValues)) {
                const Code code = names.add(feature);
                counts.resize(names.size());
                counts[code] += eventCountsByDeed[deed];
            }
        }
    }
    return runs::Vocabulary::fit(names, counts, 1, maxFeatureCount);
}

/// Adds those of one household's examples whose source is `isFromBirths`.
void appendHousehold(LabelledMonths& target, std::span<const ExampleSource::Example> examples, bool isFromBirths,
                     const Features& features, const Stages& stages)
{
    const std::int64_t previousRowCount = target.rowCount();
    std::vector<Month> validationMonths;
    for (const ExampleSource::Example& example : examples) {
        if (example.isFromBirths != isFromBirths)
            continue;
        if (!features.isChildRelated(example.month)) {
            ++target.unrelatedMonthCount;
            continue;
        }
        runs::Samples& samples = example.isValidation ? target.validation : target.training;
        const Shares shares = stages.sharesOf(example.label);
        features.append(example.month, samples.sparse);
        samples.labels.push_back(likeliest(shares));
        samples.labelShares.insert(samples.labelShares.end(), shares.begin(), shares.begin() + stages.size());
        std::ranges::transform(target.ageCounts, example.label, target.ageCounts.begin(), std::plus());
        if (example.isValidation)
            validationMonths.push_back(example.month.month);
    }
    if (!validationMonths.empty())
        target.validationMonths.push_back(std::move(validationMonths));
    const std::int64_t addedRowCount = target.rowCount() - previousRowCount;
    target.householdCount += addedRowCount > 0 ? 1 : 0;
    target.maxHouseholdRowCount = std::max(target.maxHouseholdRowCount, addedRowCount);
}

void mergeLabelledMonths(LabelledMonths& target, LabelledMonths added)
{
    target.training.append(added.training);
    target.validation.append(added.validation);
    std::ranges::move(added.validationMonths, std::back_inserter(target.validationMonths));
    std::ranges::transform(target.ageCounts, added.ageCounts, target.ageCounts.begin(), std::plus());
    target.householdCount += added.householdCount;
    target.maxHouseholdRowCount = std::max(target.maxHouseholdRowCount, added.maxHouseholdRowCount);
    target.unrelatedMonthCount += added.unrelatedMonthCount;
}

void collectExamples(const MonthLog& log, const ExampleSource& source, TrainingSet& set)
{
    const Stages& stages = set.encoder.stages;
    const Features features(log.deeds(), set.encoder);
    const LabelledMonths empty{.ageCounts = std::vector<double>(stages.span())};
    set.fromBirths = set.fromKeywords = empty;
    const auto collectBucket = [&](std::size_t bucket) {
        std::pair collected(empty, empty);
        source.forEachHousehold(bucket, [&](std::span<const ExampleSource::Example> examples) {
            appendHousehold(collected.first, examples, true, features, stages);
            appendHousehold(collected.second, examples, false, features, stages);
        });
        return collected;
    };
    mapInOrder(source.bucketCount(), collectBucket,
               [&](std::size_t, std::pair<LabelledMonths, LabelledMonths> collected) {
                   mergeLabelledMonths(set.fromBirths, std::move(collected.first));
                   mergeLabelledMonths(set.fromKeywords, std::move(collected.second));
               });
}

void requireLabels(const HouseholdCounts& households, const Births& births, const Stages& stages)
{
    if (households.birthLabelled + households.keywordLabelled > 0)
        return;
    if (births.isEmpty())
        refuse(Tr::tr("There are no births, and no title or search has a keyword with an age within the stages; import "
                      "births, or add keywords."));
    refuse(Tr::tr("No household in births did anything while a child of its was from %1 to %2 months old; check "
                  "the birth dates and the stages.")
               .arg(stages.firstAge())
               .arg(stages.firstAge() + stages.span()));
}

} // namespace

TrainingSet buildTrainingSet(const MonthLog& log, const Births& births, Encoder encoder,
                             const tables::Frame& categoryCorrections, std::uint32_t seed, const Progress& progress)
{
    progress.report(0.0);
    TrainingSet set{std::move(encoder)};
    set.encoder.seed = seed;
    set.encoder.lastFittedMonth = std::max(log.months().last, births.latestMonth());
    const KeywordLabeller labeller(log, set.encoder);
    const LabelCounts counts = countLabels(log, births, labeller, set.encoder);
    const HouseholdCounts& households = set.households = counts.households;
    requireLabels(households, births, set.encoder.stages);
    set.learnsFromBirths = households.birthLabelled >= std::min(minBirthHouseholdCount, households.keywordLabelled);
    chooseTestPart(set, counts);
    // A model that learned from no births can be tested on any that a later dataset has.
    set.encoder.holdsOut |= births.isEmpty();
    progress.report(0.3);

    const Dictionary commonValues = findCommonValues(log, [&](std::string_view household) {
        return births.of(household).empty() || set.encoder.partOf(household) != Part::Test;
    });
    ChildCategories learned;
    if (set.learnsFromBirths) {
        set.defaultKeywordWeight =
            keywordHalfWeightCount / (keywordHalfWeightCount + static_cast<double>(households.birthLabelled));
        const auto learnsFrom = [&](std::string_view household) { return set.encoder.partOf(household) != Part::Test; };
        LearnedCategories categories = learnChildCategories(log, births, set.encoder.stages, learnsFrom);
        learned = std::move(categories.categories);
        std::erase_if(learned, [&](const std::string& category) { return commonValues.find(category) == noCode; });
        set.assumesBabyShop = categories.assumesBabyShop;
    }
    set.encoder.childCategories = corrected(std::move(learned), categoryCorrections);
    progress.report(0.6);

    const ExampleSource source(log, births, labeller, set, counts);
    set.encoder.features = fitVocabulary(log, source, set.encoder.keywords, commonValues);
    collectExamples(log, source, set);
    if (set.fromBirths.training.rows() + set.fromKeywords.training.rows() == 0)
        refuse(Tr::tr("No labelled month has an age keyword or a child category; add keywords or child categories."));
    return set;
}

} // namespace lifelens::stages
