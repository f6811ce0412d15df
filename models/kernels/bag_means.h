#pragma once

#include "models/kernels/kernel.h"

namespace lifelens::models {

/// Some neighbouring ids of a row, which make one vector: the mean of theirs, up to the first that is padding.
struct Bag {
    int firstId = 0;
    int ids = 0;
    /// Where their vocabulary starts in the table.
    std::int32_t tableOffset = 0;
};

/// [rows, bags × size], of [rows, ids]. Each id becomes unknown with the chance `forgotten`.
torch::Tensor bagMeans(const torch::Tensor& table, const torch::Tensor& ids, std::span<const Bag> bags,
                       double forgotten);
torch::Tensor bagMeansByOperations(const torch::Tensor& table, const torch::Tensor& ids, std::span<const Bag> bags,
                                   double forgotten);

} // namespace lifelens::models
