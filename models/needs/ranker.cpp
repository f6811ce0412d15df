// Ours: the needs are ranked by one network that they all share, so a rare need gains from what the others teach.

#include "models/needs/parts.h"

namespace lifelens::models {
namespace {

class Ranker : public Network {
public:
    Ranker(const runs::Schema& schema, const runs::Settings& settings)
        : m_ranker(register_module("ranker", std::make_shared<NeedRanker>(schema, settings)))
    {
    }

    Logits forward(const Batch& batch) override { return {m_ranker->forward(batch)}; }

private:
    std::shared_ptr<NeedRanker> m_ranker;
};

} // namespace

runs::ModelType ranker()
{
    return withDefaults(networkType("needs", "ranker",
                                    Tr::tr("One small network that scores each need from its own shares and recency."),
                                    {{"embedding", 8, Tr::tr("The length of each id's vector."), 1, 256}},
                                    [](const runs::Schema& schema, const runs::Settings& settings) {
                                        return std::make_shared<Ranker>(schema, settings);
                                    }),
                        {"focal_gamma=0", "learning_rate=0.01", "batch=256", "weight_decay=0.3"});
}

} // namespace lifelens::models
