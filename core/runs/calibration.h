#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace lifelens::runs {

/// Turns scores into probabilities: softmax(score / temperature + bias). Scores trained with focal loss need it.
struct Calibration {
    double temperature = 1;
    /// One for each class.
    std::vector<double> biases;

    /// Row after row, in place.
    void apply(std::span<float> scores) const;

    /// The most likely calibration, drawn a little toward none so that a class with no rows stays possible.
    /// Rows with a negative label are left out.
    static Calibration fit(std::span<const float> scores, std::span<const std::int32_t> labels, int classes);
    static Calibration none(int classes) { return {1, std::vector<double>(classes)}; }
};

} // namespace lifelens::runs
