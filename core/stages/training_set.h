#pragma once

#include "core/stages/encoder.h"

// The labelled months that the monthly model learns from, and the counts that data validation reports.
namespace lifelens::stages {

/// The months with child-related events that one source labels, without those of test households.
struct LabelledMonths {
    runs::Samples training;
    runs::Samples validation;
    /// For each validation household, the month of each of its rows.
    std::vector<std::vector<Month>> validationMonths;
    /// The sum of the labels, by month of age.
    std::vector<double> ageCounts;
    std::int64_t householdCount = 0;
    /// The rows of the household that has most.
    std::int64_t maxHouseholdRowCount = 0;
    /// Labelled months that are left out because they have no child-related event.
    std::int64_t unrelatedMonthCount = 0;

    std::int64_t rowCount() const { return static_cast<std::int64_t>(training.rows() + validation.rows()); }
};

/// Numbers of households, in the buckets that the examples come from.
struct HouseholdCounts {
    /// With an active month in which a declared child was within the stages.
    std::int64_t birthLabelled = 0;
    /// Those of `birthLabelled` that are held out for testing.
    std::int64_t test = 0;
    /// In `births`, but with no such month.
    std::int64_t outsideStages = 0;
    std::int64_t keywordLabelled = 0;
    /// With three active months or more, labelled or not.
    std::int64_t followed = 0;
};

struct TrainingSet {
    /// Has its vocabulary, child categories and split, but no weights.
    Encoder encoder;
    /// A month has a birth label if it can, and otherwise a keyword label.
    LabelledMonths fromBirths;
    LabelledMonths fromKeywords;
    HouseholdCounts households;
    /// The weight of a keyword label, where that of a birth label is 1, unless validation finds a better one.
    double defaultKeywordWeight = 1;
    /// False if there are so few births that they only set their own households' stages.
    bool learnsFromBirths = false;
    /// Whether the categories were taken for those of a baby shop.
    bool assumesBabyShop = false;
};

/// `encoder` has only its stages and keywords. `categoryCorrections` has the rows of a `child-categories` table. Throws
/// an input error if there is no month to learn from.
TrainingSet buildTrainingSet(const MonthLog& log, const Births& births, Encoder encoder,
                             const tables::Frame& categoryCorrections, std::uint32_t seed, const Progress& progress);

} // namespace lifelens::stages
