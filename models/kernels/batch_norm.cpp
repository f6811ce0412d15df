#include "models/kernels/batch_norm.h"

#include "models/shard.h"

namespace lifelens::models {
namespace {

constexpr float normMomentum = 0.1F;
constexpr float normEpsilon = 1e-5F;

/// Of each column.
struct Moments {
    torch::Tensor means;
    torch::Tensor variances;
};

/// Of the distances from the first row, so that a large mean does not drown a small variance.
LIFELENS_VECTORISED void sumMoments(const float* __restrict input, std::int64_t rows, std::int64_t width,
                                    float* __restrict means, float* __restrict variances)
{
    for (const float* row = input; row < input + rows * width; row += width) {
        for (std::int64_t column = 0; column < width; ++column) {
            const float distance = row[column] - input[column];
            means[column] += distance;
            variances[column] += distance * distance;
        }
    }
    for (std::int64_t column = 0; column < width; ++column) {
        const float distance = means[column] / static_cast<float>(rows);
        variances[column] = std::max(variances[column] / static_cast<float>(rows) - distance * distance, 0.0F);
        means[column] = input[column] + distance;
    }
}

/// A unit is dropped if the hash of its place falls below `dropBelow`: drawing a mask would cost more than the layer.
LIFELENS_VECTORISED void activate(const float* __restrict input, std::int64_t rows, std::int64_t width,
                                  const float* __restrict scales, const float* __restrict shifts, std::uint32_t place,
                                  std::uint32_t dropBelow, float* __restrict output)
{
    for (std::int64_t row = 0; row < rows; ++row, input += width, output += width) {
        for (std::int64_t column = 0; column < width; ++column) {
            place += 0x9e3779b9U;
            std::uint32_t hash = (place ^ (place >> 16U)) * 0x85ebca6bU;
            hash = (hash ^ (hash >> 13U)) * 0xc2b2ae35U;
            const float value = input[column] * scales[column] + shifts[column];
            output[column] = ((value < 0) | (hash < dropBelow)) ? 0 : value;
        }
    }
}

/// The sums of the live units' slopes, and of those times the centred input.
LIFELENS_VECTORISED void sumSlopes(const float* __restrict slopes, const float* __restrict input,
                                   const float* __restrict output, std::int64_t rows, std::int64_t width,
                                   const float* __restrict means, float* __restrict sums, float* __restrict products)
{
    for (std::int64_t first = 0; first < rows * width; first += width) {
        for (std::int64_t column = 0; column < width; ++column) {
            const float given = slopes[first + column];
            const float slope = output[first + column] > 0 ? given : 0;
            sums[column] += slope;
            products[column] += slope * (input[first + column] - means[column]);
        }
    }
}

LIFELENS_VECTORISED void passSlopes(const float* __restrict slopes, const float* __restrict input,
                                    const float* __restrict output, std::int64_t rows, std::int64_t width,
                                    const float* __restrict scales, const float* __restrict tilts,
                                    const float* __restrict offsets, float* __restrict passed)
{
    for (std::int64_t first = 0; first < rows * width; first += width) {
        for (std::int64_t column = 0; column < width; ++column) {
            const float given = slopes[first + column];
            const float slope = output[first + column] > 0 ? given : 0;
            passed[first + column] = scales[column] * (slope - tilts[column] * input[first + column] - offsets[column]);
        }
    }
}

struct ActivatedNorm : torch::autograd::Function<ActivatedNorm> {
    /// The slopes are right only if the moments are the input's own.
    static torch::Tensor forward(SlopeContext* context, const torch::Tensor& input, const torch::Tensor& weight,
                                 const torch::Tensor& bias, const Moments& moments, double dropout)
    {
        const double gain = 1 / (1 - dropout);
        const torch::Tensor precisions = (moments.variances + normEpsilon).rsqrt_();
        const torch::Tensor scales = (weight * precisions).mul_(gain);
        const torch::Tensor shifts = (bias * gain).addcmul_(moments.means, scales, -1);
        torch::Tensor output = torch::empty_like(input);
        const auto anyBelow = [](double share) { return static_cast<std::uint32_t>(share * 0x1p32); };
        activate(floatsIn(input), input.size(0), input.size(1), floatsIn(scales), floatsIn(shifts),
                 dropout > 0 ? anyBelow(Shard::current().random.uniform()) : 0, anyBelow(dropout), floatsIn(output));
        context->save_for_backward({input, output, moments.means, precisions, scales});
        context->saved_data["gain"] = gain;
        return output;
    }

    static Slopes backward(SlopeContext* context, const Slopes& slopes)
    {
        const auto saved = context->get_saved_variables();
        const auto& [input, output, means, precisions, scales] =
            std::tie(saved[0], saved[1], saved[2], saved[3], saved[4]);
        const torch::Tensor slope = asPlainFloats(slopes.front());
        const std::int64_t rows = input.size(0);
        const torch::Tensor sums = torch::zeros_like(means);
        const torch::Tensor products = torch::zeros_like(means);
        sumSlopes(floatsIn(slope), floatsIn(input), floatsIn(output), rows, input.size(1), floatsIn(means),
                  floatsIn(sums), floatsIn(products));
        const torch::Tensor tilts = (products.mul_(precisions) * precisions).div_(rows);
        const torch::Tensor offsets = (sums / rows).addcmul_(tilts, means, -1);
        const torch::Tensor passed = torch::empty_like(input);
        passSlopes(floatsIn(slope), floatsIn(input), floatsIn(output), rows, input.size(1), floatsIn(scales),
                   floatsIn(tilts), floatsIn(offsets), floatsIn(passed));
        const double gain = context->saved_data["gain"].toDouble();
        return {passed, products.mul_(gain), sums.mul_(gain), {}, {}};
    }
};

} // namespace

BatchNorm::BatchNorm(std::int64_t width)
    : m_weight(register_parameter("weight", torch::ones(width))),
      m_bias(register_parameter("bias", torch::zeros(width))),
      m_runningMean(register_buffer("running_mean", torch::zeros(width))),
      m_runningVariance(register_buffer("running_var", torch::ones(width)))
{
}

torch::Tensor BatchNorm::forward(const torch::Tensor& input) const
{
    const bool usesRunning = !is_training() || Shard::current().isFirst;
    return torch::batch_norm(input, m_weight, m_bias, usesRunning ? m_runningMean : torch::Tensor(),
                             usesRunning ? m_runningVariance : torch::Tensor(), is_training(), normMomentum,
                             normEpsilon, true);
}

torch::Tensor BatchNorm::activatedByOperations(const torch::Tensor& input, double dropout) const
{
    return torch::dropout(forward(input).relu(), dropout, is_training());
}

torch::Tensor BatchNorm::activated(const torch::Tensor& input, double dropout) const
{
    if (!input.is_cpu())
        return activatedByOperations(input, dropout);
    const torch::Tensor plain = asPlainFloats(input);
    if (!is_training())
        return ActivatedNorm::apply(plain, m_weight, m_bias, Moments{m_runningMean, m_runningVariance}, 0);
    const std::int64_t rows = plain.size(0);
    const Moments moments{torch::zeros(plain.size(1)), torch::zeros(plain.size(1))};
    sumMoments(floatsIn(plain), rows, plain.size(1), floatsIn(moments.means), floatsIn(moments.variances));
    if (Shard::current().isFirst) {
        m_runningMean.lerp_(moments.means, normMomentum);
        m_runningVariance.lerp_(moments.variances * rows / (rows - 1), normMomentum);
    }
    return ActivatedNorm::apply(plain, m_weight, m_bias, moments, dropout);
}

} // namespace lifelens::models
