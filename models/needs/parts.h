#pragma once

#include "models/embeddings.h"

// What several of the needs networks are made of.
namespace lifelens::models {

bool isAnyFeature(const runs::Feature& feature);

/// The standardised numbers and the vectors of all the ids, side by side.
class AllFeatures : public torch::nn::Module {
public:
    AllFeatures(const runs::Schema& schema, const runs::Settings& settings);

    std::int64_t width() const { return m_numbers + m_embeddings->width(isAnyFeature); }
    torch::Tensor forward(const Batch& batch) const;

private:
    std::int64_t m_numbers;
    std::shared_ptr<Embeddings> m_embeddings;
};

/// Dense layers of those widths, and then a linear one to `outputs` unless that is 0.
torch::nn::Sequential tower(std::int64_t inputs, std::initializer_list<std::int64_t> widths, std::int64_t outputs,
                            const runs::Settings& settings);

/// One small network, shared by all the needs, that scores each from its own numbers and the scene.
class NeedRanker : public torch::nn::Module {
public:
    NeedRanker(const runs::Schema& schema, const runs::Settings& settings);

    /// [rows, needs]
    torch::Tensor forward(const Batch& batch);

private:
    std::int64_t m_needs;
    Columns m_plain;
    /// The columns of the features that have a number for each need, need after need.
    torch::Tensor m_byNeed;
    std::shared_ptr<Embeddings> m_embeddings;
    std::shared_ptr<ShareSum> m_shareSum;
    torch::nn::Linear m_own{nullptr};
    torch::nn::Linear m_scene{nullptr};
    torch::Tensor m_needVectors;
    torch::nn::Linear m_hidden{nullptr};
    torch::nn::Linear m_score{nullptr};
};

/// With other defaults for some of its settings, given as KEY=VALUE.
runs::ModelType withDefaults(runs::ModelType type, const QStringList& assignments);

/// A network that NEON is held against. It is trained by plain cross-entropy, as its source is.
template <typename Type>
runs::ModelType rivalNetwork(const QString& name, const QString& help)
{
    return withDefaults(networkType("needs", name, help,
                                    {{"dropout", 0.3, Tr::tr("The share of units left out of each step."), 0, 0.9},
                                     {"embedding", 8, Tr::tr("The length of each id's vector."), 1, 256}},
                                    [](const runs::Schema& schema, const runs::Settings& settings) {
                                        return std::make_shared<Type>(schema, settings);
                                    }),
                        {"focal_gamma=0", "weight_decay=1"});
}

} // namespace lifelens::models
