#pragma once

#include "models/network.h"

namespace lifelens::models {

/// Samples as tensors, which on the processor share their memory.
struct SampleTensors {
    torch::Tensor numbers;
    torch::Tensor ids;
    torch::Tensor labels;
    torch::Tensor sideLabels;

    SampleTensors(const runs::Samples& samples, const runs::Schema& schema, torch::Device device);
};

/// A network behind the normaliser of its numbers.
class StandardisedNetwork : public torch::nn::Module {
public:
    StandardisedNetwork(std::shared_ptr<Network> network, runs::Schema schema);

    const runs::Schema& schema() const { return m_schema; }

    torch::Device device() const { return m_mean.device(); }

    void fitNormaliser(const runs::Samples& trainingRows);
    Logits forward(const torch::Tensor& numbers, const torch::Tensor& ids);
    /// In float32 and with no dropout, a block at a time.
    Logits score(const runs::Samples& samples);

    /// The weights and running statistics, by name.
    std::map<std::string, torch::Tensor> state() const;

private:
    runs::Schema m_schema;
    std::shared_ptr<Network> m_network;
    torch::Tensor m_mean;
    torch::Tensor m_scale;
};

} // namespace lifelens::models
