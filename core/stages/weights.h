#pragma once

#include "core/runs/model_file.h"
#include "core/runs/samples.h"
#include "core/stages/stage_list.h"

namespace lifelens::stages {

/// The setting, and the detail of a fit, that say how hard the weights are pulled toward zero.
inline constexpr auto strengthKey = "regularisation";

/// A fitted multinomial logistic regression. Scoring is a sum, so the window and the monthly update need no LibTorch.
struct Weights {
    /// For each feature, one for each stage.
    std::vector<float> ofFeatures;
    std::vector<float> biases;

    std::span<const float> of(std::int32_t feature) const
    {
        return std::span(ofFeatures).subspan(feature * biases.size(), biases.size());
    }

    /// Logarithms of the stages' shares, up to a constant.
    Shares scoresOf(const runs::SparseRows& rows, std::size_t row) const;
    Shares sharesOf(const runs::SparseRows& rows, std::size_t row) const;

    void save(runs::ModelFile& file) const;
    static Weights load(const runs::ModelFile& file, const runs::Schema& schema);
};

} // namespace lifelens::stages
