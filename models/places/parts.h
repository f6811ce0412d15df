#pragma once

#include "models/embeddings.h"

namespace lifelens::models {

/// A network of the places study, with the trainer's settings as suit a few thousand checks.
runs::ModelType placeNetworkType(const QString& name, const QString& help, std::vector<runs::Setting> settings,
                                 const MakeNetwork& make);

/// Each month that is NaN takes the mean of the known ones before it, or 0. Over the last dimension.
torch::Tensor filledFromPast(const torch::Tensor& series);

/// A place's monthly series, as every network takes them.
class PlaceSeries : public torch::nn::Module {
public:
    static constexpr std::int64_t industrySize = 4;
    /// Of marks(), with the industry.
    static constexpr std::int64_t extraChannels = 2 + industrySize;

    /// Of the sources that `isChosen` keeps, if it is given.
    explicit PlaceSeries(const runs::Schema& schema, const FeatureChoice& isChosen = {});

    std::int64_t sources() const { return m_sources; }
    /// [rows, sources, months], with NaN where missing.
    torch::Tensor activity(const Batch& batch) const;
    /// Puts filled activity on one scale for each source.
    torch::Tensor scaled(const torch::Tensor& filled) { return m_norm->forward(filled); }
    /// The gate and the verification: [rows, 2, months].
    torch::Tensor marks(const Batch& batch) const;
    /// [rows, industrySize]
    torch::Tensor industry(const Batch& batch) const;
    /// Everything side by side, with the industry repeated: [months, rows, sources + extraChannels].
    torch::Tensor aligned(const Batch& batch, const torch::Tensor& filled);

private:
    Columns m_activity;
    Columns m_marks;
    std::int64_t m_sources;
    std::shared_ptr<BatchNorm> m_norm;
    std::shared_ptr<Embeddings> m_embeddings;
};

/// Joins what a deep part made of the series to a dense layer over all the other features.
class WideHead : public torch::nn::Module {
public:
    static std::vector<runs::Setting> settings();

    WideHead(const runs::Schema& schema, const runs::Settings& settings, std::int64_t deepWidth);

    /// [rows, 2]
    torch::Tensor forward(const Batch& batch, const torch::Tensor& deep);

private:
    Columns m_numbers;
    std::shared_ptr<Embeddings> m_embeddings;
    std::shared_ptr<DenseLayer> m_wide;
    std::shared_ptr<DenseLayer> m_joint;
    torch::nn::Linear m_output;
};

} // namespace lifelens::models
