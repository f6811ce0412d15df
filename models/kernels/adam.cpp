#include "models/kernels/adam.h"

#include "models/shard.h"

namespace lifelens::models {
namespace {

constexpr double meanKept = 0.9;
constexpr double squareKept = 0.999;
constexpr double adamEpsilon = 1e-8;

constexpr std::int64_t longestStretch = 2048;

struct AdamStep {
    float weightKept = 0;
    float rate = 0;
    float squareGain = 0;
};

LIFELENS_VECTORISED void addSlopes(float* __restrict sums, const float* __restrict slopes, std::int64_t size)
{
    for (std::int64_t index = 0; index < size; ++index)
        sums[index] += slopes[index];
}

LIFELENS_VECTORISED void stepWeights(float* __restrict weights, float* __restrict means, float* __restrict squares,
                                     const float* __restrict slopes, std::int64_t size, const AdamStep step)
{
    // The mean of an id that is seldom seen would pass through slow subnormal numbers on its way to zero.
    constexpr float negligible = 1e-30F;
    for (std::int64_t index = 0; index < size; ++index) {
        const float slope = slopes[index];
        const float mean = means[index] + static_cast<float>(1 - meanKept) * (slope - means[index]);
        const float square = squares[index] + static_cast<float>(1 - squareKept) * (slope * slope - squares[index]);
        means[index] = std::abs(mean) < negligible ? 0 : mean;
        squares[index] = square < negligible ? 0 : square;
        weights[index] = weights[index] * step.weightKept -
                         step.rate * mean / (std::sqrt(square * step.squareGain) + static_cast<float>(adamEpsilon));
    }
}

} // namespace

Adam::Adam(std::vector<torch::Tensor> weights, double decay) : m_weights(std::move(weights)), m_decay(decay)
{
    for (std::size_t weight = 0; weight < m_weights.size(); ++weight) {
        m_means.push_back(torch::zeros_like(m_weights[weight]));
        m_squares.push_back(torch::zeros_like(m_weights[weight]));
        for (std::int64_t first = 0; first < m_weights[weight].numel(); first += longestStretch)
            m_stretches.push_back({weight, first, std::min(longestStretch, m_weights[weight].numel() - first)});
    }
}

void Adam::stepByOperations(std::span<const Slopes> shards, double rate)
{
    const torch::NoGradGuard noGradients;
    Slopes sums = shards.front();
    for (const Slopes& more : shards.subspan(1))
        sums = at::_foreach_add(sums, more);
    const std::vector steps(m_weights.size(), torch::scalar_tensor(++m_steps, m_weights.front().device()));
    at::_fused_adamw_(m_weights, sums, m_means, m_squares, {}, steps, rate, meanKept, squareKept, m_decay, adamEpsilon,
                      false, false);
}

void Adam::step(std::span<const Slopes> shards, double rate)
{
    if (!m_weights.front().is_cpu())
        return stepByOperations(shards, rate);
    ++m_steps;
    const AdamStep step{static_cast<float>(1 - rate * m_decay),
                        static_cast<float>(rate / (1 - std::pow(meanKept, m_steps))),
                        static_cast<float>(1 / (1 - std::pow(squareKept, m_steps)))};
    sideBySide(std::ssize(m_stretches), [&](std::int64_t stretch) {
        const auto [weight, first, size] = m_stretches[stretch];
        std::array<float, longestStretch> sums;
        float* slopes = sums.data();
        std::copy_n(floatsIn(shards.front()[weight]) + first, size, slopes);
        for (const Slopes& more : shards.subspan(1))
            addSlopes(slopes, floatsIn(more[weight]) + first, size);
        stepWeights(floatsIn(m_weights[weight]) + first, floatsIn(m_means[weight]) + first,
                    floatsIn(m_squares[weight]) + first, slopes, size, step);
    });
}

} // namespace lifelens::models
