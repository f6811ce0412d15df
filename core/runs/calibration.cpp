#include "core/runs/calibration.h"

#include "core/minimise.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace lifelens::runs {
namespace {

void softmax(std::span<const float> scores, double sharpness, std::span<const double> biases, std::span<double> shares)
{
    std::ranges::transform(scores, biases, shares.begin(),
                           [&](float score, double bias) { return score * sharpness + bias; });
    const double top = std::ranges::max(shares);
    double total = 0;
    for (double& share : shares) {
        share = std::exp(share - top);
        total += share;
    }
    for (double& share : shares)
        share /= total;
}

} // namespace

void Calibration::apply(std::span<float> scores) const
{
    std::vector<double> shares(biases.size());
    for (; !scores.empty(); scores = scores.subspan(shares.size())) {
        softmax(scores.first(shares.size()), 1 / temperature, biases, shares);
        std::ranges::transform(shares, scores.begin(), [](double share) { return static_cast<float>(share); });
    }
}

Calibration Calibration::fit(std::span<const float> scores, std::span<const std::int32_t> labels, int classes)
{
    // The pull of a standard normal prior on each bias, and on the logarithm of the temperature.
    const auto count = static_cast<std::size_t>(classes);
    const auto loss = [&](std::span<const double> point, std::span<double> slope) {
        const double sharpness = std::exp(point.back());
        std::ranges::copy(point, slope.begin());
        double total = std::inner_product(point.begin(), point.end(), point.begin(), 0.0) / 2;
        std::vector<double> shares(count);
        for (std::size_t row = 0; row < labels.size(); ++row) {
            if (labels[row] < 0)
                continue;
            const auto own = scores.subspan(row * count, count);
            softmax(own, sharpness, point.first(count), shares);
            total -= std::log(std::max(shares[labels[row]], 1e-300));
            shares[labels[row]] -= 1;
            for (std::size_t each = 0; each < count; ++each) {
                slope[each] += shares[each];
                slope.back() += shares[each] * own[each] * sharpness;
            }
        }
        return total;
    };
    std::vector<double> best = minimise(std::vector<double>(count + 1), loss);
    const double temperature = std::exp(-best.back());
    best.pop_back();
    return {temperature, best};
}

} // namespace lifelens::runs
