#include "core/stages/weights.h"

namespace lifelens::stages {

Shares Weights::scoresOf(const runs::SparseRows& rows, std::size_t row) const
{
    Shares scores{};
    std::ranges::copy(biases, scores.begin());
    for (std::int32_t entry = row == 0 ? 0 : rows.ends[row - 1]; entry < rows.ends[row]; ++entry) {
        const std::span<const float> weights = of(rows.ids[entry]);
        for (std::size_t stage = 0; stage < weights.size(); ++stage)
            scores[stage] += rows.values[entry] * weights[stage];
    }
    return scores;
}

Shares Weights::sharesOf(const runs::SparseRows& rows, std::size_t row) const
{
    Shares shares = scoresOf(rows, row);
    const auto own = std::span(shares).first(biases.size());
    const float top = std::ranges::max(own);
    std::ranges::transform(own, own.begin(), [&](float score) { return std::exp(score - top); });
    const float total = std::reduce(own.begin(), own.end());
    std::ranges::transform(own, own.begin(), [&](float share) { return share / total; });
    return shares;
}

void Weights::save(runs::ModelFile& file) const
{
    file.put<float>("stages.weights", ofFeatures, {std::ssize(ofFeatures) / std::ssize(biases), std::ssize(biases)});
    file.put<float>("stages.biases", biases);
}

Weights Weights::load(const runs::ModelFile& file, const runs::Schema& schema)
{
    const auto stages = static_cast<std::size_t>(schema.classes);
    return {file.get<float>("stages.weights", schema.sparseWidth * stages), file.get<float>("stages.biases", stages)};
}

} // namespace lifelens::stages
