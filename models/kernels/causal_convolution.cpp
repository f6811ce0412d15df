#include "models/kernels/causal_convolution.h"

namespace lifelens::models {
namespace {

/// Where each tap reads, in a row of [steps, width].
struct Taps {
    std::int64_t rows = 0;
    std::int64_t steps = 0;
    std::int64_t width = 0;
    std::int64_t count = 0;
    std::int64_t dilation = 0;
};

/// Lays each step's taps side by side, so that the convolution is one matrix product.
LIFELENS_VECTORISED void gatherTaps(const float* __restrict steps, const Taps taps, float* __restrict gathered)
{
    for (std::int64_t row = 0; row < taps.rows; ++row, steps += taps.steps * taps.width) {
        for (std::int64_t step = 0; step < taps.steps; ++step) {
            for (std::int64_t read = step - (taps.count - 1) * taps.dilation; read <= step;
                 read += taps.dilation, gathered += taps.width) {
                const float* from = steps + (read < 0 ? 0 : read) * taps.width;
                for (std::int64_t channel = 0; channel < taps.width; ++channel) {
                    const float value = from[channel];
                    gathered[channel] = read < 0 ? 0 : value;
                }
            }
        }
    }
}

LIFELENS_VECTORISED void scatterTaps(const float* __restrict gathered, const Taps taps, float* __restrict steps)
{
    for (std::int64_t row = 0; row < taps.rows; ++row, steps += taps.steps * taps.width) {
        for (std::int64_t step = 0; step < taps.steps; ++step) {
            for (std::int64_t read = step - (taps.count - 1) * taps.dilation; read <= step;
                 read += taps.dilation, gathered += taps.width) {
                if (read < 0)
                    continue;
                for (std::int64_t channel = 0; channel < taps.width; ++channel)
                    steps[read * taps.width + channel] += gathered[channel];
            }
        }
    }
}

/// Leaves `sums` activated.
LIFELENS_VECTORISED void addActivated(const float* __restrict steps, float* __restrict sums,
                                      const float* __restrict bias, std::int64_t size, std::int64_t width,
                                      float* __restrict output)
{
    for (std::int64_t first = 0; first < size; first += width) {
        for (std::int64_t channel = 0; channel < width; ++channel) {
            const float sum = sums[first + channel] + bias[channel];
            sums[first + channel] = sum < 0 ? 0 : sum;
            output[first + channel] = steps[first + channel] + sums[first + channel];
        }
    }
}

LIFELENS_VECTORISED void keepLiveSlopes(const float* __restrict slopes, const float* __restrict activated,
                                        std::int64_t size, std::int64_t width, float* __restrict live,
                                        float* __restrict sums)
{
    for (std::int64_t first = 0; first < size; first += width) {
        for (std::int64_t channel = 0; channel < width; ++channel) {
            const float slope = slopes[first + channel];
            live[first + channel] = activated[first + channel] > 0 ? slope : 0;
            sums[channel] += live[first + channel];
        }
    }
}

struct CausalResidual : torch::autograd::Function<CausalResidual> {
    /// The matrix is [taps × width, width].
    static torch::Tensor forward(SlopeContext* context, const torch::Tensor& steps, const torch::Tensor& matrix,
                                 const torch::Tensor& bias, std::int64_t dilation)
    {
        const Taps taps = tapsOf(steps, matrix, dilation);
        const torch::Tensor gathered = torch::empty({taps.rows * taps.steps, matrix.size(0)});
        gatherTaps(floatsIn(steps), taps, floatsIn(gathered));
        const torch::Tensor sums = gathered.mm(matrix);
        torch::Tensor output = torch::empty_like(steps);
        addActivated(floatsIn(steps), floatsIn(sums), floatsIn(bias), sums.numel(), taps.width, floatsIn(output));
        context->save_for_backward({gathered, matrix, sums});
        context->saved_data["dilation"] = dilation;
        return output;
    }

    static Slopes backward(SlopeContext* context, const Slopes& slopes)
    {
        const auto saved = context->get_saved_variables();
        const auto& [gathered, matrix, activated] = std::tie(saved[0], saved[1], saved[2]);
        const torch::Tensor passed = slopes.front().clone(at::MemoryFormat::Contiguous);
        const Taps taps = tapsOf(passed, matrix, context->saved_data["dilation"].toInt());
        const torch::Tensor live = torch::empty_like(activated);
        const torch::Tensor biasSlope = torch::zeros(taps.width);
        keepLiveSlopes(floatsIn(passed), floatsIn(activated), live.numel(), taps.width, floatsIn(live),
                       floatsIn(biasSlope));
        scatterTaps(floatsIn(live.mm(matrix.t().contiguous())), taps, floatsIn(passed));
        return {passed, gathered.t().mm(live), biasSlope, {}};
    }

    static Taps tapsOf(const torch::Tensor& steps, const torch::Tensor& matrix, std::int64_t dilation)
    {
        return {steps.size(0), steps.size(1), steps.size(2), matrix.size(0) / steps.size(2), dilation};
    }
};

} // namespace

torch::Tensor causalResidualByOperations(const torch::Tensor& steps, const torch::Tensor& weight,
                                         const torch::Tensor& bias, std::int64_t dilation)
{
    const torch::Tensor padded = torch::pad(steps.mT(), {(weight.size(3) - 1) * dilation, 0});
    return steps + torch::conv1d(padded, weight.squeeze(2), bias, 1, "valid", dilation).relu().mT();
}

torch::Tensor causalResidual(const torch::Tensor& steps, const torch::Tensor& weight, const torch::Tensor& bias,
                             std::int64_t dilation)
{
    if (!steps.is_cpu())
        return causalResidualByOperations(steps, weight, bias, dilation);
    const c10::impl::ExcludeDispatchKeyGuard inFloat32(c10::DispatchKey::AutocastCPU);
    return CausalResidual::apply(asPlainFloats(steps), weight.permute({2, 3, 1, 0}).flatten(0, 2), bias, dilation);
}

} // namespace lifelens::models
