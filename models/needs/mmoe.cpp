// MMoE: Ma and others, "Modeling Task Relationships in Multi-task Learning with Multi-gate Mixture-of-Experts", 2018.

#include "models/needs/parts.h"

namespace lifelens::models {
namespace {

class MultiGate : public Network {
public:
    MultiGate(const runs::Schema& schema, const runs::Settings& settings)
        : m_features(register_module("features", std::make_shared<AllFeatures>(schema, settings))),
          m_experts(register_module("experts", tower(m_features->width(), {experts * expertWidth}, 0, settings))),
          m_gates(register_module(
              "gates", torch::nn::Linear(torch::nn::LinearOptions(m_features->width(), 2 * experts).bias(false)))),
          m_needTower(register_module("need_tower", tower(expertWidth, {64}, schema.classes, settings)))
    {
        if (schema.sideClasses > 0)
            m_wayTower = register_module("way_tower", tower(expertWidth, {64}, schema.sideClasses, settings));
    }

    Logits forward(const Batch& batch) override
    {
        const torch::Tensor features = m_features->forward(batch);
        const torch::Tensor outputs = m_experts->forward(features).unflatten(1, {experts, -1}); // [rows, experts, 128]
        const torch::Tensor gates = m_gates(features).unflatten(1, {2, experts}).softmax(2); // [rows, tasks, experts]
        const auto mixed = [&](int task) { return (gates.select(1, task).unsqueeze(2) * outputs).sum(1); };
        return {m_needTower->forward(mixed(0)), m_wayTower ? m_wayTower->forward(mixed(1)) : torch::Tensor()};
    }

private:
    static constexpr std::int64_t experts = 4;
    static constexpr std::int64_t expertWidth = 128;

    std::shared_ptr<AllFeatures> m_features;
    torch::nn::Sequential m_experts;
    torch::nn::Linear m_gates;
    torch::nn::Sequential m_needTower;
    torch::nn::Sequential m_wayTower{nullptr};
};

} // namespace

runs::ModelType mmoe()
{
    return rivalNetwork<MultiGate>(
        "mmoe", Tr::tr("Four experts, which the need and the way each weigh by a gate of their own."));
}

} // namespace lifelens::models
