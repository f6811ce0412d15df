#pragma once

#include "models/kernels/batch_norm.h"
#include "models/network.h"

namespace lifelens::models {

using FeatureChoice = std::function<bool(const runs::Feature&)>;

/// The columns of the chosen features, as views that lie side by side where the features do.
class Columns {
public:
    Columns(const runs::Schema& schema, const FeatureChoice& isChosen);

    std::int64_t width() const { return m_width; }
    std::vector<torch::Tensor> of(const torch::Tensor& rows) const;

private:
    std::vector<std::pair<std::int64_t, std::int64_t>> m_spans;
    std::int64_t m_width = 0;
};

/// Linear, batch norm, ReLU and dropout.
class DenseLayer : public torch::nn::Module {
public:
    DenseLayer(std::int64_t inputs, std::int64_t outputs, double dropout);

    torch::Tensor forward(const torch::Tensor& input) { return joined(input); }
    /// Of pieces that lie side by side.
    torch::Tensor joined(torch::TensorList pieces) const;

private:
    torch::nn::Linear m_linear;
    std::shared_ptr<BatchNorm> m_norm;
    double m_dropout;
};

/// A learned sum of all the log shares, to add to a network's scores: it starts out knowing what they say.
class ShareSum : public torch::nn::Module {
public:
    explicit ShareSum(const runs::Schema& schema);

    torch::Tensor forward(const Batch& batch) const;

private:
    Columns m_shares;
    std::int64_t m_classes;
    torch::Tensor m_weights;
};

} // namespace lifelens::models
