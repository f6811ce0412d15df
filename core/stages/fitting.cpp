#include "core/stages/fitting.h"

#include "core/parallel.h"
#include "core/stages/family_importance.h"
#include "core/text.h"

namespace lifelens::stages {
namespace {

constexpr std::int64_t minFollowedHouseholdCount = 50;
/// Fewer validation households with births cannot choose between fits that also have keyword labels.
constexpr std::size_t minSelectionHouseholdCount = 10;

/// The regression takes the sum of a row's label shares as the row's weight.
void appendWeighted(runs::Samples& target, const runs::Samples& added, double weight)
{
    if (weight == 0)
        return;
    target.append(added);
    for (float& share : std::span(target.labelShares).last(added.labelShares.size()))
        share *= static_cast<float>(weight);
}

/// Each stage keeps its share of the months, which the regression's distributions are relative to.
std::vector<float> smoothAges(std::span<const double> counts, const Stages& stages)
{
    constexpr double pseudoCount = 0.5;
    const auto getCount = [&](int cell) { return counts[std::clamp(cell, 0, stages.span() - 1)]; };
    std::vector<float> ages;
    for (int cell = 0; cell < stages.span(); ++cell)
        ages.push_back(
            static_cast<float>((getCount(cell - 1) + 2 * getCount(cell) + getCount(cell + 1)) / 4 + pseudoCount));
    const Shares smooth = stages.sharesOf(ages);
    const Shares raw = stages.sharesOf(std::vector<float>(counts.begin(), counts.end()));
    const double total = std::reduce(counts.begin(), counts.end()) + pseudoCount * stages.size();
    for (int cell = 0; cell < stages.span(); ++cell) {
        const Stage stage = stages.at(stages.firstAge() + cell);
        ages[cell] *= static_cast<float>((raw[stage] + pseudoCount) / total / smooth[stage]);
    }
    return ages;
}

struct ValidationScores {
    double logLoss = 0;
    double accuracy = 0;
    /// Each household's contribution to `logLoss`.
    std::vector<double> householdLosses;
};

ValidationScores scoreValidation(const LabelledMonths& examples, const Weights& weights, const Tracker& tracker)
{
    constexpr float minShare = 0.01F;
    const std::size_t stageCount = weights.biases.size();
    const auto rowCount = static_cast<double>(examples.validation.rows());
    ValidationScores scores;
    std::size_t row = 0;
    for (const std::vector<Month>& months : examples.validationMonths) {
        Household household;
        double& loss = scores.householdLosses.emplace_back();
        for (const Month month : months) {
            tracker.observe(household, month, weights.sharesOf(examples.validation.sparse, row));
            const Answer answer = tracker.answer(household, month);
            const auto truth = std::span(examples.validation.labelShares).subspan(row++ * stageCount, stageCount);
            float trueShare = 0;
            for (std::size_t stage = 0; stage < stageCount; ++stage)
                trueShare += truth[stage] > 0 ? answer.shares[stage] : 0;
            // Some declared birthdays are wrong, and must not decide a hyperparameter alone.
            loss -= std::log(std::max(trueShare, minShare)) / rowCount;
            scores.accuracy += truth[answer.stage] > 0 ? 1 / rowCount : 0;
        }
        scores.logLoss += loss;
    }
    return scores;
}

/// Whether the loss of `candidate` is lower by more than the standard error of the difference over households.
bool isClearlyBetter(const ValidationScores& candidate, const ValidationScores& baseline)
{
    const double gain = baseline.logLoss - candidate.logLoss;
    const std::size_t householdCount = baseline.householdLosses.size();
    double variance = 0;
    for (std::size_t index = 0; index < householdCount; ++index)
        variance += std::pow(baseline.householdLosses[index] - candidate.householdLosses[index] -
                                 gain / static_cast<double>(householdCount),
                             2);
    return gain > std::sqrt(variance);
}

/// None if too few validation households have several months.
std::optional<double> fitPower(const LabelledMonths& examples, const Encoder& encoder)
{
    const auto followedCount = std::ranges::count_if(
        examples.validationMonths, [](const std::vector<Month>& months) { return months.size() > 1; });
    if (followedCount < minFollowedHouseholdCount)
        return std::nullopt;
    constexpr std::array powers{0.2, 0.35, 0.5, 0.65, 0.8, 1.0};
    std::array<double, powers.size()> losses{};
    parallelFor(powers.size(), [&](std::size_t index) {
        const Tracker tracker(encoder.stages, encoder.trainingAges, Method::BirthMonth, powers.at(index));
        losses.at(index) = scoreValidation(examples, encoder.weights, tracker).logLoss;
    });
    return powers.at(std::ranges::min_element(losses) - losses.begin());
}

/// Fits the encoder of a training set, any number of times.
class RegressionFitter {
public:
    RegressionFitter(TrainingSet& set, const runs::ModelType& model) : m_set(set), m_model(model) {}

    /// Learns from the training rows. If `strength` is 0, `validation` chooses it.
    runs::FitReport fitTrainingRows(double keywordWeight, double strength, runs::Samples validation,
                                    const Progress& progress)
    {
        runs::Samples rows = m_set.fromBirths.training;
        appendWeighted(rows, m_set.fromKeywords.training, keywordWeight);
        return fitRows(std::move(rows), keywordWeight, strength, std::move(validation), progress);
    }

    /// Learns from the validation rows too.
    void fitAllRows(double keywordWeight, double strength, const Progress& progress)
    {
        runs::Samples rows = m_set.fromBirths.training;
        rows.append(m_set.fromBirths.validation);
        appendWeighted(rows, m_set.fromKeywords.training, keywordWeight);
        appendWeighted(rows, m_set.fromKeywords.validation, keywordWeight);
        fitRows(std::move(rows), keywordWeight, strength, {}, progress);
    }

    ValidationScores scoreBirthValidation() const
    {
        return scoreValidation(m_set.fromBirths, m_set.encoder.weights,
                               m_set.encoder.tracker(methodNamed(m_model.name)));
    }

    /// The encoder must be fitted with the default weight. It is left fitted with the weight that is returned.
    double chooseKeywordWeight(double strength, const Progress& progress)
    {
        constexpr double step = 5;
        Encoder& encoder = m_set.encoder;
        const double defaultWeight = m_set.defaultKeywordWeight;
        const ValidationScores baseline = scoreBirthValidation();
        auto best = std::tuple(baseline.logLoss, defaultWeight, encoder.weights, encoder.trainingAges);
        const std::array candidates{std::min(defaultWeight * step, 1.0), defaultWeight / step, 0.0};
        for (std::size_t index = 0; index < candidates.size(); ++index) {
            const auto toShare = [&](std::size_t count) { return static_cast<double>(count) / candidates.size(); };
            fitTrainingRows(candidates[index], strength, {}, progress.stage(toShare(index), toShare(index + 1)));
            const ValidationScores scores = scoreBirthValidation();
            if (scores.logLoss < std::get<0>(best) && isClearlyBetter(scores, baseline))
                best = {scores.logLoss, candidates[index], encoder.weights, encoder.trainingAges};
        }
        encoder.weights = std::move(std::get<2>(best));
        encoder.trainingAges = std::move(std::get<3>(best));
        return std::get<1>(best);
    }

private:
    runs::FitReport fitRows(runs::Samples rows, double keywordWeight, double strength, runs::Samples validation,
                            const Progress& progress)
    {
        Encoder& encoder = m_set.encoder;
        std::vector<double> ageCounts = m_set.fromBirths.ageCounts;
        for (std::size_t cell = 0; cell < ageCounts.size(); ++cell)
            ageCounts[cell] += keywordWeight * m_set.fromKeywords.ageCounts[cell];
        encoder.trainingAges = smoothAges(ageCounts, encoder.stages);

        auto chunk = std::make_shared<const runs::Samples>(std::move(rows));
        const runs::TrainingData data{static_cast<std::int64_t>(chunk->rows()), 1,
                                      [chunk](std::size_t) { return chunk; }, std::move(validation)};
        const runs::Settings settings(settingsOf(m_model), QJsonObject{{strengthKey, strength}});
        const auto regression = m_model.create(encoder.schema(), settings);
        runs::FitReport report = regression->fit(data, encoder.seed, progress);
        runs::ModelFile file;
        regression->save(file);
        encoder.weights = Weights::load(file, encoder.schema());
        return report;
    }

    TrainingSet& m_set;
    const runs::ModelType& m_model;
};

} // namespace

Fitted fitModel(TrainingSet set, const runs::ModelType& model, const runs::Settings& settings, const Progress& progress)
{
    const LabelledMonths& births = set.fromBirths;
    const LabelledMonths& keywords = set.fromKeywords;
    Encoder& encoder = set.encoder;
    const bool selectsOnBirths =
        births.training.rows() > 0 &&
        births.validationMonths.size() >= (keywords.validation.rows() > 0 ? minSelectionHouseholdCount : 1);
    const bool selectsWeight =
        selectsOnBirths && keywords.rowCount() > 0 && births.validationMonths.size() >= minSelectionHouseholdCount;
    double keywordWeight = set.defaultKeywordWeight;
    runs::Samples validation = births.validation;
    if (!selectsOnBirths)
        appendWeighted(validation, keywords.validation, keywordWeight);

    RegressionFitter fitter(set, model);
    const double requestedStrength = settings.number(strengthKey);
    runs::FitReport report =
        fitter.fitTrainingRows(keywordWeight, requestedStrength, validation, progress.stage(0, 0.5));
    double strength = report.details[strengthKey].toDouble();
    if (selectsWeight)
        keywordWeight = fitter.chooseKeywordWeight(strength, progress.stage(0.5, 0.8));

    runs::Metrics metrics;
    if (selectsOnBirths) {
        const std::optional<double> power = fitPower(births, encoder);
        encoder.power = power.value_or(Encoder::usualPower);
        // The strength suits single months. Over several their noise evens out and their shrinkage does not, so
        // where no fitted power makes up for that, less is better.
        constexpr double combinedMonthCount = 4;
        if (requestedStrength == 0 && !power && set.households.followed >= minFollowedHouseholdCount)
            strength /= combinedMonthCount;
    }
    if (encoder.holdsOut && births.validation.rows() > 0) {
        const ValidationScores scores = fitter.scoreBirthValidation();
        metrics = {{"validation_accuracy", scores.accuracy}, {"validation_log_loss", scores.logLoss}};
    }
    if (validation.rows() > 0)
        report.details["importance"] = importanceOfFamilies(encoder, validation);
    // Labels are scarce, so once they have made their choices the validation households are learned from too.
    const auto validationRowCount =
        static_cast<qint64>(births.validation.rows()) + static_cast<qint64>(keywords.validation.rows());
    if (validationRowCount > 0)
        fitter.fitAllRows(keywordWeight, strength, progress.stage(0.8, 1));

    report.details[strengthKey] = strength;
    report.details["keyword_weight"] = keywords.rowCount() > 0 ? keywordWeight : 0;
    report.details["rows"] =
        QJsonObject{{"train", static_cast<qint64>(births.training.rows() + keywords.training.rows())},
                    {"validation", validationRowCount}};
    return {std::move(encoder), std::move(report), std::move(metrics)};
}

} // namespace lifelens::stages
