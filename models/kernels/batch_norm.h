#pragma once

#include "models/kernels/kernel.h"

#include <torch/nn/module.h>

namespace lifelens::models {

/// Batch norm over the second dimension. In training each shard is normalised by its own rows.
class BatchNorm : public torch::nn::Module {
public:
    explicit BatchNorm(std::int64_t width);

    torch::Tensor forward(const torch::Tensor& input) const;

    /// forward(), ReLU and dropout, of [rows, width].
    torch::Tensor activated(const torch::Tensor& input, double dropout) const;
    torch::Tensor activatedByOperations(const torch::Tensor& input, double dropout) const;

private:
    torch::Tensor m_weight;
    torch::Tensor m_bias;
    torch::Tensor m_runningMean;
    torch::Tensor m_runningVariance;
};

} // namespace lifelens::models
