#pragma once

#include "models/kernels/kernel.h"

namespace lifelens::models {

/// AdamW, in one pass over all the weights.
class Adam {
public:
    Adam(std::vector<torch::Tensor> weights, double decay);

    const std::vector<torch::Tensor>& weights() const { return m_weights; }

    /// By the sum of the shards' slopes, which are contiguous, and one for each weight.
    void step(std::span<const Slopes> shards, double rate);
    void stepByOperations(std::span<const Slopes> shards, double rate);

private:
    /// Some of a weight's numbers, few enough to stay in the cache.
    struct Stretch {
        std::size_t weight = 0;
        std::int64_t first = 0;
        std::int64_t size = 0;
    };

    std::vector<torch::Tensor> m_weights;
    std::vector<torch::Tensor> m_means;
    std::vector<torch::Tensor> m_squares;
    std::vector<Stretch> m_stretches;
    double m_decay;
    int m_steps = 0;
};

} // namespace lifelens::models
