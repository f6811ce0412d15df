#pragma once

#include "models/kernels/kernel.h"

#include <torch/nn/modules/rnn.h>

namespace lifelens::models {

/// The top layer's last state, [rows, width], after [steps, rows, inputs].
torch::Tensor lastState(torch::nn::LSTM& layers, const torch::Tensor& steps);
torch::Tensor lastStateByOperations(torch::nn::LSTM& layers, const torch::Tensor& steps);

} // namespace lifelens::models
