#pragma once

#include "models/kernels/bag_means.h"
#include "models/layers.h"

namespace lifelens::models {

/// One table of vectors for all the vocabularies.
class Embeddings : public torch::nn::Module {
public:
    Embeddings(runs::Schema schema, std::int64_t size);

    /// Of the chosen features' vectors side by side. A bag gives one, its mean.
    std::int64_t width(const FeatureChoice& isChosen) const;
    /// [rows, width]. In training a few ids become unknown, so that the unknown slot is trained even where all words
    /// are common.
    torch::Tensor embed(const torch::Tensor& ids, const FeatureChoice& isChosen) const;

private:
    struct Slot {
        const runs::Feature* feature = nullptr;
        Bag bag;
    };

    runs::Schema m_schema;
    std::vector<Slot> m_slots;
    torch::Tensor m_table;
};

} // namespace lifelens::models
