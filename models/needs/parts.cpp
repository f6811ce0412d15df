#include "models/needs/parts.h"

namespace lifelens::models {
namespace {

using Shape = runs::Feature::Shape;

bool isPerNeed(const runs::Feature& feature)
{
    return feature.shape == Shape::PerClass || feature.shape == Shape::LogShares;
}

/// The hour, the area, a profile group and the like, but not the user's long lists.
bool isSingleId(const runs::Feature& feature)
{
    return feature.width == 1;
}

} // namespace

bool isAnyFeature(const runs::Feature& /*feature*/)
{
    return true;
}

AllFeatures::AllFeatures(const runs::Schema& schema, const runs::Settings& settings)
    : m_numbers(schema.numberWidth),
      m_embeddings(register_module("embeddings", std::make_shared<Embeddings>(schema, settings.integer("embedding"))))
{
}

torch::Tensor AllFeatures::forward(const Batch& batch) const
{
    return torch::cat({batch.numbers, m_embeddings->embed(batch.ids, isAnyFeature)}, 1);
}

torch::nn::Sequential tower(std::int64_t inputs, std::initializer_list<std::int64_t> widths, std::int64_t outputs,
                            const runs::Settings& settings)
{
    torch::nn::Sequential layers;
    for (const std::int64_t width : widths)
        layers->push_back(
            std::make_shared<DenseLayer>(std::exchange(inputs, width), width, settings.number("dropout")));
    if (outputs > 0)
        layers->push_back(torch::nn::Linear(inputs, outputs));
    return layers;
}

NeedRanker::NeedRanker(const runs::Schema& schema, const runs::Settings& settings)
    : m_needs(schema.classes),
      m_plain(schema, [](const runs::Feature& feature) { return feature.shape == Shape::Numbers; })
{
    constexpr std::int64_t first = 64;
    constexpr std::int64_t second = 32;
    const torch::Tensor columns = torch::arange(schema.numberWidth).unsqueeze(0);
    m_byNeed = register_buffer("by_need",
                               torch::cat(Columns(schema, isPerNeed).of(columns), 1).view({-1, m_needs}).t().flatten());
    runs::Schema singles = schema;
    std::erase_if(singles.features, std::not_fn(isSingleId));
    m_embeddings = register_module("embeddings", std::make_shared<Embeddings>(singles, settings.integer("embedding")));
    m_shareSum = register_module("share_sum", std::make_shared<ShareSum>(schema));
    // The first layer is cut in three, so that the scene's part is worked out once and not once for each need.
    m_own = register_module(
        "own", torch::nn::Linear(torch::nn::LinearOptions(2 * m_byNeed.size(0) / m_needs, first).bias(false)));
    m_scene = register_module("scene", torch::nn::Linear(m_plain.width() + m_embeddings->width(isAnyFeature), first));
    m_needVectors = register_parameter("needs", torch::randn({m_needs, first}) * 0.1);
    m_hidden = register_module("hidden", torch::nn::Linear(first, second));
    m_score = register_module("score", torch::nn::Linear(second, 1));
}

torch::Tensor NeedRanker::forward(const Batch& batch)
{
    std::vector<torch::Tensor> ofScene = m_plain.of(batch.numbers);
    ofScene.push_back(m_embeddings->embed(batch.ids, isAnyFeature));
    const torch::Tensor shared = m_scene(torch::cat(ofScene, 1)).unsqueeze(1); // [rows, 1, 64]
    // Standardising compares a number with that need's usual one. As it is, it compares across the needs.
    const auto byNeed = [&](const torch::Tensor& numbers) {
        return numbers.index_select(1, m_byNeed).unflatten(1, {m_needs, -1});
    };
    const torch::Tensor raw = byNeed(batch.raw);
    const torch::Tensor own =
        torch::cat({byNeed(batch.numbers), raw.sub_(raw.mean(1, true)).mul_(0.5)}, 2); // [rows, needs, numbers]
    const torch::Tensor first =
        (shared + m_needVectors).flatten(0, 1).addmm(own.flatten(0, 1), m_own->weight.t()).relu_();
    return m_score(m_hidden(first).relu_()).view({-1, m_needs}) + m_shareSum->forward(batch);
}

runs::ModelType withDefaults(runs::ModelType type, const QStringList& assignments)
{
    type.settings = withInitial(type.settings, assignments);
    return type;
}

} // namespace lifelens::models
