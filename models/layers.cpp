#include "models/layers.h"

#include "models/kernels/joined_product.h"

namespace lifelens::models {

using Shape = runs::Feature::Shape;

Columns::Columns(const runs::Schema& schema, const FeatureChoice& isChosen)
{
    for (const runs::Feature& feature : schema.features) {
        if (!isChosen(feature))
            continue;
        if (m_spans.empty() || m_spans.back().second != feature.offset)
            m_spans.emplace_back(feature.offset, feature.offset);
        m_spans.back().second += feature.width;
        m_width += feature.width;
    }
}

std::vector<torch::Tensor> Columns::of(const torch::Tensor& rows) const
{
    std::vector<torch::Tensor> views;
    views.reserve(m_spans.size());
    for (const auto& [begin, end] : m_spans)
        views.push_back(rows.slice(1, begin, end));
    return views;
}

DenseLayer::DenseLayer(std::int64_t inputs, std::int64_t outputs, double dropout)
    : m_linear(register_module("linear", torch::nn::Linear(torch::nn::LinearOptions(inputs, outputs).bias(false)))),
      m_norm(register_module("norm", std::make_shared<BatchNorm>(outputs))),
      m_dropout(dropout)
{
}

torch::Tensor DenseLayer::joined(torch::TensorList pieces) const
{
    return m_norm->activated(joinedProduct(pieces, m_linear->weight), m_dropout);
}

ShareSum::ShareSum(const runs::Schema& schema)
    : m_shares(schema, [](const runs::Feature& feature) { return feature.shape == Shape::LogShares; }),
      m_classes(schema.classes)
{
    const std::int64_t count = m_shares.width() / m_classes;
    m_weights = register_parameter("weights", torch::full({count, 1}, 1.0 / static_cast<double>(count)));
}

torch::Tensor ShareSum::forward(const Batch& batch) const
{
    return (torch::cat(m_shares.of(batch.raw), 1).unflatten(1, {-1, m_classes}) * m_weights).sum(1);
}

} // namespace lifelens::models
