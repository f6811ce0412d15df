// Wide & Deep: Cheng and others, "Wide & Deep Learning for Recommender Systems", 2016.

#include "models/needs/parts.h"

namespace lifelens::models {
namespace {

class WideDeep : public Network {
public:
    WideDeep(const runs::Schema& schema, const runs::Settings& settings)
        : m_wideNumbers(register_module("wide_numbers", torch::nn::Linear(schema.numberWidth, schema.classes))),
          m_wideIds(register_module("wide_ids", std::make_shared<Embeddings>(schema, schema.classes))),
          m_features(register_module("features", std::make_shared<AllFeatures>(schema, settings))),
          m_deep(register_module("deep", tower(m_features->width(), {256, 128, 64}, schema.classes, settings)))
    {
    }

    Logits forward(const Batch& batch) override
    {
        // The shares by group, time and place stand in for the paper's crossed features.
        const torch::Tensor numbers = m_wideNumbers(batch.numbers); // [rows, needs]
        const torch::Tensor ids = m_wideIds->embed(batch.ids, isAnyFeature).unflatten(1, {-1, numbers.size(1)}).sum(1);
        return {numbers + ids + m_deep->forward(m_features->forward(batch))};
    }

private:
    torch::nn::Linear m_wideNumbers;
    /// A weight for each id and need.
    std::shared_ptr<Embeddings> m_wideIds;
    std::shared_ptr<AllFeatures> m_features;
    torch::nn::Sequential m_deep;
};

} // namespace

runs::ModelType wideDeep()
{
    return rivalNetwork<WideDeep>("wide-deep", Tr::tr("A linear model and a deep one, added together."));
}

} // namespace lifelens::models
