#include "core/needs/scorer.h"

#include "core/json.h"
#include "core/needs/scenes.h"
#include "core/runs/importance.h"

#include <numeric>

namespace lifelens::needs {
namespace {

QJsonObject calibrationToJson(const runs::Calibration& calibration)
{
    return {{"temperature", calibration.temperature}, {"biases", jsonArray(calibration.biases)}};
}

void loadCalibration(runs::Calibration& calibration, const runs::ModelFile& file, const char* name)
{
    const QJsonObject json = file.manifest[name].toObject();
    const runs::Calibration loaded{json["temperature"].toDouble(), jsonNumbers(json["biases"])};
    if (loaded.temperature <= 0 || loaded.biases.size() != calibration.biases.size())
        runs::ModelFile::refuseDamaged(name);
    calibration = loaded;
}

} // namespace

Scorer::Scorer(const runs::ModelType& type, const runs::Schema& schema, const runs::Settings& settings,
               const Encoder& encoder)
    : m_schema(schema),
      m_model(type.create(schema, settings)),
      m_deliveredShares(encoder.deliveredShares),
      m_needs(runs::Calibration::none(schema.classes))
{
}

runs::FitReport Scorer::fit(const runs::TrainingData& data, std::uint64_t seed, const Progress& progress)
{
    runs::FitReport report = m_model->fit(data, seed, progress);
    const runs::Scores scores = m_model->score(data.validation);
    m_needs = runs::Calibration::fit(scores.main, data.validation.labels, static_cast<int>(m_needs.biases.size()));
    if (!scores.side.empty())
        m_ways = runs::Calibration::fit(scores.side, data.validation.sideLabels, 2);
    report.details["importance"] = importanceOf(
        m_schema, data.validation,
        {{"user", Group::user}, {"context", Group::context}, {"group", Group::crowd}, {"extra", Group::extra}},
        [this](const runs::Samples& samples) { return score(samples).needs; });
    return report;
}

Probabilities Scorer::score(const runs::Samples& samples)
{
    runs::Scores scores = m_model->score(samples);
    m_needs.apply(scores.main);
    m_ways.apply(scores.side);
    Probabilities probabilities{std::move(scores.main)};
    for (std::size_t row = 0; row < samples.rows(); ++row) {
        const auto needs = probabilities.needs.begin() + static_cast<std::ptrdiff_t>(row * m_deliveredShares.size());
        // With no way task, the way follows from the needs.
        const double delivery = scores.side.empty()
                                    ? std::inner_product(m_deliveredShares.begin(), m_deliveredShares.end(), needs, 0.0)
                                    : scores.side[2 * row + static_cast<std::size_t>(Way::Delivery)];
        probabilities.delivery.push_back(std::min(static_cast<float>(delivery), 1.0F));
    }
    return probabilities;
}

void Scorer::save(runs::ModelFile& file) const
{
    m_model->save(file);
    file.manifest["need_calibration"] = calibrationToJson(m_needs);
    file.manifest["way_calibration"] = calibrationToJson(m_ways);
}

void Scorer::load(const runs::ModelFile& file)
{
    m_model->load(file);
    loadCalibration(m_needs, file, "need_calibration");
    loadCalibration(m_ways, file, "way_calibration");
}

} // namespace lifelens::needs
