#include "core/places/metrics.h"

#include "core/random.h"

namespace lifelens::places {
namespace {

Curve curveOfSorted(std::span<const Scored> sorted, std::span<const int> copies = {})
{
    Curve curve;
    for (std::size_t row = 0; row < sorted.size(); ++row) {
        const int count = copies.empty() ? 1 : copies[row];
        if (count == 0)
            continue;
        if (curve.empty() || curve.back().threshold != sorted[row].probability)
            curve.push_back(curve.empty() ? Cut() : Cut(curve.back()));
        curve.back().threshold = sorted[row].probability;
        (sorted[row].isClosed ? curve.back().closed : curve.back().open) += count;
        curve.back().effectiveCount = static_cast<float>(curve.back().flagged());
        curve.back().effectiveClosedCount = static_cast<float>(curve.back().closed);
    }
    return curve;
}

std::pair<double, double> precisionInterval(std::vector<Scored> scored)
{
    constexpr std::size_t resamples = 400;
    std::ranges::stable_sort(scored, std::greater(), &Scored::probability);
    Random random(0);
    std::vector<double> figures;
    while (figures.size() < resamples) {
        std::vector<int> copies(scored.size());
        for (std::size_t draw = 0; draw < scored.size(); ++draw)
            ++copies[random.below(static_cast<int>(scored.size()))];
        if (const Curve curve = curveOfSorted(scored, copies); curve.back().closed > 0)
            figures.push_back(averagePrecision(curve));
    }
    std::ranges::sort(figures);
    return {figures[resamples / 40], figures[resamples - 1 - resamples / 40]};
}

void measure(runs::Metrics& metrics, const QString& prefix, const std::vector<Scored>& scored)
{
    const Curve curve = curveOf(scored);
    if (curve.empty() || curve.back().closed == 0 || curve.back().open == 0)
        return;
    constexpr int bins = 10;
    const auto rows = static_cast<double>(scored.size());
    std::array<double, bins> excess{};
    for (const Scored& place : scored) {
        const double error = static_cast<double>(place.probability) - (place.isClosed ? 1 : 0);
        excess.at(std::min(static_cast<int>(place.probability * bins), bins - 1)) += error;
        metrics[prefix + "brier"] += error * error / rows;
        metrics[prefix + "log_loss"] -= std::log(std::max(1 - std::abs(error), 1e-7)) / rows;
    }
    for (const double each : excess)
        metrics[prefix + "calibration_error"] += std::abs(each) / rows;
    metrics[prefix + "test_rows"] = rows;
    metrics[prefix + "closed_rows"] = curve.back().closed;
    metrics[prefix + "average_precision"] = averagePrecision(curve);
    metrics[prefix + "roc_auc"] = rocAuc(curve);
    metrics[prefix + "recall_at_p90"] = recallAtPrecision(curve, 0.9);
    metrics[prefix + "recall_at_p95"] = recallAtPrecision(curve, 0.95);
}

/// The probability of at most `failures` in `successes + failures` trials that each succeed with `rate`. `failures`
/// is a whole number that is at most about the expected one, so the terms only shrink.
double computeBinomialTail(double successes, double failures, double rate)
{
    double term = std::exp(std::lgamma(successes + failures + 1) - std::lgamma(successes + 1) -
                           std::lgamma(failures + 1) + successes * std::log(rate) + failures * std::log1p(-rate));
    double tail = 0;
    for (int step = 0; term > 1e-12; ++step) {
        tail += term;
        term *= (failures - step) / (successes + step + 1) * rate / (1 - rate);
    }
    return tail;
}

} // namespace

Curve curveOf(std::vector<Scored> scored)
{
    std::ranges::sort(scored, std::greater(), &Scored::probability);
    return curveOfSorted(scored);
}

Cut cutAt(const Curve& curve, double threshold)
{
    const auto below = std::ranges::partition_point(
        curve, [&](const Cut& cut) { return cut.threshold >= static_cast<float>(threshold); });
    return below == curve.begin() ? Cut() : *std::prev(below);
}

double averagePrecision(const Curve& curve)
{
    double sum = 0;
    double closed = 0;
    for (const Cut& cut : curve)
        sum += (cut.closed - std::exchange(closed, cut.closed)) * cut.precision();
    return sum / closed;
}

double rocAuc(const Curve& curve)
{
    double area = 0;
    Cut before;
    for (const Cut& cut : curve) {
        area += (cut.open - before.open) * (cut.closed + before.closed) / 2;
        before = cut;
    }
    return area / before.open / before.closed;
}

double recallAtPrecision(const Curve& curve, double precision)
{
    double closed = 0;
    for (const Cut& cut : curve)
        closed = cut.precision() >= precision ? cut.closed : closed;
    return closed / curve.back().closed;
}

bool isSurelyAbove(double successes, double trials, double target)
{
    constexpr double risk = 0.05;
    if (successes <= target * trials)
        return false;
    const double failures = std::floor(trials - successes);
    const double fraction = trials - successes - failures;
    const double tail = computeBinomialTail(successes, failures, target);
    return (fraction == 0 ? tail : std::lerp(tail, computeBinomialTail(successes, failures + 1, target), fraction)) <
           risk;
}

double lowerBound(double successes, double trials)
{
    double low = 0;
    double high = 1;
    while (high - low > 1e-7) {
        const double middle = std::midpoint(low, high);
        (isSurelyAbove(successes, trials, middle) ? low : high) = middle;
    }
    return low;
}

runs::Metrics metricsOf(const std::vector<Scored>& scored)
{
    runs::Metrics metrics;
    measure(metrics, {}, scored);
    if (metrics.empty())
        return metrics;
    std::tie(metrics["average_precision_low"], metrics["average_precision_high"]) = precisionInterval(scored);
    std::vector<Scored> head;
    std::vector<Scored> tail;
    std::ranges::partition_copy(scored, std::back_inserter(head), std::back_inserter(tail), &Scored::isHead);
    measure(metrics, "head_", head);
    measure(metrics, "tail_", tail);
    return metrics;
}

} // namespace lifelens::places
