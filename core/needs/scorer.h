#pragma once

#include "core/needs/features.h"
#include "core/runs/calibration.h"

namespace lifelens::needs {

struct Probabilities {
    /// A row of needs for each scene.
    std::vector<float> needs;
    std::vector<float> delivery;
};

/// A model with its calibration: from samples to probabilities.
class Scorer {
public:
    Scorer(const runs::ModelType& type, const runs::Schema& schema, const runs::Settings& settings,
           const Encoder& encoder);

    runs::FitReport fit(const runs::TrainingData& data, std::uint64_t seed, const Progress& progress);
    Probabilities score(const runs::Samples& samples);

    void save(runs::ModelFile& file) const;
    void load(const runs::ModelFile& file);

private:
    runs::Schema m_schema;
    std::unique_ptr<runs::Model> m_model;
    std::vector<double> m_deliveredShares;
    runs::Calibration m_needs;
    runs::Calibration m_ways = runs::Calibration::none(2);
};

} // namespace lifelens::needs
