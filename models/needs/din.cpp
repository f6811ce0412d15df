// DIN: Zhou and others, "Deep Interest Network for Click-Through Rate Prediction", 2018. Each need is a candidate.

#include "models/needs/parts.h"

namespace lifelens::models {
namespace {

bool isRecent(const runs::Feature& feature)
{
    return feature.shape == runs::Feature::Shape::Sequence && feature.width > 1;
}

class DeepInterest : public Network {
public:
    DeepInterest(const runs::Schema& schema, const runs::Settings& settings)
    {
        using torch::nn::Linear;
        const std::int64_t size = settings.integer("embedding");
        m_embeddings = register_module("embeddings", std::make_shared<Embeddings>(schema, size));
        m_needs = register_parameter("needs", torch::randn({schema.classes, size}) * 0.1);
        m_attention = register_module("attention",
                                      torch::nn::Sequential(Linear(3 * size, 16), torch::nn::PReLU(), Linear(16, 1)));
        // The first layer is cut in two, so that the part which all the candidates share is worked out once.
        m_shared = register_module(
            "shared", tower(schema.numberWidth + m_embeddings->width(std::not_fn(isRecent)), {}, 80, settings));
        m_own = register_module("own", Linear(2 * size, 80));
        m_head = register_module("head", torch::nn::Sequential(torch::nn::PReLU(), Linear(80, 40), torch::nn::PReLU()));
        m_outputs = register_parameter("outputs", torch::randn({schema.classes, 40}) * 0.1);
    }

    Logits forward(const Batch& batch) override
    {
        const torch::Tensor recent = m_embeddings->embed(batch.ids, isRecent).unflatten(1, {-1, m_needs.size(1)});
        const auto pairs =
            torch::broadcast_tensors({recent.unsqueeze(1), m_needs.unsqueeze(1)}); // [rows, needs, steps, size]
        // The weights have no softmax, so they can say how strong an interest is. Padding is a vector of zeros.
        const torch::Tensor weights = m_attention->forward(torch::cat({pairs[0], pairs[1], pairs[0] * pairs[1]}, 3));
        const torch::Tensor interest = weights.squeeze(3).bmm(recent); // [rows, needs, size]

        const torch::Tensor rest =
            torch::cat({batch.numbers, m_embeddings->embed(batch.ids, std::not_fn(isRecent))}, 1);
        const torch::Tensor first =
            m_shared->forward(rest).unsqueeze(1) + m_own(torch::cat({interest, m_needs.expand_as(interest)}, 2));
        return {(m_head->forward(first) * m_outputs).sum(2)};
    }

private:
    std::shared_ptr<Embeddings> m_embeddings;
    torch::Tensor m_needs;
    torch::nn::Sequential m_attention;
    torch::nn::Sequential m_shared;
    torch::nn::Linear m_own{nullptr};
    torch::nn::Sequential m_head;
    torch::Tensor m_outputs;
};

} // namespace

runs::ModelType din()
{
    return rivalNetwork<DeepInterest>("din", Tr::tr("Each need attends to the user's recent events that bear on it."));
}

} // namespace lifelens::models
