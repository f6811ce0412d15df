#pragma once

#include "core/places/features.h"
#include "core/places/labels.h"

namespace lifelens::places {

/// A place in the month of a finding.
struct Example {
    std::string id;
    Finding finding;
};

/// A labelled place as it is on the scoring date.
struct CurrentSample {
    /// See computeSampleKey().
    std::int64_t key = 0;
    /// The index of the place's latest example.
    std::uint32_t exampleIndex = 0;
    /// Its row of `Examples::currentSamples`; none if the latest example is of the scoring date itself.
    std::optional<std::uint32_t> row;
};

/// What there is to learn from.
struct Examples {
    Encoder encoder;
    /// By id and month, with a sample each.
    std::vector<Example> examples;
    runs::Samples samples;
    /// One for each labelled place.
    std::vector<CurrentSample> current;
    runs::Samples currentSamples;
    validation::ValidationReport report;

    /// Counts places, not examples.
    int count(bool isClosed, bool onlyFair = false) const;
    bool canTrain() const { return std::min(count(true), count(false)) >= leastToLearn; }
    bool canMeasure() const { return std::min(count(true, true), count(false, true)) >= leastToMeasure; }
    /// Of the sorted `rows`, the latest fair example of each place.
    std::vector<std::uint32_t> selectTestRows(std::span<const std::uint32_t> rows) const;
};

/// Also removes the inputs that leak the label from `evidence`.
Examples buildExamples(Evidence& evidence, const runs::Settings& settings, const Progress& progress);

} // namespace lifelens::places
