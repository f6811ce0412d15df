#include "models/embeddings.h"

namespace lifelens::models {

Embeddings::Embeddings(runs::Schema schema, std::int64_t size) : m_schema(std::move(schema))
{
    std::map<std::string, std::int32_t> offsets;
    std::int32_t rows = 0;
    for (const runs::Feature& feature : m_schema.features) {
        if (!feature.holdsIds())
            continue;
        if (offsets.try_emplace(feature.vocabulary, rows).second)
            rows += feature.vocabularySize;
        const int idsPerSlot = feature.shape == runs::Feature::Shape::Bag ? feature.width : 1;
        for (int first = 0; first < feature.width; first += idsPerSlot)
            m_slots.push_back({&feature, {feature.offset + first, idsPerSlot, offsets[feature.vocabulary]}});
    }
    // Small, so that ids start out saying little beside the standardised numbers.
    m_table = register_parameter("table", torch::randn({rows, size}) * 0.02);
}

std::int64_t Embeddings::width(const FeatureChoice& isChosen) const
{
    return m_table.size(1) * std::ranges::count_if(m_slots, [&](const Slot& slot) { return isChosen(*slot.feature); });
}

torch::Tensor Embeddings::embed(const torch::Tensor& ids, const FeatureChoice& isChosen) const
{
    constexpr double forgotten = 0.02;
    std::vector<Bag> bags;
    for (const Slot& slot : m_slots) {
        if (isChosen(*slot.feature))
            bags.push_back(slot.bag);
    }
    return bagMeans(m_table, ids, bags, is_training() ? forgotten : 0);
}

} // namespace lifelens::models
