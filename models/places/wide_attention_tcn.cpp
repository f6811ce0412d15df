// The last model of AMAP's account of mining expired points of interest.

#include "core/places/place.h"
#include "models/places/causal_block.h"
#include "models/places/parts.h"

namespace lifelens::models {
namespace {

class WideAttentionTcn : public Network {
public:
    WideAttentionTcn(const runs::Schema& schema, const runs::Settings& settings)
        : m_width(settings.integer("width")),
          m_series(register_module("series", std::make_shared<PlaceSeries>(schema))),
          m_lift(register_parameter("lift", torch::randn({3 + PlaceSeries::industrySize, m_width}) * 0.3)),
          m_positions(register_parameter("positions",
                                         torch::randn({m_series->sources() * places::windowMonths, m_width}) * 0.05)),
          m_query(register_parameter("query", torch::zeros({m_width}))),
          m_recency(register_parameter("recency", torch::linspace(-3, 0, places::windowMonths))),
          m_head(register_module("head", std::make_shared<WideHead>(schema, settings, m_width)))
    {
        for (std::int64_t block = 0, dilation = 1; block < settings.integer("blocks"); ++block, dilation *= 3)
            m_blocks.push_back(
                register_module("block" + std::to_string(block), std::make_shared<CausalBlock>(m_width, dilation)));
    }

    Logits forward(const Batch& batch) override
    {
        // The sources lie end to end. Each step has its value, its month's gate and verification, and the industry.
        const std::int64_t sources = m_series->sources();
        const torch::Tensor values = m_series->scaled(filledFromPast(m_series->activity(batch))).flatten(1);
        const torch::Tensor marks = m_series->marks(batch).repeat({1, 1, sources});
        const torch::Tensor inputs = torch::cat({values.unsqueeze(1), marks}, 1).transpose(1, 2); // [rows, steps, 3]
        const torch::Tensor industry = m_series->industry(batch).matmul(m_lift.slice(0, 3)).unsqueeze(1);

        // Scoring goes a few rows at a time, so that they stay in the processor's cache.
        const std::int64_t rows = is_training() ? inputs.size(0) : 64;
        std::vector<torch::Tensor> summaries;
        std::vector<torch::Tensor> attentions;
        for (std::int64_t first = 0; first < inputs.size(0); first += rows) {
            torch::Tensor steps = inputs.slice(0, first, first + rows).contiguous().matmul(m_lift.slice(0, 0, 3));
            steps = steps.add_(m_positions).add_(industry.slice(0, first, first + rows)); // [rows, steps, width]
            for (const auto& block : m_blocks)
                steps = block->forward(steps);
            const torch::Tensor attention = (steps.matmul(m_query) + m_recency.repeat(sources)).softmax(1);
            summaries.push_back(attention.unsqueeze(1).bmm(steps).squeeze(1));
            attentions.push_back(attention.detach().unflatten(1, {sources, -1}).sum(1));
        }
        return {m_head->forward(batch, torch::cat(summaries)), {}, torch::cat(attentions)};
    }

private:
    std::int64_t m_width;
    std::shared_ptr<PlaceSeries> m_series;
    torch::Tensor m_lift;
    torch::Tensor m_positions;
    torch::Tensor m_query;
    /// Attention starts out on the latest months.
    torch::Tensor m_recency;
    std::vector<std::shared_ptr<CausalBlock>> m_blocks;
    std::shared_ptr<WideHead> m_head;
};

} // namespace

runs::ModelType wideAttentionTcn()
{
    std::vector<runs::Setting> settings{
        {"width", 16, Tr::tr("Channels in each convolution."), 1, 1024},
        {"blocks", 3, Tr::tr("Residual blocks, each reaching three times as far back as the one before."), 1, 6}};
    std::ranges::move(WideHead::settings(), std::back_inserter(settings));
    return placeNetworkType("wide-attention-tcn",
                            Tr::tr("Causal convolutions with attention over the months, joined to the wide layer."),
                            settings, [](const runs::Schema& schema, const runs::Settings& chosen) {
                                return std::make_shared<WideAttentionTcn>(schema, chosen);
                            });
}

} // namespace lifelens::models
