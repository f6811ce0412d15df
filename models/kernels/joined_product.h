#pragma once

#include "models/kernels/kernel.h"

namespace lifelens::models {

/// linear(cat(pieces, 1), weight), which on the way back skips the pieces that are inputs and so have no slope.
torch::Tensor joinedProduct(torch::TensorList pieces, const torch::Tensor& weight);

} // namespace lifelens::models
