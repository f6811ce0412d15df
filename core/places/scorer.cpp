#include "core/places/scorer.h"

#include "core/json.h"
#include "core/parallel.h"
#include "core/places/groups.h"
#include "core/places/split.h"
#include "core/random.h"
#include "core/runs/blending.h"
#include "core/runs/device.h"
#include "core/runs/importance.h"

namespace lifelens::places {
namespace {

runs::Samples takeSamples(const runs::Samples& all, const runs::Schema& schema, std::span<const std::uint32_t> rows)
{
    runs::Samples taken;
    taken.reserve(schema, rows.size());
    for (const std::size_t row : rows) {
        std::ranges::copy(std::span(all.numbers).subspan(row * schema.numberWidth, schema.numberWidth),
                          std::back_inserter(taken.numbers));
        std::ranges::copy(std::span(all.ids).subspan(row * schema.idWidth, schema.idWidth),
                          std::back_inserter(taken.ids));
        taken.labels.push_back(all.labels[row]);
        taken.sideLabels.push_back(-1);
    }
    return taken;
}

void appendScores(runs::Scores& all, const runs::Scores& more)
{
    all.main.insert(all.main.end(), more.main.begin(), more.main.end());
    all.members.resize(more.members.size());
    for (std::size_t member = 0; member < more.members.size(); ++member)
        std::ranges::copy(more.members[member], std::back_inserter(all.members[member]));
}

std::vector<float> typicalOpenPlace(const runs::Samples& samples, std::size_t width)
{
    std::vector<float> medians;
    for (std::size_t column = 0; column < width; ++column) {
        std::vector<float> values;
        for (std::size_t row = 0; row < samples.rows(); ++row) {
            if (const float value = samples.numbers[row * width + column];
                samples.labels[row] == 0 && !std::isnan(value))
                values.push_back(value);
        }
        const auto middle = values.begin() + std::ssize(values) / 2;
        std::ranges::nth_element(values, middle);
        medians.push_back(values.empty() ? 0 : *middle);
    }
    return medians;
}

/// The queue picks long-idle places, and presumed labels are on active ones, so a model of these alone is confident
/// about all the places between, of which it has seen none. The rule therefore counts as this many labelled places.
double computeRuleWeight(const Examples& examples)
{
    constexpr double rulePlaceCount = 200;
    const auto findingCount = std::ranges::count_if(examples.current, [&](const CurrentSample& sample) {
        return examples.examples[sample.exampleIndex].finding.origin != Origin::Presumed;
    });
    return rulePlaceCount / (rulePlaceCount + static_cast<double>(findingCount));
}

struct Trained {
    std::unique_ptr<runs::Model> model;
    runs::FitReport report;
    /// Of its split's test rows.
    runs::Scores scores;
};

/// A model for each split. They are small, so each does best on a core of its own.
std::vector<Trained> trainEach(const std::function<std::unique_ptr<runs::Model>()>& create, const runs::Schema& schema,
                               const runs::Samples& all, std::span<const Split> splits, std::uint64_t seed,
                               const Progress& progress)
{
    // Each holds a copy of its rows. A card draws random numbers for all of them from one stream.
    constexpr std::size_t mostBytes = 512U << 20U;
    const std::size_t together = runs::chosenDevice() == runs::Device::Cpu ? mostBytes / (all.bytes() + 1) : 1;
    std::vector<Trained> trained(splits.size());
    std::vector<std::atomic<double>> fractions(splits.size());
    const auto train = [&](std::size_t index) {
        // Epochs are over too quickly to be worth naming, so the model's own stages give way to this one.
        const Progress own([&](const QString&, double fraction) {
            fractions[index] = fraction;
            progress.report(std::accumulate(fractions.begin(), fractions.end(), 0.0) /
                            static_cast<double>(splits.size()));
            return true;
        });
        // Closures are too few to spare some for stopping early, so there are no validation rows.
        const auto rows = std::make_shared<const runs::Samples>(takeSamples(all, schema, splits[index].train));
        auto& [model, report, scores] = trained[index];
        model = create();
        report = model->fit({std::ssize(rows->labels), 1, [&](std::size_t) { return std::shared_ptr(rows); }},
                            mix(seed, index), own);
        if (!splits[index].test.empty())
            scores = model->score(takeSamples(all, schema, splits[index].test));
    };
    parallelFor(splits.size(), train, static_cast<int>(std::clamp<std::size_t>(together, 1, threadCount())));
    return trained;
}

} // namespace

Scorer::Scorer(const runs::ModelType& type, runs::Schema schema, const runs::Settings& settings)
    : m_type(type),
      m_schema(std::move(schema)),
      m_idleOffset(offsetOf(m_schema, idleFeature)),
      m_settings(settings),
      m_model(type.create(m_schema, settings))
{
}

Fitted Scorer::fit(const Examples& examples, std::uint64_t seed, const Progress& progress)
{
    m_typical = typicalOpenPlace(examples.samples, m_schema.numberWidth);
    if (!examples.canTrain())
        return {};
    const std::vector<Split> folds = foldsOf(examples.examples, m_settings.integer("folds"), seed);
    const std::optional<Split> latest = latestSplitOf(examples.examples);
    // The model that is kept learns from every row.
    std::vector<Split> splits(1);
    std::ranges::copy(std::views::iota(0U, static_cast<std::uint32_t>(examples.samples.rows())),
                      std::back_inserter(splits.front().train));
    splits.insert(splits.end(), folds.begin(), folds.end());
    if (latest)
        splits.push_back(*latest);
    std::vector<Trained> trained =
        trainEach([this] { return m_type.create(m_schema, m_settings); }, m_schema, examples.samples, splits, seed,
                  progress.stage(0, 1, Tr::tr("Training %1 models").arg(splits.size())));
    m_model = std::move(trained.front().model);

    runs::Scores pooled;
    std::vector<std::uint32_t> rows;
    for (std::size_t fold = 0; fold < folds.size(); ++fold) {
        appendScores(pooled, trained[fold + 1].scores);
        rows.insert(rows.end(), folds[fold].test.begin(), folds[fold].test.end());
    }
    // A rule keeps its own scale unless there are fair checks to set it by.
    if (m_type.isTrained || examples.canMeasure())
        calibrate(examples, pooled, rows);
    m_ruleWeight = m_type.isTrained && !examples.canMeasure() ? computeRuleWeight(examples) : 0;
    Fitted fitted{std::move(trained.front().report), std::vector<float>(rows.size())};
    const QJsonObject importance =
        folds.empty() ? QJsonObject()
                      : importanceOf(m_schema, takeSamples(examples.samples, m_schema, folds.back().test),
                                     group::byName(), [&](const runs::Samples& samples) {
                                         return bothProbabilitiesOf(trained[folds.size()].model->score(samples));
                                     });
    const std::vector<float> probabilities = probabilitiesOf(pooled);
    for (std::size_t index = 0; index < rows.size(); ++index)
        fitted.outOfFold[rows[index]] = probabilities[index];

    for (std::size_t fold = 0; m_type.isTrained && fold < folds.size(); ++fold)
        recordOutOfFold(examples, *trained[fold + 1].model, folds[fold].test, fitted.outOfFold);

    if (examples.canMeasure()) {
        const std::vector<std::uint32_t>& candidates = latest ? latest->test : splits.front().train;
        const std::vector<float> tested = latest ? probabilitiesOf(trained.back().scores) : fitted.outOfFold;
        fitted.testRows = examples.selectTestRows(candidates);
        for (const std::uint32_t row : fitted.testRows)
            fitted.tested.push_back(tested[std::ranges::lower_bound(candidates, row) - candidates.begin()]);
    }
    fitted.report.details["importance"] = importance;
    fitted.report.details["split"] = latest ? "latest checks" : "folds";
    if (!m_weights.empty())
        fitted.report.details["blend_weights"] = jsonArray(m_weights);
    return fitted;
}

void Scorer::recordOutOfFold(const Examples& examples, runs::Model& model, std::span<const std::uint32_t> testRows,
                             std::span<const float> outOfFold)
{
    std::vector<std::int64_t> keys;
    std::vector<std::uint32_t> rows;
    for (const auto& [key, exampleIndex, row] : examples.current) {
        if (!std::ranges::binary_search(testRows, exampleIndex))
            continue;
        if (row) {
            keys.push_back(key);
            rows.push_back(*row);
        } else {
            m_outOfFoldByKey[key] = mixWithRule(outOfFold[exampleIndex], examples.samples, exampleIndex);
        }
    }
    if (rows.empty())
        return;
    const std::vector<float> probabilities =
        probabilitiesOf(model.score(takeSamples(examples.currentSamples, m_schema, rows)));
    for (std::size_t index = 0; index < rows.size(); ++index)
        m_outOfFoldByKey[keys[index]] = mixWithRule(probabilities[index], examples.currentSamples, rows[index]);
}

std::optional<float> Scorer::findOutOfFoldProbability(std::int64_t key) const
{
    const auto found = m_outOfFoldByKey.find(key);
    return found == m_outOfFoldByKey.end() ? std::nullopt : std::optional(found->second);
}

float Scorer::mixWithRule(float probability, const runs::Samples& samples, std::size_t row) const
{
    if (m_ruleWeight == 0)
        return probability;
    const float logOdds = computeRecencyLogOdds(samples.numbers[row * m_schema.numberWidth + m_idleOffset]);
    return std::lerp(probability, 1 / (1 + std::exp(-logOdds)), static_cast<float>(m_ruleWeight));
}

void Scorer::calibrate(const Examples& examples, const runs::Scores& scores, std::span<const std::uint32_t> rows)
{
    // The places that a model picked are no fair sample, so they count only where there is nothing else.
    const bool onlyFair = examples.canMeasure();
    std::vector<std::int32_t> labels;
    for (const std::uint32_t row : rows)
        labels.push_back(onlyFair && !examples.examples[row].finding.isFair() ? -1 : examples.samples.labels[row]);
    if (!scores.members.empty())
        m_weights = runs::fitBlend(scores.members, labels, 2);
    m_calibration =
        runs::Calibration::fit(m_weights.empty() ? scores.main : runs::blended(scores.members, m_weights), labels, 2);
}

std::vector<float> Scorer::bothProbabilitiesOf(const runs::Scores& scores) const
{
    if (m_weights.size() != scores.members.size())
        runs::ModelFile::refuseDamaged("places.weights");
    std::vector<float> both = m_weights.empty() ? scores.main : runs::blended(scores.members, m_weights);
    m_calibration.apply(both);
    return both;
}

std::vector<float> Scorer::probabilitiesOf(const runs::Scores& scores) const
{
    const std::vector<float> both = bothProbabilitiesOf(scores);
    std::vector<float> expired(both.size() / 2);
    for (std::size_t row = 0; row < expired.size(); ++row)
        expired[row] = both[2 * row + 1];
    return expired;
}

std::vector<float> Scorer::score(const runs::Samples& samples, std::vector<float>* attention)
{
    if (samples.rows() == 0)
        return {};
    runs::Scores scores = m_model->score(samples);
    if (attention)
        *attention = std::move(scores.attention);
    std::vector<float> probabilities = probabilitiesOf(scores);
    for (std::size_t row = 0; row < probabilities.size(); ++row)
        probabilities[row] = mixWithRule(probabilities[row], samples, row);
    return probabilities;
}

void Scorer::save(runs::ModelFile& file) const
{
    m_model->save(file);
    file.put<float>("places.weights", m_weights);
    file.put<float>("places.typical", m_typical);
    std::vector<std::int64_t> keys;
    std::vector<float> probabilities;
    for (const auto& [key, probability] : std::map(m_outOfFoldByKey.begin(), m_outOfFoldByKey.end())) {
        keys.push_back(key);
        probabilities.push_back(probability);
    }
    file.put<std::int64_t>("places.out_of_fold_keys", keys);
    file.put<float>("places.out_of_fold", probabilities);
    file.manifest["out_of_fold_scores"] = true;
    file.manifest["rule_weight"] = m_ruleWeight;
    file.manifest["calibration"] =
        QJsonArray{m_calibration.temperature, m_calibration.biases[0], m_calibration.biases[1]};
}

void Scorer::load(const runs::ModelFile& file)
{
    m_model->load(file);
    m_weights = file.get<float>("places.weights");
    m_typical = file.get<float>("places.typical", m_schema.numberWidth);
    const std::vector<double> calibration = jsonNumbers(file.manifest["calibration"]);
    if (calibration.size() != 3 || calibration[0] <= 0)
        runs::ModelFile::refuseDamaged("calibration");
    m_calibration = {calibration[0], {calibration[1], calibration[2]}};
    // A model file of format 1 has neither a rule weight nor out-of-fold scores.
    m_ruleWeight = std::clamp(file.manifest["rule_weight"].toDouble(), 0.0, 1.0);
    if (!file.manifest["out_of_fold_scores"].toBool())
        return;
    const auto keys = file.get<std::int64_t>("places.out_of_fold_keys");
    const auto probabilities = file.get<float>("places.out_of_fold", keys.size());
    if (!std::ranges::all_of(probabilities, [](float probability) { return probability >= 0 && probability <= 1; }))
        runs::ModelFile::refuseDamaged("places.out_of_fold");
    for (std::size_t index = 0; index < keys.size(); ++index)
        m_outOfFoldByKey[keys[index]] = probabilities[index];
}

} // namespace lifelens::places
