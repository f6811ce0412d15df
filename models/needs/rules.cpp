#include "core/needs/features.h"

#include <algorithm>

namespace lifelens::models {
namespace {

/// A rule whose answer is one of the features.
class SharesRule : public runs::Model {
public:
    SharesRule(const runs::Schema& schema, std::string_view feature) : m_rowWidth(schema.numberWidth)
    {
        const auto found = std::ranges::find(schema.features, feature, &runs::Feature::name);
        if (found == schema.features.end())
            refuse(Tr::tr("This model is made of features that the settings switch off."));
        m_feature = *found;
    }

    runs::FitReport fit(const runs::TrainingData& /*data*/, std::uint64_t /*seed*/,
                        const Progress& /*progress*/) override
    {
        return {};
    }

    runs::Scores score(const runs::Samples& samples) override
    {
        runs::Scores scores;
        for (std::size_t row = 0; row < samples.rows(); ++row) {
            const auto shares =
                std::span(samples.numbers).subspan(row * m_rowWidth + m_feature.offset, m_feature.width);
            scores.main.insert(scores.main.end(), shares.begin(), shares.end());
        }
        return scores;
    }

    void save(runs::ModelFile& /*file*/) const override {}
    void load(const runs::ModelFile& /*file*/) override {}

private:
    std::size_t m_rowWidth;
    runs::Feature m_feature;
};

runs::ModelType rule(const QString& name, const QString& help, std::string_view feature)
{
    return {"needs", name, help, {}, false, [feature](const runs::Schema& schema, const runs::Settings&) {
                return std::make_unique<SharesRule>(schema, feature);
            }};
}

} // namespace

runs::ModelType popularity()
{
    return rule("popularity", Tr::tr("A baseline: what everyone orders in that period of the day."),
                needs::popularityFeature);
}

runs::ModelType habit()
{
    return rule("habit", Tr::tr("A baseline: what that user has ordered so far."), needs::habitFeature);
}

} // namespace lifelens::models
