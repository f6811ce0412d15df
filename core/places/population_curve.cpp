#include "core/places/population_curve.h"

#include <ranges>

namespace lifelens::places {
namespace {

constexpr auto curveTensor = "places.precision_curve";
constexpr auto oddsRatioKey = "prior_odds_ratio";
constexpr std::size_t curveColumnCount = 5;

/// The lower edges of the strata, most suspicious first. Teams choose checks by a model's score or by idle months.
constexpr std::array scoreEdges{0.95F, 0.85F, 0.7F, 0.5F, 0.3F, 0.1F};
constexpr std::array idleEdges{12.0F, 6.0F, 3.0F, 1.0F};

struct Stratum {
    double checkedCount = 0;
    double closedCount = 0;
    double uncheckedCount = 0;

    double computePlaceCount() const { return checkedCount + uncheckedCount; }

    Stratum& operator+=(const Stratum& other)
    {
        checkedCount += other.checkedCount;
        closedCount += other.closedCount;
        uncheckedCount += other.uncheckedCount;
        return *this;
    }
};

using IdleStrata = std::array<Stratum, idleEdges.size() + 1>;

/// NaN is in the last stratum.
std::size_t findStratum(std::span<const float> edges, float value)
{
    return std::ranges::find_if(edges, [&](float edge) { return value >= edge; }) - edges.begin();
}

/// A one-sided two-proportion test at the 1% level.
bool isCheckedLessOften(const Stratum& lower, const Stratum& upper)
{
    constexpr double criticalValue = 2.33;
    const double lowerCount = lower.computePlaceCount();
    const double upperCount = upper.computePlaceCount();
    const double rate = (lower.checkedCount + upper.checkedCount) / (lowerCount + upperCount);
    return upper.checkedCount / upperCount - lower.checkedCount / lowerCount >
           criticalValue * std::sqrt(rate * (1 - rate) * (1 / lowerCount + 1 / upperCount));
}

struct EffectiveSample {
    double count = 0;
    double closedCount = 0;

    /// Wilson's lower bound: it ranks samples as the exact bound does, at a fraction of the cost.
    double approximateBound() const
    {
        constexpr double z = 1.645;
        const double variance = std::max(closedCount * (1 - closedCount / count), 0.0);
        return (closedCount + z * z / 2 - z * std::sqrt(variance + z * z / 4)) / (count + z * z);
    }
};

/// Weights each stratum by its unchecked places, and returns the sample of equal precision and variance (Kish).
/// Strata are pooled unless the less suspicious one is checked significantly less often, so a random sample keeps its
/// size. Unchecked places below the last checked stratum count as open. Requires at least one checked place.
EffectiveSample computeEffectiveSample(std::span<const Stratum> strata)
{
    std::vector<Stratum> pools;
    for (Stratum stratum : strata) {
        if (stratum.computePlaceCount() == 0)
            continue;
        while (!pools.empty() && (pools.back().checkedCount == 0 || !isCheckedLessOften(stratum, pools.back()))) {
            stratum += pools.back();
            pools.pop_back();
        }
        pools.push_back(stratum);
    }
    if (pools.size() == 1)
        return {pools.front().checkedCount, pools.front().closedCount};
    double total = 0;
    double closed = 0;
    double squaredWeights = 0;
    for (const Stratum& pool : pools) {
        const double weight = pool.checkedCount > 0 ? pool.uncheckedCount / pool.checkedCount : 0;
        total += pool.uncheckedCount;
        closed += weight * pool.closedCount;
        squaredWeights += weight * pool.uncheckedCount;
    }
    if (squaredWeights == 0)
        return {1, 0};
    const double count = total * total / squaredWeights;
    return {count, count * std::min(closed / total, 1.0)};
}

struct Moments {
    double count = 0;
    double sum = 0;
    double sumOfSquares = 0;

    void add(double value) { *this = {count + 1, sum + value, sumOfSquares + value * value}; }
    double computeMean() const { return sum / count; }
    double computeVarianceOfMean() const { return std::max(sumOfSquares - sum * computeMean(), 0.0) / count / count; }
};

/// The odds of closure among unchecked places over those among checked ones, at most 1. The mean score of the
/// unchecked places is a mixture of the two classes' means (black-box shift estimation). The estimate is lowered by the
/// uncertainty of those means, so a model that cannot separate the classes supports no precision.
double estimatePriorOddsRatio(std::span<const Scored> heldOut, const Moments& unchecked)
{
    constexpr double z = 1.645;
    // A handful of unchecked places says little, so this many pseudo-places draw the estimate toward no shift.
    constexpr double priorPlaceCount = 30;
    Moments open;
    Moments closed;
    for (const Scored& place : heldOut)
        (place.isClosed ? closed : open).add(place.probability);
    if (unchecked.count == 0)
        return 1;
    const double separation = closed.computeMean() - open.computeMean();
    if (open.count == 0 || closed.count == 0 || separation <= 0)
        return 0;
    const double checkedShare = closed.count / (closed.count + open.count);
    const double estimate = std::clamp((unchecked.computeMean() - open.computeMean()) / separation, 0.0, 1.0);
    const double error = std::sqrt(std::pow(1 - estimate, 2) * open.computeVarianceOfMean() +
                                   std::pow(estimate, 2) * closed.computeVarianceOfMean()) /
                         separation;
    const double share =
        std::clamp(std::lerp(checkedShare, estimate - z * error, unchecked.count / (unchecked.count + priorPlaceCount)),
                   0.0, checkedShare);
    return share / (1 - share) * (1 - checkedShare) / checkedShare;
}

/// Every held-out probability and every whole per cent, from the highest down.
std::vector<float> listCutThresholds(std::span<const Scored> heldOut)
{
    constexpr int stepCount = 100;
    std::vector<float> thresholds;
    std::ranges::transform(heldOut, std::back_inserter(thresholds), &Scored::probability);
    for (int step = 0; step < stepCount; ++step)
        thresholds.push_back(static_cast<float>(step) / stepCount);
    std::ranges::sort(thresholds, std::greater());
    thresholds.erase(std::ranges::unique(thresholds).begin(), thresholds.end());
    return thresholds;
}

} // namespace

Curve buildPopulationCurve(const std::vector<Scored>& heldOut, const Dictionary& heldOutIds,
                           const tables::Table& predictions)
{
    if (heldOut.empty())
        return {};
    const std::vector<float> thresholds = listCutThresholds(heldOut);
    const bool hasIdleMonths =
        std::ranges::any_of(heldOut, [](const Scored& place) { return !std::isnan(place.idleMonths); });
    // The places that each cut adds to the one before it.
    std::vector<IdleStrata> increments(thresholds.size());
    const auto findIncrement = [&](float probability, float idleMonths) -> Stratum& {
        const auto cut = std::lower_bound(thresholds.begin(), thresholds.end() - 1, probability, std::greater());
        return increments[cut - thresholds.begin()].at(hasIdleMonths ? findStratum(idleEdges, idleMonths) : 0);
    };
    for (const Scored& place : heldOut)
        findIncrement(place.probability, place.idleMonths) += {1, place.isClosed ? 1.0 : 0.0, 0};
    Moments unchecked;
    for (std::size_t part = 0; part < predictions.parts.size(); ++part) {
        const tables::Frame frame =
            predictions.readPart(part, predictions.select({"place_id", "p_expired", "idle_months"}));
        const auto& ids = *frame.values<tables::Texts>("place_id");
        const auto& probabilities = *frame.values<tables::Probabilities>("p_expired");
        const auto& idleMonths = *frame.values<tables::Numbers>("idle_months");
        for (std::size_t row = 0; row < frame.rows(); ++row) {
            if (heldOutIds.find(ids[row]) == noCode) {
                ++findIncrement(probabilities[row], static_cast<float>(idleMonths[row])).uncheckedCount;
                unchecked.add(probabilities[row]);
            }
        }
    }

    const double priorOddsRatio = estimatePriorOddsRatio(heldOut, unchecked);
    std::array<Stratum, scoreEdges.size() + 1> byScore{};
    IdleStrata byIdleMonths{};
    Stratum total;
    Curve curve;
    for (std::size_t cut = 0; cut < thresholds.size(); ++cut) {
        for (std::size_t stratum = 0; stratum < byIdleMonths.size(); ++stratum) {
            const Stratum& increment = increments[cut].at(stratum);
            byIdleMonths.at(stratum) += increment;
            byScore.at(findStratum(scoreEdges, thresholds[cut])) += increment;
            total += increment;
        }
        if (total.checkedCount == 0)
            continue;
        const EffectiveSample sample =
            std::ranges::min(computeEffectiveSample(byScore), computeEffectiveSample(byIdleMonths), {},
                             &EffectiveSample::approximateBound);
        // Rounded as the model file stores them, so that a loaded curve gives the same thresholds.
        curve.push_back({thresholds[cut], total.closedCount, total.checkedCount - total.closedCount,
                         static_cast<float>(sample.count), static_cast<float>(sample.closedCount), priorOddsRatio});
    }
    return curve;
}

double computeRequiredPrecision(const Cut& cut, double target)
{
    return target / (target + cut.priorOddsRatio * (1 - target));
}

double computePrecisionBound(const Cut& cut)
{
    const double bound = lowerBound(cut.closed, cut.flagged());
    return std::min(cut.priorOddsRatio * bound / (cut.priorOddsRatio * bound + 1 - bound),
                    lowerBound(cut.effectiveClosedCount, cut.effectiveCount));
}

bool meetsPrecisionTarget(const Cut& cut, double target)
{
    return isSurelyAbove(cut.closed, cut.flagged(), computeRequiredPrecision(cut, target)) &&
           isSurelyAbove(cut.effectiveClosedCount, cut.effectiveCount, target);
}

void saveCurve(runs::ModelFile& file, const Curve& curve)
{
    std::vector<float> values;
    for (const Cut& cut : curve)
        values.insert(values.end(), {cut.threshold, static_cast<float>(cut.closed), static_cast<float>(cut.open),
                                     cut.effectiveCount, cut.effectiveClosedCount});
    file.put<float>(curveTensor, values, {std::ssize(curve), curveColumnCount});
    file.manifest[oddsRatioKey] = curve.empty() ? 1 : curve.front().priorOddsRatio;
}

std::optional<Curve> loadCurve(const runs::ModelFile& file)
{
    constexpr float maxCount = 1e7F;
    if (!file.manifest.contains(oddsRatioKey))
        return std::nullopt;
    const std::vector<float> values = file.get<float>(curveTensor);
    const double priorOddsRatio = std::clamp(file.manifest[oddsRatioKey].toDouble(), 0.0, 1.0);
    if (values.size() % curveColumnCount != 0 ||
        !std::ranges::all_of(values, [](float value) { return value >= 0 && value <= maxCount; }))
        runs::ModelFile::refuseDamaged(curveTensor);
    Curve curve;
    for (std::span row(values); !row.empty(); row = row.subspan(curveColumnCount))
        curve.push_back({row[0], row[1], row[2], row[3], row[4], priorOddsRatio});
    return curve;
}

} // namespace lifelens::places
