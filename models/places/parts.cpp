#include "models/places/parts.h"

#include "core/places/groups.h"
#include "core/places/place.h"

namespace lifelens::models {
namespace {

namespace group = places::group;

bool isSeries(const runs::Feature& feature)
{
    return feature.shape == runs::Feature::Shape::Series;
}

bool isIndustry(const runs::Feature& feature)
{
    return feature.groups == group::industry;
}

torch::Tensor byMonth(const Columns& columns, const Batch& batch)
{
    return torch::cat(columns.of(batch.raw), 1).unflatten(1, {-1, places::windowMonths});
}

} // namespace

runs::ModelType placeNetworkType(const QString& name, const QString& help, std::vector<runs::Setting> settings,
                                 const MakeNetwork& make)
{
    runs::ModelType type = networkType(places::studyName, name, help, std::move(settings), make);
    // These networks are too narrow for bfloat16 to pay.
    type.settings = withInitial(
        type.settings, {"epochs=15", "batch=128", "learning_rate=0.006", "focal_gamma=0", "precision=float32"});
    return type;
}

torch::Tensor filledFromPast(const torch::Tensor& series)
{
    const torch::Tensor isKnown = series.isnan().logical_not_();
    const torch::Tensor known = series.nan_to_num();
    return torch::where(isKnown, known, known.cumsum(-1) / isKnown.cumsum(-1, torch::kFloat).clamp_min_(1));
}

PlaceSeries::PlaceSeries(const runs::Schema& schema, const FeatureChoice& isChosen)
    : m_activity(schema,
                 [&](const runs::Feature& feature) {
                     return isSeries(feature) && (feature.groups & group::activity) && (!isChosen || isChosen(feature));
                 }),
      m_marks(schema,
              [](const runs::Feature& feature) { return isSeries(feature) && !(feature.groups & group::activity); }),
      m_sources(m_activity.width() / places::windowMonths),
      m_norm(register_module("norm", std::make_shared<BatchNorm>(m_sources))),
      m_embeddings(register_module("embeddings", std::make_shared<Embeddings>(schema, industrySize)))
{
}

torch::Tensor PlaceSeries::activity(const Batch& batch) const
{
    return byMonth(m_activity, batch);
}

torch::Tensor PlaceSeries::marks(const Batch& batch) const
{
    return byMonth(m_marks, batch);
}

torch::Tensor PlaceSeries::industry(const Batch& batch) const
{
    return m_embeddings->embed(batch.ids, isIndustry);
}

torch::Tensor PlaceSeries::aligned(const Batch& batch, const torch::Tensor& filled)
{
    const torch::Tensor repeated = industry(batch).unsqueeze(2).expand({-1, -1, places::windowMonths});
    // Of a place that no source has yet, nothing is known. Zeros would read as a closure, so it gets the usual level.
    const torch::Tensor isUnseen = activity(batch).isnan().all({1, 2}, true);
    return torch::cat({scaled(filled).masked_fill(isUnseen, 0), marks(batch), repeated}, 1).permute({2, 0, 1});
}

std::vector<runs::Setting> WideHead::settings()
{
    return {{"wide", 64, Tr::tr("Units in the layer over the wide features."), 1, 4096},
            {"dropout", 0.3, Tr::tr("The share of units that each step of training switches off."), 0, 0.9}};
}

WideHead::WideHead(const runs::Schema& schema, const runs::Settings& settings, std::int64_t deepWidth)
    : m_numbers(
          schema,
          // The pulse is a series too, which the deep part has already.
          [](const runs::Feature& feature) { return !feature.holdsIds() && feature.width != places::windowMonths; }),
      m_embeddings(register_module("embeddings", std::make_shared<Embeddings>(schema, PlaceSeries::industrySize))),
      m_wide(register_module(
          "wide", std::make_shared<DenseLayer>(m_numbers.width() + m_embeddings->width(&runs::Feature::holdsIds),
                                               settings.integer("wide"), settings.number("dropout")))),
      m_joint(
          register_module("joint", std::make_shared<DenseLayer>(settings.integer("wide") + deepWidth,
                                                                settings.integer("wide"), settings.number("dropout")))),
      m_output(register_module("output", torch::nn::Linear(settings.integer("wide"), 2)))
{
}

torch::Tensor WideHead::forward(const Batch& batch, const torch::Tensor& deep)
{
    std::vector<torch::Tensor> wide = m_numbers.of(batch.numbers);
    wide.push_back(m_embeddings->embed(batch.ids, &runs::Feature::holdsIds));
    return m_output(m_joint->joined({deep, m_wide->joined(wide)}));
}

} // namespace lifelens::models
