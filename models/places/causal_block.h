#pragma once

#include "models/kernels/causal_convolution.h"

#include <torch/nn/modules.h>

namespace lifelens::models {

/// A residual block around a dilated convolution whose output at a step depends on no later step.
class CausalBlock : public torch::nn::Module {
public:
    static constexpr std::int64_t kernel = 3;

    CausalBlock(std::int64_t width, std::int64_t dilation)
        : m_dilation(dilation),
          m_convolution(
              register_module("convolution", torch::nn::Conv2d(torch::nn::Conv2dOptions(width, width, {1, kernel}))))
    {
    }

    /// [rows, steps, width], in and out.
    torch::Tensor forward(const torch::Tensor& steps) const
    {
        return causalResidual(steps, m_convolution->weight, m_convolution->bias, m_dilation);
    }

private:
    std::int64_t m_dilation;
    torch::nn::Conv2d m_convolution;
};

} // namespace lifelens::models
