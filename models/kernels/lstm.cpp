#include "models/kernels/lstm.h"

#include "models/kernels/matrix_product.h"

#include <bit>
#include <numbers>

namespace lifelens::models {
namespace {

/// To within 1e-6, and with no call, so that a loop of it is vectorised: e^-x is a power of two times Taylor's series
/// of what is left.
[[gnu::always_inline]] inline float sigmoidOf(float x)
{
    constexpr float farthest = 60;
    constexpr float rounder = 0x1.8p23F;
    const float least = x < -farthest ? -farthest : x;
    const float exponent = least > farthest ? -farthest : -least;
    const float rounded = exponent * std::numbers::log2e_v<float> + rounder;
    const float rest = exponent - (rounded - rounder) * std::numbers::ln2_v<float>;
    const float series =
        1 + rest * (1 + rest * (1.0F / 2 + rest * (1.0F / 6 + rest * (1.0F / 24 + rest * (1.0F / 120)))));
    return 1 / (1 + series * std::bit_cast<float>((std::bit_cast<std::uint32_t>(rounded) + 127U) << 23U));
}

[[gnu::always_inline]] inline float tanhOf(float x)
{
    return 2 * sigmoidOf(2 * x) - 1;
}

/// One step. A row of `gates` is the input, forget, new and output gates; it comes as sums, and is left activated.
LIFELENS_VECTORISED void stepCells(float* __restrict gates, const float* __restrict bias,
                                   const float* __restrict before, std::int64_t rows, std::int64_t width,
                                   float* __restrict cells, float* __restrict states)
{
    for (std::int64_t first = 0; first < rows * width; first += width, gates += 4 * width) {
        for (std::int64_t gate = 0; gate < 4 * width; gate += width) {
            const float stretch = gate == 2 * width ? 2 : 1;
            for (std::int64_t unit = gate; unit < gate + width; ++unit)
                gates[unit] = stretch * sigmoidOf(stretch * (gates[unit] + bias[unit])) + (1 - stretch);
        }
        for (std::int64_t unit = 0; unit < width; ++unit) {
            const float cell = gates[width + unit] * before[first + unit] + gates[unit] * gates[2 * width + unit];
            cells[first + unit] = cell;
            states[first + unit] = gates[3 * width + unit] * tanhOf(cell);
        }
    }
}

/// One step back. `cellSlopes` comes as those of this step's cells, and is left as those of the step before.
LIFELENS_VECTORISED void stepBack(const float* __restrict gates, const float* __restrict before,
                                  const float* __restrict cells, const float* __restrict stateSlopes, std::int64_t rows,
                                  std::int64_t width, float* __restrict cellSlopes, float* __restrict gateSlopes)
{
    for (std::int64_t first = 0; first < rows * width; first += width, gates += 4 * width, gateSlopes += 4 * width) {
#pragma omp simd
        for (std::int64_t unit = 0; unit < width; ++unit) {
            const float input = gates[unit];
            const float forget = gates[width + unit];
            const float fresh = gates[2 * width + unit];
            const float output = gates[3 * width + unit];
            const float shown = tanhOf(cells[first + unit]);
            const float slope = cellSlopes[first + unit] + stateSlopes[first + unit] * output * (1 - shown * shown);
            gateSlopes[unit] = slope * fresh * input * (1 - input);
            gateSlopes[width + unit] = slope * before[first + unit] * forget * (1 - forget);
            gateSlopes[2 * width + unit] = slope * input * (1 - fresh * fresh);
            gateSlopes[3 * width + unit] = stateSlopes[first + unit] * shown * output * (1 - output);
            cellSlopes[first + unit] = slope * forget;
        }
    }
}

/// From [steps, rows, inputs] to the states, [steps, rows, width].
struct LstmLayer : torch::autograd::Function<LstmLayer> {
    static torch::Tensor forward(SlopeContext* context, const torch::Tensor& inputs, const torch::Tensor& fromInput,
                                 const torch::Tensor& fromState, const torch::Tensor& bias, bool goesBack)
    {
        const std::int64_t rows = inputs.size(1);
        const std::int64_t width = fromState.size(1);
        const std::int64_t each = rows * width;
        const std::int64_t steps = inputs.size(0);
        const torch::Tensor byInput = fromInput.t().contiguous();
        const torch::Tensor byState = fromState.t().contiguous();
        // With no way back, every step reuses one step's gates, which then stay in the cache.
        const torch::Tensor gates = torch::empty({(goesBack ? steps : 1) * rows, 4 * width});
        // The cells start from a step of zeros.
        const torch::Tensor cells = torch::empty({goesBack ? steps + 1 : 2, rows, width});
        cells[0].zero_();
        torch::Tensor states = torch::empty({steps, rows, width});
        const auto cellsBefore = [&](std::int64_t step) { return floatsIn(cells) + step % cells.size(0) * each; };
        for (std::int64_t step = 0; step < steps; ++step) {
            float* sums = floatsIn(gates) + (goesBack ? 4 * step * each : 0);
            float* state = floatsIn(states) + step * each;
            setProduct(sums, floatsIn(inputs) + step * rows * inputs.size(2), floatsIn(byInput), rows, inputs.size(2),
                       4 * width);
            if (step > 0)
                addProduct(sums, state - each, floatsIn(byState), rows, width, 4 * width);
            stepCells(sums, floatsIn(bias), cellsBefore(step), rows, width, cellsBefore(step + 1), state);
        }
        context->save_for_backward({inputs, fromInput, fromState, gates, cells, states});
        return states;
    }

    static Slopes backward(SlopeContext* context, const Slopes& slopes)
    {
        const auto saved = context->get_saved_variables();
        const auto& [inputs, fromInput, fromState, gates, cells, states] =
            std::tie(saved[0], saved[1], saved[2], saved[3], saved[4], saved[5]);
        const std::int64_t rows = states.size(1);
        const std::int64_t width = states.size(2);
        const std::int64_t each = rows * width;
        const torch::Tensor stateSlopes = slopes.front().clone(at::MemoryFormat::Contiguous);
        const torch::Tensor cellSlopes = torch::zeros(each);
        const torch::Tensor gateSlopes = torch::empty_like(gates);
        for (std::int64_t first = states.numel() - each; first >= 0; first -= each) {
            stepBack(floatsIn(gates) + 4 * first, floatsIn(cells) + first, floatsIn(cells) + first + each,
                     floatsIn(stateSlopes) + first, rows, width, floatsIn(cellSlopes),
                     floatsIn(gateSlopes) + 4 * first);
            if (first > 0)
                addProduct(floatsIn(stateSlopes) + first - each, floatsIn(gateSlopes) + 4 * first, floatsIn(fromState),
                           rows, 4 * width, width);
        }
        return {gateSlopes.mm(fromInput).view_as(inputs),
                gateSlopes.t().mm(inputs.flatten(0, 1)),
                gateSlopes.slice(0, rows).t().mm(states.slice(0, 0, -1).flatten(0, 1)),
                gateSlopes.sum(0),
                {}};
    }
};

} // namespace

torch::Tensor lastStateByOperations(torch::nn::LSTM& layers, const torch::Tensor& steps)
{
    return std::get<0>(layers(steps)).select(0, -1);
}

torch::Tensor lastState(torch::nn::LSTM& layers, const torch::Tensor& steps)
{
    if (!steps.is_cpu())
        return lastStateByOperations(layers, steps);
    const c10::impl::ExcludeDispatchKeyGuard inFloat32(c10::DispatchKey::AutocastCPU);
    const std::vector<torch::Tensor> weights = layers->all_weights();
    torch::Tensor states = asPlainFloats(steps);
    for (std::size_t first = 0; first < weights.size(); first += 4)
        states = LstmLayer::apply(states, weights[first], weights[first + 1], weights[first + 2] + weights[first + 3],
                                  torch::GradMode::is_enabled());
    return states.select(0, -1);
}

} // namespace lifelens::models
