// The models of places that are no network: the rule to beat, trees, and the trees' blend with the best network.

#include "core/places/groups.h"
#include "core/places/place.h"
#include "models/blend.h"
#include "models/trees.h"

namespace lifelens::models {

runs::ModelType wideAttentionTcn();

namespace {

class Recency : public runs::Model {
public:
    explicit Recency(const runs::Schema& schema)
        : m_width(schema.numberWidth), m_idle(places::offsetOf(schema, places::idleFeature))
    {
    }

    runs::FitReport fit(const runs::TrainingData&, std::uint64_t, const Progress&) override { return {}; }
    void save(runs::ModelFile&) const override {}
    void load(const runs::ModelFile&) override {}

    runs::Scores score(const runs::Samples& samples) override
    {
        runs::Scores scores;
        for (std::size_t row = 0; row < samples.rows(); ++row) {
            const float idle = samples.numbers[row * m_width + m_idle];
            scores.main.insert(scores.main.end(), {0, places::computeRecencyLogOdds(idle)});
        }
        return scores;
    }

private:
    std::size_t m_width;
    std::size_t m_idle;
};

} // namespace

runs::ModelType recency()
{
    return {places::studyName,
            "recency",
            Tr::tr("Months since the last activity: the rule to beat. It needs no checks."),
            {},
            false,
            [](const runs::Schema& schema, const runs::Settings&) { return std::make_unique<Recency>(schema); }};
}

runs::ModelType placeTrees()
{
    return treesType(places::studyName, "lightgbm", Tr::tr("Gradient-boosted trees on the same features."),
                     {"trees=450", "tree_rate=0.02", "leaves=24", "feature_share=0.2"});
}

runs::ModelType placeBlend()
{
    return blendType(places::studyName, "blend", Tr::tr("The TCN with LightGBM, weighted on held-out folds."),
                     {wideAttentionTcn(), placeTrees()});
}

} // namespace lifelens::models
