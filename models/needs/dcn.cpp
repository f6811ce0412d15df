// DCN: Wang and others, "Deep & Cross Network for Ad Click Predictions", 2017.

#include "models/needs/parts.h"

namespace lifelens::models {
namespace {

class DeepCross : public Network {
public:
    DeepCross(const runs::Schema& schema, const runs::Settings& settings)
        : m_features(register_module("features", std::make_shared<AllFeatures>(schema, settings))),
          m_weights(register_parameter("cross_weights", torch::zeros({crossLayers, m_features->width()}))),
          m_biases(register_parameter("cross_biases", torch::zeros({crossLayers, m_features->width()}))),
          m_deep(register_module("deep", tower(m_features->width(), {256, 128}, 0, settings))),
          m_output(register_module("output", torch::nn::Linear(m_features->width() + 128, schema.classes)))
    {
    }

    Logits forward(const Batch& batch) override
    {
        const torch::Tensor first = m_features->forward(batch); // [rows, width]
        torch::Tensor crossed = first;
        for (std::int64_t layer = 0; layer < crossLayers; ++layer)
            crossed = first * (crossed * m_weights[layer]).sum(1, true) + m_biases[layer] + crossed;
        return {m_output(torch::cat({crossed, m_deep->forward(first)}, 1))};
    }

private:
    static constexpr std::int64_t crossLayers = 3;

    std::shared_ptr<AllFeatures> m_features;
    torch::Tensor m_weights;
    torch::Tensor m_biases;
    torch::nn::Sequential m_deep;
    torch::nn::Linear m_output;
};

} // namespace

runs::ModelType dcn()
{
    return rivalNetwork<DeepCross>("dcn",
                                   Tr::tr("Layers that cross every feature with every other, beside a deep network."));
}

} // namespace lifelens::models
