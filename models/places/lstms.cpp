// The four recurrent models of AMAP's account of mining expired points of interest, each a step beyond the last.

#include "core/places/groups.h"
#include "core/places/place.h"
#include "models/kernels/lstm.h"
#include "models/places/parts.h"

namespace lifelens::models {
namespace {

std::vector<runs::Setting> lstmSettings(std::vector<runs::Setting> more = {})
{
    more.insert(more.begin(), {{"width", 32, Tr::tr("Units in each LSTM layer."), 1, 1024},
                               {"layers", 2, Tr::tr("LSTM layers, one on another."), 1, 8}});
    return more;
}

/// A stacked LSTM over the aligned series.
class SeriesLstm : public torch::nn::Module {
public:
    SeriesLstm(const runs::Schema& schema, const runs::Settings& settings, const FeatureChoice& isChosen = {})
        : m_series(register_module("series", std::make_shared<PlaceSeries>(schema, isChosen))),
          m_layers(register_module(
              "layers", torch::nn::LSTM(torch::nn::LSTMOptions(m_series->sources() + PlaceSeries::extraChannels,
                                                               settings.integer("width"))
                                            .num_layers(settings.integer("layers")))))
    {
    }

    torch::Tensor activity(const Batch& batch) const { return m_series->activity(batch); }

    /// The last state after the last `months`: [rows, width].
    torch::Tensor read(const Batch& batch, const torch::Tensor& filled, int months = places::windowMonths)
    {
        return lastState(m_layers, m_series->aligned(batch, filled).slice(0, -months));
    }

    torch::Tensor read(const Batch& batch, int months = places::windowMonths)
    {
        return read(batch, filledFromPast(activity(batch)), months);
    }

private:
    std::shared_ptr<PlaceSeries> m_series;
    torch::nn::LSTM m_layers;
};

class PlainLstm : public Network {
public:
    PlainLstm(const runs::Schema& schema, const runs::Settings& settings)
        : m_lstm(register_module("lstm", std::make_shared<SeriesLstm>(schema, settings))),
          m_output(register_module("output", torch::nn::Linear(settings.integer("width"), 2)))
    {
    }

    Logits forward(const Batch& batch) override { return {m_output(m_lstm->read(batch))}; }

private:
    std::shared_ptr<SeriesLstm> m_lstm;
    torch::nn::Linear m_output;
};

class HeadTailLstm : public Network {
public:
    HeadTailLstm(const runs::Schema& schema, const runs::Settings& settings)
        : m_popularity(places::offsetOf(schema, places::popularityFeature)),
          m_head(register_module("head", std::make_shared<SeriesLstm>(schema, settings))),
          m_tail(register_module("tail", std::make_shared<SeriesLstm>(schema, settings))),
          m_headOutput(register_module("head_output", torch::nn::Linear(settings.integer("width"), 2))),
          m_tailOutput(register_module("tail_output", torch::nn::Linear(settings.integer("width"), 2)))
    {
    }

    Logits forward(const Batch& batch) override
    {
        const torch::Tensor activity = m_head->activity(batch);
        const torch::Tensor isHead = batch.numbers.narrow(1, m_popularity, 1) > places::headFrom;
        // The head has zeros where a source lacks the place, but not where it fell silent: that would flag them all.
        return {torch::where(isHead, m_headOutput(m_head->read(batch)),
                             m_tailOutput(m_tail->read(batch, filledFromOthers(activity))))};
    }

private:
    /// A missing month is the source's own mean, times the mean of all the sources, each over its own mean and weighted
    /// by how often it is active. A missing one counts as usual there, so a sparse source cannot speak for a busy one.
    static torch::Tensor filledFromOthers(const torch::Tensor& activity)
    {
        const torch::Tensor isMissing = activity.isnan();
        const torch::Tensor means = activity.nanmean(2, true).nan_to_num();
        const torch::Tensor weights = (activity > 0).sum(2, true, torch::kFloat);
        const torch::Tensor usual = ((activity / means.clamp_min(1e-6)).nan_to_num(1.0) * weights).sum(1, true) /
                                    weights.sum(1, true).clamp_min(1);
        return filledFromPast(torch::where(isMissing & ~isMissing.all(1, true), means * usual, activity));
    }

    int m_popularity;
    std::shared_ptr<SeriesLstm> m_head;
    std::shared_ptr<SeriesLstm> m_tail;
    torch::nn::Linear m_headOutput;
    torch::nn::Linear m_tailOutput;
};

class WideLstm : public Network {
public:
    WideLstm(const runs::Schema& schema, const runs::Settings& settings)
        : m_lstm(register_module("lstm", std::make_shared<SeriesLstm>(schema, settings))),
          m_head(register_module("head", std::make_shared<WideHead>(schema, settings, settings.integer("width"))))
    {
    }

    Logits forward(const Batch& batch) override { return {m_head->forward(batch, m_lstm->read(batch))}; }

private:
    std::shared_ptr<SeriesLstm> m_lstm;
    std::shared_ptr<WideHead> m_head;
};

/// Where no source is recent, the second LSTM reads the recent months of them all.
class WideDualLstm : public Network {
public:
    WideDualLstm(const runs::Schema& schema, const runs::Settings& settings)
        : m_long(register_module("long", std::make_shared<SeriesLstm>(schema, settings, std::not_fn(isRecent)))),
          m_short(register_module(
              "short", std::make_shared<SeriesLstm>(
                           schema, settings, std::ranges::any_of(schema.features, isRecent) ? isRecent : nullptr))),
          m_head(register_module("head", std::make_shared<WideHead>(schema, settings, 2 * settings.integer("width"))))
    {
    }

    Logits forward(const Batch& batch) override
    {
        return {m_head->forward(batch,
                                torch::cat({m_long->read(batch), m_short->read(batch, places::windowMonths / 2)}, 1))};
    }

private:
    static bool isRecent(const runs::Feature& feature) { return (feature.groups & places::group::recentSource) != 0; }

    std::shared_ptr<SeriesLstm> m_long;
    std::shared_ptr<SeriesLstm> m_short;
    std::shared_ptr<WideHead> m_head;
};

template <typename Type>
std::shared_ptr<Network> makeLstm(const runs::Schema& schema, const runs::Settings& settings)
{
    return std::make_shared<Type>(schema, settings);
}

} // namespace

runs::ModelType lstm()
{
    return placeNetworkType("lstm", Tr::tr("A stacked LSTM over the monthly series."), lstmSettings(),
                            makeLstm<PlainLstm>);
}

runs::ModelType headTailLstm()
{
    return placeNetworkType("head-tail-lstm", Tr::tr("One LSTM for popular places, and one for the rest."),
                            lstmSettings(), makeLstm<HeadTailLstm>);
}

runs::ModelType wideLstm()
{
    return placeNetworkType("wide-lstm", Tr::tr("An LSTM, joined to a layer over the other features."),
                            lstmSettings(WideHead::settings()), makeLstm<WideLstm>);
}

runs::ModelType wideDualLstm()
{
    return placeNetworkType("wide-dual-lstm",
                            Tr::tr("One LSTM for the long sources and one for the recent, joined to the wide layer."),
                            lstmSettings(WideHead::settings()), makeLstm<WideDualLstm>);
}

} // namespace lifelens::models
