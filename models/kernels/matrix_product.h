#pragma once

#include <cstdint>

namespace lifelens::models {

/// sums[rows, columns] += left[rows, inner] × right[inner, columns], with none of the cost of a tensor operation.
void addProduct(float* sums, const float* left, const float* right, std::int64_t rows, std::int64_t inner,
                std::int64_t columns);
/// The same, with = for +=.
void setProduct(float* sums, const float* left, const float* right, std::int64_t rows, std::int64_t inner,
                std::int64_t columns);

} // namespace lifelens::models
