// ESMM: Ma and others, "Entire Space Multi-Task Model", 2018. Here the chain is the way and then the need.

#include "models/needs/parts.h"

namespace lifelens::models {
namespace {

class EntireSpace : public Network {
public:
    EntireSpace(const runs::Schema& schema, const runs::Settings& settings)
        : m_ways(std::max(schema.sideClasses, 1)),
          m_features(register_module("features", std::make_shared<AllFeatures>(schema, settings))),
          m_wayTower(register_module("way_tower", tower(m_features->width(), {128, 64}, m_ways, settings))),
          m_needTower(
              register_module("need_tower", tower(m_features->width(), {256, 128}, m_ways * schema.classes, settings)))
    {
    }

    Logits forward(const Batch& batch) override
    {
        const torch::Tensor features = m_features->forward(batch);
        const torch::Tensor way = m_wayTower->forward(features).log_softmax(1, torch::kFloat); // [rows, ways]
        // P(need | way) has no loss of its own: it is learned through the product alone.
        const torch::Tensor given =
            m_needTower->forward(features).unflatten(1, {m_ways, -1}).log_softmax(2, torch::kFloat);
        return {(way.unsqueeze(2) + given).logsumexp(1), m_ways > 1 ? way : torch::Tensor()};
    }

private:
    std::int64_t m_ways;
    std::shared_ptr<AllFeatures> m_features;
    torch::nn::Sequential m_wayTower;
    torch::nn::Sequential m_needTower;
};

} // namespace

runs::ModelType esmm()
{
    return rivalNetwork<EntireSpace>("esmm", Tr::tr("The chance of each way, times that of the need by that way."));
}

} // namespace lifelens::models
