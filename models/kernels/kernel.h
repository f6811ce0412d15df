#pragma once

#include <torch/autograd.h>
#include <torch/types.h>

// Each file here is a step that LibTorch takes in many passes over memory, written as one or two for the processor.
// Each also has that step in plain operations, which other devices use and which the tests hold it to.

/// Compiled twice, and chosen as the program loads.
#define LIFELENS_VECTORISED __attribute__((target_clones("avx2", "default")))

namespace lifelens::models {

using Slopes = torch::autograd::tensor_list;
using SlopeContext = torch::autograd::AutogradContext;

inline float* floatsIn(const torch::Tensor& contiguous)
{
    return contiguous.data_ptr<float>();
}

inline torch::Tensor asPlainFloats(const torch::Tensor& tensor)
{
    return tensor.to(torch::kFloat).contiguous();
}

} // namespace lifelens::models
