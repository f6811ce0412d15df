#include "core/runs/importance.h"

namespace lifelens::runs {
namespace {

Samples maskedSamples(const Schema& schema, const Samples& all, Groups masked)
{
    const std::vector<Masking> maskings = maskingsOf(all.rows());
    const std::size_t rows = maskings.size();
    Samples samples{std::vector<float>(rows * schema.numberWidth), std::vector<std::int32_t>(rows * schema.idWidth)};
    for (std::size_t row = 0; row < rows; ++row) {
        const auto [own, other] = maskings[row];
        for (const Feature& feature : schema.features) {
            const std::size_t source = (feature.groups & masked) != 0 ? other : own;
            const auto copy = [&](const auto& from, auto& to, std::size_t width) {
                std::copy_n(&from[source * width + feature.offset], feature.width, &to[row * width + feature.offset]);
            };
            if (feature.holdsIds())
                copy(all.ids, samples.ids, schema.idWidth);
            else
                copy(all.numbers, samples.numbers, schema.numberWidth);
        }
        samples.labels.push_back(all.labels[own]);
        samples.sideLabels.push_back(-1);
    }
    return samples;
}

} // namespace

std::vector<Masking> maskingsOf(std::size_t rows)
{
    constexpr std::size_t enough = 1500;
    std::vector<Masking> maskings(std::min(rows, enough));
    for (std::size_t index = 0; index < maskings.size(); ++index) {
        const std::size_t own = index * rows / maskings.size();
        maskings[index] = {own, (own + rows / 2) % rows};
    }
    return maskings;
}

QJsonObject importanceOf(const Schema& schema, const Samples& heldOut, const std::map<QString, Groups>& groups,
                         const std::function<std::vector<float>(const Samples&)>& score)
{
    const auto lossWithout = [&](Groups masked) {
        const Samples samples = maskedSamples(schema, heldOut, masked);
        const std::vector<float> probabilities = score(samples);
        double total = 0;
        for (std::size_t row = 0; row < samples.rows(); ++row)
            total += surpriseAt(probabilities[row * schema.classes + samples.labels[row]]);
        return total / static_cast<double>(samples.rows());
    };
    const double whole = lossWithout(0);
    QJsonObject rises;
    for (const auto& [name, group] : groups) {
        if (std::ranges::any_of(schema.features, [&](const Feature& feature) { return (feature.groups & group) != 0; }))
            rises[name] = lossWithout(group) - whole;
    }
    return rises;
}

} // namespace lifelens::runs
