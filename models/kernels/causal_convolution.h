#pragma once

#include "models/kernels/kernel.h"

namespace lifelens::models {

/// steps + relu(convolution), where a step's output depends on no later step. The steps are [rows, steps, width], and
/// the weight is [width, width, 1, taps].
torch::Tensor causalResidual(const torch::Tensor& steps, const torch::Tensor& weight, const torch::Tensor& bias,
                             std::int64_t dilation);
torch::Tensor causalResidualByOperations(const torch::Tensor& steps, const torch::Tensor& weight,
                                         const torch::Tensor& bias, std::int64_t dilation);

} // namespace lifelens::models
