#include "core/needs/needs_study.h"

#include "core/json.h"
#include "core/needs/event_validation.h"
#include "core/needs/fitting.h"
#include "core/needs/predictions.h"
#include "core/needs/saved_model.h"
#include "core/parallel.h"
#include "core/stages/timeline.h"
#include "core/text.h"

namespace lifelens::needs {
namespace {

using runs::Part;

/// A batch mixes the users of this many buckets.
constexpr std::size_t bucketsPerChunk = 8;
constexpr std::size_t keptSampleBytes = 1536U << 20U;
constexpr std::size_t enoughValidationRows = 100'000;

runs::Samples chunkOf(const Features& features, std::size_t buckets, std::size_t chunk, Part part)
{
    const std::size_t first = chunk * bucketsPerChunk;
    std::vector<runs::Samples> pieces(std::min(bucketsPerChunk, buckets - first));
    parallelFor(pieces.size(), [&](std::size_t piece) { pieces[piece] = features.samplesOf(first + piece, part); });
    runs::Samples joined;
    joined.reserve(features.schema(), std::transform_reduce(pieces.begin(), pieces.end(), 0UL, std::plus(),
                                                            std::mem_fn(&runs::Samples::rows)));
    for (runs::Samples& piece : pieces)
        joined.append(std::exchange(piece, {}));
    return joined;
}

/// Chunks past the budget are made again for each epoch: that is as quick as reading them back, and takes no disk.
runs::TrainingData trainingDataOf(const Features& features, const Scenes& scenes)
{
    const std::size_t buckets = scenes.log().buckets.count();
    runs::TrainingData data{0, (buckets + bucketsPerChunk - 1) / bucketsPerChunk};
    for (std::size_t bucket = 0; bucket < buckets; ++bucket) {
        data.rows += std::ranges::count_if(scenes.log().buckets.read<Event>(bucket), [&](const Event& event) {
            return event.isScene() && scenes.partOf(event) == Part::Train;
        });
    }
    for (std::size_t chunk = 0; chunk < data.chunks && data.validation.rows() < enoughValidationRows; ++chunk)
        data.validation.append(chunkOf(features, buckets, chunk, Part::Validation));
    if (data.rows < 2 || data.validation.rows() == 0)
        refuse(Tr::tr("The purchases fall into too few baskets to train on."));

    data.chunk = [&features, buckets, kept = std::vector<std::shared_ptr<const runs::Samples>>(data.chunks),
                  keptBytes = std::size_t()](std::size_t chunk) mutable {
        if (kept[chunk])
            return kept[chunk];
        auto samples = std::make_shared<const runs::Samples>(chunkOf(features, buckets, chunk, Part::Train));
        if (keptBytes < keptSampleBytes) {
            keptBytes += samples->bytes();
            kept[chunk] = samples;
        }
        return samples;
    };
    return data;
}

struct Scored {
    tables::Table predictions;
    runs::Metrics metrics;
    std::array<std::int64_t, runs::partNames.size()> rows{};
};

Scored scoreAll(const Scenes& scenes, const Features& features, Scorer& scorer, const QString& folder,
                const Progress& progress)
{
    const Encoder& encoder = scenes.encoder();
    const auto needs = static_cast<std::size_t>(encoder.taxonomy.size());
    const std::size_t buckets = scenes.log().buckets.count();
    PredictionWriter writer(scenes, folder);
    Scorecard scorecard(scenes.log().needs, encoder.hasBothWays);
    // A need that is new since training has a probability of zero.
    std::vector<float> padded(scenes.log().needs.size());
    Scorecard validation = scorecard;
    Scored scored;
    // Features use every core and then the model does, a chunk at a time.
    for (std::size_t first = 0; first < buckets; first += bucketsPerChunk) {
        progress.stage(0, 0.9, Tr::tr("Scoring")).report(first, buckets);
        std::vector<std::pair<runs::Samples, std::vector<Prediction>>> pieces(
            std::min(bucketsPerChunk, buckets - first));
        parallelFor(pieces.size(), [&](std::size_t piece) {
            pieces[piece].first = features.samplesOf(first + piece, std::nullopt, [&](const Scene& scene) {
                pieces[piece].second.push_back({scene.event, scene.history.bought(), 0, scene.part});
            });
        });
        for (auto& [samples, predictions] : pieces) {
            const Probabilities probabilities = scorer.score(samples);
            for (std::size_t row = 0; row < predictions.size(); ++row) {
                const PerNeed own = std::span(probabilities.needs).subspan(row * needs, needs);
                predictions[row].delivery = probabilities.delivery[row];
                writer.add(predictions[row], own);
                ++scored.rows.at(static_cast<std::size_t>(predictions[row].part));
                if (predictions[row].part == Part::Train)
                    continue;
                std::ranges::copy(own, padded.begin());
                (predictions[row].part == Part::Test ? scorecard : validation).add(predictions[row], padded);
            }
        }
    }
    scored.predictions = writer.finish(progress.stage(0.9, 1, Tr::tr("Saving predictions")));
    scored.metrics = scorecard.metrics();
    // Settings should be chosen by these, and never by the test rows'.
    for (const auto& [name, value] : validation.metrics()) {
        if (name == u"sa" || name == u"log_loss")
            scored.metrics["validation_" + name] = value;
    }
    return scored;
}

QJsonObject detailsOf(QJsonObject details, const Scenes& scenes, const runs::Schema& schema, const Scored& scored)
{
    const Encoder& encoder = scenes.encoder();
    QJsonArray used;
    QJsonArray lacking;
    for (std::size_t input = 0; input < inputNames.size(); ++input)
        (encoder.has(static_cast<Input>(input)) ? used : lacking) += inputNames.at(input);
    QJsonArray features;
    for (const runs::Feature& feature : schema.features)
        features += toQString(feature.name);
    QJsonObject rows;
    for (std::size_t part = 0; part < scored.rows.size(); ++part)
        rows[runs::partNames.at(part)] = static_cast<qint64>(scored.rows.at(part));
    details["needs"] = jsonArray(scenes.log().needs);
    details["split"] = encoder.split.toJson();
    details["optimistic"] = encoder.split.isRandom;
    details["rows"] = rows;
    details["inputs_used"] = used;
    details["inputs_lacking"] = lacking;
    details["features"] = features;
    return details;
}

runs::Outcome trainNeeds(const runs::Job& job, const runs::ValidationCallback& onValidated)
{
    const bool isTrained = job.model.isTrained;
    const double prepared = isTrained ? 0.1 : 0.5;
    const double fitted = isTrained ? 0.85 : prepared;
    const EventTable events(job.dataset);
    Taxonomy taxonomy = taxonomyOf(job.dataset);
    if (taxonomy.size() < 2)
        refuse(Tr::tr("There is only one need, so there is nothing to predict; give some categories another."));
    const EventLog log =
        loadEvents(events, taxonomy, job.folder, job.progress.stage(0, prepared / 3, Tr::tr("Reading events")));
    const Split split = Split::of(log.sceneTimes, job.settings.choice("split") == u"random", job.seed);
    const Encoder encoder =
        fitEncoder(job.dataset, events, log, std::move(taxonomy), split, SceneOptions::fromSettings(job.settings),
                   stages::fitTimeline(job, split.isRandom ? Time::max() : split.validationFrom),
                   job.progress.stage(prepared / 3, prepared, Tr::tr("Making features")));
    const Scenes scenes(job.dataset, log, encoder);
    const Features features(scenes, job.settings);
    Scorer scorer(job.model, features.schema(), job.settings, encoder);
    runs::TrainingData data = isTrained ? trainingDataOf(features, scenes) : runs::TrainingData();

    if (!onValidated(validateEvents(events, log, encoder)))
        return {};
    const runs::FitReport report =
        isTrained ? scorer.fit(std::exchange(data, {}), job.seed, job.progress.stage(prepared, fitted))
                  : runs::FitReport();
    Scored scored = scoreAll(scenes, features, scorer, job.folder, job.progress.stage(fitted, 1));
    runs::Outcome outcome{scored.metrics,
                          report.curves,
                          detailsOf(report.details, scenes, features.schema(), scored),
                          {},
                          scored.predictions};
    outcome.modelFile.manifest["schema"] = features.schema().toJson();
    encoder.save(outcome.modelFile);
    scorer.save(outcome.modelFile);
    return outcome;
}

runs::Outcome applyNeeds(const runs::Job& job, const runs::ModelFile& file,
                         const std::function<void(const QString&)>& showNote)
{
    SavedModel model(job, file, job.progress.stage(0, 0.15));
    std::ranges::for_each(model.report(job), showNote);
    Scored scored = scoreAll(model.scenes, model.features, model.scorer, job.folder, job.progress.stage(0.15, 1));
    if (scored.metrics["test_rows"] == 0)
        scored.metrics.clear();
    if (job.shipping && !job.shipping->hasLifeStage && model.encoder.lifeStages)
        std::erase_if(scored.predictions.fields,
                      [](const tables::Field& field) { return field.name == lifeStageColumn; });
    return {.metrics = scored.metrics,
            .details = detailsOf({}, model.scenes, model.features.schema(), scored),
            .predictions = scored.predictions,
            .validation = validateEvents(model.events, model.log, model.encoder)};
}

} // namespace

runs::Study needsStudy()
{
    std::vector<runs::Setting> settings = SceneOptions::declareSettings();
    settings.insert(
        settings.end(),
        {{.key = "split",
          .initial = QString("time"),
          .help = Tr::tr("Test on the latest orders, or on random ones as the paper does, which is optimistic."),
          .choices = {"time", "random"}},
         {.key = "stages_run",
          .initial = QString(),
          .help =
              Tr::tr("Group users by the life stage that this stages run gave them in the month before each order.")}});
    std::ranges::move(featureSettings(), std::back_inserter(settings));
    return {.name = "needs",
            .title = Tr::tr("Needs"),
            .kinds = {"events", "taxonomy", "items", "places", "users", "weather", "holidays"},
            .settings = settings,
            .headlineMetrics = {{"sa", "SA",
                                 Tr::tr("Sort accuracy: 1 if the true need ranks first, and 0 if it ranks last.")},
                                {"vdsa", "VDSA", Tr::tr("SA over the orders that were delivered.")},
                                {"issa", "ISSA", Tr::tr("SA over the orders in store.")}},
            .train = trainNeeds,
            .apply = applyNeeds,
            .exportedFields = exportedFields};
}

} // namespace lifelens::needs
