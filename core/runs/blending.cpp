#include "core/runs/blending.h"

#include "core/minimise.h"
#include "core/runs/calibration.h"

namespace lifelens::runs {

std::vector<float> blended(MemberScores members, std::span<const float> weights)
{
    std::vector<float> sum(members.front().size());
    for (std::size_t member = 0; member < members.size(); ++member) {
        for (std::size_t index = 0; index < sum.size(); ++index)
            sum[index] += weights[member] * members[member][index];
    }
    return sum;
}

std::vector<float> fitBlend(MemberScores members, std::span<const std::int32_t> labels, int classes)
{
    // The logarithm of each weight has a normal prior, with a deviation of a half.
    constexpr double pull = 4;
    const auto weightsAt = [&](std::span<const double> point) {
        std::vector<float> weights;
        for (const double each : point)
            weights.push_back(static_cast<float>(std::exp(std::min(each, 10.0)) / static_cast<double>(point.size())));
        return weights;
    };
    const auto count = static_cast<std::size_t>(classes);
    const auto loss = [&](std::span<const double> point, std::span<double> slope) {
        const std::vector<float> weights = weightsAt(point);
        std::vector<float> shares = blended(members, weights);
        Calibration::none(classes).apply(shares);
        std::ranges::transform(point, slope.begin(), [](double each) { return pull * each; });
        double total = std::inner_product(point.begin(), point.end(), slope.begin(), 0.0) / 2;
        for (std::size_t row = 0; row < labels.size(); ++row) {
            if (labels[row] < 0)
                continue;
            total -= std::log(std::max(shares[row * count + labels[row]], 1e-30F));
            shares[row * count + labels[row]] -= 1;
            for (std::size_t member = 0; member < members.size(); ++member) {
                for (std::size_t index = row * count; index < (row + 1) * count; ++index)
                    slope[member] += shares[index] * members[member][index] * weights[member];
            }
        }
        return total;
    };
    return weightsAt(minimise(std::vector<double>(members.size()), loss));
}

} // namespace lifelens::runs
