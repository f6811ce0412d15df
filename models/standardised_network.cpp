#include "models/standardised_network.h"

#include "core/parallel.h"
#include "models/shard.h"

#include <cmath>

namespace lifelens::models {
namespace {

/// Further from the mean than this many deviations, a number says no more.
constexpr double farthest = 8;

template <typename Value>
torch::Tensor viewOf(const std::vector<Value>& values, torch::IntArrayRef shape)
{
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast): LibTorch has no constant tensors, and these are only read.
    return torch::from_blob(const_cast<Value*>(values.data()), shape, c10::CppTypeToScalarType<Value>::value);
}

} // namespace

SampleTensors::SampleTensors(const runs::Samples& samples, const runs::Schema& schema, torch::Device device)
    : numbers(viewOf(samples.numbers, {std::ssize(samples.labels), schema.numberWidth}).to(device)),
      ids(viewOf(samples.ids, {std::ssize(samples.labels), schema.idWidth}).to(device)),
      labels(viewOf(samples.labels, {std::ssize(samples.labels)}).to(device, torch::kLong)),
      sideLabels(viewOf(samples.sideLabels, {std::ssize(samples.labels)}).to(device, torch::kLong))
{
}

StandardisedNetwork::StandardisedNetwork(std::shared_ptr<Network> network, runs::Schema schema)
    : m_schema(std::move(schema)),
      m_network(register_module("network", std::move(network))),
      m_mean(register_buffer("mean", torch::zeros(m_schema.numberWidth))),
      m_scale(register_buffer("scale", torch::ones(m_schema.numberWidth)))
{
}

void StandardisedNetwork::fitNormaliser(const runs::Samples& trainingRows)
{
    const auto width = static_cast<std::size_t>(m_schema.numberWidth);
    std::vector<double> counts(width);
    std::vector<double> sums(width);
    std::vector<double> squares(width);
    for (std::size_t row = 0; row < trainingRows.rows(); ++row) {
        for (std::size_t column = 0; column < width; ++column) {
            const double value = trainingRows.numbers[row * width + column];
            const double known = std::isnan(value) ? 0 : value;
            counts[column] += std::isnan(value) ? 0 : 1;
            sums[column] += known;
            squares[column] += known * known;
        }
    }
    const auto all = [](const std::vector<double>& values) { return torch::tensor(values, torch::kDouble); };
    const torch::Tensor mean = all(sums) / all(counts).clamp_min(1);
    const torch::Tensor deviation = (all(squares) / all(counts).clamp_min(1) - mean.square()).clamp_min(0).sqrt();
    m_mean.copy_(mean);
    // Nothing was learned of a number that never varied, so it must stay silent when it does.
    m_scale.copy_(torch::where(deviation > 1e-4, deviation.reciprocal(), 0));
}

Logits StandardisedNetwork::forward(const torch::Tensor& numbers, const torch::Tensor& ids)
{
    return m_network->forward(
        {numbers, (numbers - m_mean).mul_(m_scale).clamp_(-farthest, farthest).nan_to_num_(), ids});
}

Logits StandardisedNetwork::score(const runs::Samples& samples)
{
    // On the processor, a block is large enough to pay for laying the weights out, and stays near a core's cache.
    const std::int64_t blockRows = device().is_cpu() ? 512 : 8192;
    eval();
    const SampleTensors tensors(samples, m_schema, device());
    std::vector<Logits> blocks((tensors.labels.size(0) + blockRows - 1) / blockRows);
    useThreads(device().is_cpu() ? std::min<std::int64_t>(threadCount(), std::ssize(blocks)) : 1);
    sideBySide(std::ssize(blocks), [&](std::int64_t block) {
        const torch::NoGradGuard noSlopes;
        const auto ownOf = [&](const torch::Tensor& all) {
            return all.slice(0, block * blockRows, (block + 1) * blockRows);
        };
        blocks[block] = forward(ownOf(tensors.numbers), ownOf(tensors.ids));
    });
    const auto joined = [&](torch::Tensor Logits::* part) {
        std::vector<torch::Tensor> parts;
        std::ranges::transform(blocks, std::back_inserter(parts), part);
        return parts.front().defined() ? torch::cat(parts) : torch::Tensor();
    };
    return {joined(&Logits::main), joined(&Logits::side), joined(&Logits::attention)};
}

std::map<std::string, torch::Tensor> StandardisedNetwork::state() const
{
    std::map<std::string, torch::Tensor> all;
    for (const auto& tensors : {named_parameters(), named_buffers()}) {
        for (const auto& named : tensors) {
            if (named.value().is_floating_point())
                all[named.key()] = named.value();
        }
    }
    return all;
}

} // namespace lifelens::models
