// NEON: Lan and others, "NEON: Living Needs Prediction System in Meituan", KDD 2023.

#include "core/needs/scenes.h"
#include "models/needs/parts.h"

namespace lifelens::models {
namespace {

bool isUserFeature(const runs::Feature& feature)
{
    return (feature.groups & needs::Group::user) != 0;
}

bool isSceneFeature(const runs::Feature& feature)
{
    return !isUserFeature(feature);
}

class Neon : public Network {
public:
    Neon(const runs::Schema& schema, const runs::Settings& settings)
        : m_userNumbers(schema,
                        [](const runs::Feature& feature) { return !feature.holdsIds() && isUserFeature(feature); }),
          m_embeddings(
              register_module("embeddings", std::make_shared<Embeddings>(schema, settings.integer("embedding"))))
    {
        const double dropout = settings.number("dropout");
        const std::int64_t userVectors = m_embeddings->width(isUserFeature);
        const std::int64_t everything = schema.numberWidth + userVectors + m_embeddings->width(isSceneFeature);
        m_merging = register_module("merging", std::make_shared<DenseLayer>(everything, mergingWidth, dropout));
        m_preference = register_module(
            "preference", std::make_shared<DenseLayer>(m_userNumbers.width() + userVectors, preferenceWidth, dropout));
        // The three experts are one matrix product, and so are the two gates.
        m_experts = register_module(
            "experts", std::make_shared<DenseLayer>(mergingWidth + preferenceWidth, 3 * expertWidth, dropout));
        m_gates = register_module(
            "gates", torch::nn::Linear(torch::nn::LinearOptions(mergingWidth + preferenceWidth, 4).bias(false)));
        m_needTower = register_module("need_tower", torch::nn::Linear(expertWidth, schema.classes));
        if (settings.flag("way_task") && schema.sideClasses > 0) {
            m_wayLayer = torch::nn::Linear(expertWidth, wayWidth);
            m_wayOutput = torch::nn::Linear(wayWidth, schema.sideClasses);
            m_wayTower =
                register_module("way_tower", torch::nn::Sequential(m_wayLayer, torch::nn::ReLU(), m_wayOutput));
        }
        if (settings.choice("added_term") == u"share-sum")
            m_shareSum = register_module("share_sum", std::make_shared<ShareSum>(schema));
        if (settings.choice("added_term") == u"ranker")
            m_ranker = register_module("ranker", std::make_shared<NeedRanker>(schema, settings));
    }

    Logits forward(const Batch& batch) override
    {
        const torch::Tensor user = m_embeddings->embed(batch.ids, isUserFeature);
        std::vector<torch::Tensor> allOfUser = m_userNumbers.of(batch.numbers);
        allOfUser.push_back(user);
        const torch::Tensor x =
            torch::cat({m_merging->joined({batch.numbers, m_embeddings->embed(batch.ids, isSceneFeature), user}),
                        m_preference->joined(allOfUser)},
                       1);                                                         // [rows, 460]
        const torch::Tensor experts = m_experts->forward(x).unflatten(1, {3, -1}); // [rows, need way shared, 256]

        // Of two, a softmax is a sigmoid: the weight of a task's own expert against the shared one.
        const auto gates = m_gates(x).unflatten(1, {2, 2}).diff().neg().sigmoid().unbind(1); // [rows, 1] each
        // A tower starts with a linear layer, so the experts can pass through that first, and be mixed while narrow.
        const torch::Tensor weights =
            m_wayTower ? torch::cat({m_needTower->weight, m_wayLayer->weight}) : m_needTower->weight;
        const auto narrow = torch::linear(experts, weights).unbind(1);
        const auto mixed = [&](int task) { return narrow[2].lerp(narrow[task], gates[task]); };
        const std::int64_t count = m_needTower->bias.size(0);
        const torch::Tensor needs =
            (m_wayTower ? mixed(0).slice(1, 0, count) : mixed(0) + mixed(1)) + m_needTower->bias;
        return {m_ranker     ? needs + m_ranker->forward(batch)
                : m_shareSum ? needs + m_shareSum->forward(batch)
                             : needs,
                m_wayTower ? m_wayOutput((mixed(1).slice(1, count) + m_wayLayer->bias).relu()) : torch::Tensor()};
    }

private:
    static constexpr std::int64_t mergingWidth = 120;
    static constexpr std::int64_t preferenceWidth = 340;
    static constexpr std::int64_t expertWidth = 256;
    static constexpr std::int64_t wayWidth = 10;

    Columns m_userNumbers;
    std::shared_ptr<Embeddings> m_embeddings;
    std::shared_ptr<DenseLayer> m_merging;
    std::shared_ptr<DenseLayer> m_preference;
    std::shared_ptr<DenseLayer> m_experts;
    torch::nn::Linear m_gates{nullptr};
    torch::nn::Linear m_needTower{nullptr};
    torch::nn::Sequential m_wayTower{nullptr};
    torch::nn::Linear m_wayLayer{nullptr};
    torch::nn::Linear m_wayOutput{nullptr};
    std::shared_ptr<ShareSum> m_shareSum;
    std::shared_ptr<NeedRanker> m_ranker;
};

} // namespace

runs::ModelType neon()
{
    const runs::ModelType type = networkType(
        "needs", "neon",
        Tr::tr("Meituan's network: merged features and user preferences, with experts for the need and the way."),
        {{"way_task", true, Tr::tr("Also learn whether the order is delivered or in store.")},
         {.key = "added_term",
          .initial = QString("ranker"),
          .help = Tr::tr("Add the ranker's scores, or a learned sum of the log shares; the paper adds none."),
          .choices = {"ranker", "share-sum", "none"}},
         {"dropout", 0.3, Tr::tr("The share of units left out of each step; the paper has none."), 0, 0.9},
         {"embedding", 8, Tr::tr("The length of each id's vector."), 1, 256}},
        [](const runs::Schema& schema, const runs::Settings& settings) {
            return std::make_shared<Neon>(schema, settings);
        });
    return withDefaults(type, {"weight_decay=1"});
}

} // namespace lifelens::models
