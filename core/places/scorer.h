#pragma once

#include "core/places/examples.h"
#include "core/runs/calibration.h"
#include "core/runs/model.h"

namespace lifelens::places {

/// What fitting found out.
struct Fitted {
    runs::FitReport report;
    /// For each example, from a model that had not seen its place; empty if there were too few to fold.
    std::vector<float> outOfFold;
    /// The rows that test the model, and their probabilities.
    std::vector<std::uint32_t> testRows;
    std::vector<float> tested;
};

/// A model, with what turns its scores into probabilities.
class Scorer {
public:
    /// The type and the settings must outlive it.
    Scorer(const runs::ModelType& type, runs::Schema schema, const runs::Settings& settings);

    /// Weighs and calibrates on out-of-fold scores, and then learns from all the examples.
    Fitted fit(const Examples& examples, std::uint64_t seed, const Progress& progress);
    void save(runs::ModelFile& file) const;
    void load(const runs::ModelFile& file);

    /// The probability that each has expired. With `attention`, a model that has any leaves it there.
    std::vector<float> score(const runs::Samples& samples, std::vector<float>* attention = nullptr);

    /// The probability that a model which had not seen the place gave the sample with `key`; none unless the place was
    /// labelled in training and its sample is unchanged. Safe from any thread.
    std::optional<float> findOutOfFoldProbability(std::int64_t key) const;

    /// The numbers of a typical open place, which stand in for those that a reason masks.
    const std::vector<float>& typical() const { return m_typical; }

private:
    void calibrate(const Examples& examples, const runs::Scores& scores, std::span<const std::uint32_t> rows);
    /// Of being open and of having expired, row after row.
    std::vector<float> bothProbabilitiesOf(const runs::Scores& scores) const;
    std::vector<float> probabilitiesOf(const runs::Scores& scores) const;
    /// Mixes the recency rule into the `probability` of one row of `samples`, by `m_ruleWeight`.
    float mixWithRule(float probability, const runs::Samples& samples, std::size_t row) const;
    /// Records the current probabilities of the places in `testRows`, which `model` has not seen.
    void recordOutOfFold(const Examples& examples, runs::Model& model, std::span<const std::uint32_t> testRows,
                         std::span<const float> outOfFold);

    const runs::ModelType& m_type;
    runs::Schema m_schema;
    int m_idleOffset;
    const runs::Settings& m_settings;
    std::unique_ptr<runs::Model> m_model;
    /// Of a blend's members; otherwise empty.
    std::vector<float> m_weights;
    runs::Calibration m_calibration = runs::Calibration::none(2);
    std::vector<float> m_typical;
    /// Positive only if there were too few checks and audits to calibrate the model.
    double m_ruleWeight = 0;
    tsl::robin_map<std::int64_t, float> m_outOfFoldByKey;
};

} // namespace lifelens::places
