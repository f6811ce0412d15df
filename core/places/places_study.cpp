#include "core/places/places_study.h"

#include "core/json.h"
#include "core/places/adoption.h"
#include "core/places/band_assignment.h"
#include "core/places/explainer.h"
#include "core/places/groups.h"
#include "core/places/novelty.h"
#include "core/places/population_curve.h"
#include "core/places/predictions.h"
#include "core/text.h"

namespace lifelens::places {
namespace {

using tables::ValueType;

/// Some of the examples, with a probability each.
struct HeldOut {
    std::vector<std::uint32_t> rows;
    std::vector<float> probabilities;
};

std::vector<Scored> scoredOf(const HeldOut& held, const runs::Samples& samples, const runs::Schema& schema)
{
    const auto levelAt = [&, column = offsetOf(schema, popularityFeature)](std::size_t row) {
        return static_cast<double>(samples.numbers[row * schema.numberWidth + column]);
    };
    double mean = 0;
    double square = 0;
    for (std::size_t row = 0; row < samples.rows(); ++row) {
        mean += levelAt(row) / static_cast<double>(samples.rows());
        square += levelAt(row) * levelAt(row) / static_cast<double>(samples.rows());
    }
    const double headLevel = mean + headFrom * std::sqrt(std::max(square - mean * mean, 0.0));
    std::vector<Scored> scored;
    const int idleOffset = offsetOf(schema, idleFeature);
    for (std::size_t index = 0; index < held.rows.size(); ++index) {
        const std::size_t row = held.rows[index];
        // Rounded like the column `idle_months` of the predictions, with which it is compared.
        const float idleMonths =
            std::round(10 * std::expm1(samples.numbers[row * schema.numberWidth + idleOffset])) / 10;
        scored.push_back({held.probabilities[index], samples.labels[row] == 1, levelAt(row) > headLevel, idleMonths});
    }
    return scored;
}

tables::Table tableOf(const HeldOut& held, std::span<const Example> examples, const QString& folder)
{
    tables::TextsBuilder ids;
    tables::TextsBuilder statuses;
    tables::Times months;
    for (const std::uint32_t row : held.rows) {
        ids.add(examples[row].id);
        statuses.add(examples[row].finding.isClosed ? "closed" : "open");
        months.push_back(examples[row].finding.time);
    }
    const tables::Frame frame{{{{"place_id", ValueType::Id}, ids.finish()},
                               {{"month", ValueType::Month}, months},
                               {{"status", ValueType::Label}, statuses.finish()},
                               {{"p_expired", ValueType::Probability}, held.probabilities}}};
    return {frame.fields(), held.rows.empty() ? std::vector<tables::Part>() : std::vector{writePart(folder, frame)}};
}

QJsonObject detailsOf(QJsonObject details, const workspace::Dataset& dataset, const Evidence& evidence,
                      const Examples& examples)
{
    QJsonArray used = jsonArray(examples.encoder.sources);
    QJsonArray lacking;
    for (const QStringList listed = listedRolesOf(dataset); const char* role : listedRoles) {
        if (!examples.encoder.excludedRoles.contains(role))
            (listed.contains(role) ? used : lacking) += role;
    }
    for (const Encoder::Attribute& attribute : examples.encoder.attributes)
        used += toQString(attribute.name);
    details["inputs_used"] = used;
    details["inputs_lacking"] = lacking;
    details["as_of"] = monthText(evidence.asOf);
    details["places"] = static_cast<qint64>(evidence.context.places());
    details["examples"] = QJsonObject{{"closed", examples.count(true)}, {"open", examples.count(false)}};
    return details;
}

/// The setting `target_precision`; none if it is empty.
std::optional<double> parseTargetPrecision(const runs::Settings& settings)
{
    const QString& text = settings.choice(targetPrecisionSetting);
    const runs::Setting number{targetPrecisionSetting, 0.0, {}, Thresholds::minTarget, Thresholds::maxTarget};
    return text.isEmpty() ? std::nullopt : std::optional(std::get<double>(number.parse(text)));
}

validation::ValidationReport validateTraining(const runs::Job& job, const Evidence& evidence, const Examples& examples)
{
    if (job.model.isTrained && !examples.canTrain())
        refuse(Tr::tr("Learning takes at least %1 closed places and %1 open ones, and there are %2 and %3. Import "
                      "checks, or train the model recency and review its queue.")
                   .arg(leastToLearn)
                   .arg(examples.count(true))
                   .arg(examples.count(false)));
    validation::ValidationReport report;
    evidence.addValidationEntries(report);
    for (const validation::ValidationEntry& entry : examples.report.entries())
        report.add(entry);
    if (job.model.isTrained && !examples.canMeasure())
        report.add({validation::ValidationEntry::Kind::Assumption, "mixed_with_rule",
                    QT_TRANSLATE_NOOP("Tr", "There are too few checks and audits to calibrate the model, so its "
                                            "probabilities are averaged with those of the rule recency.")});
    return report;
}

/// The latest fair example of each place, with its out-of-fold probability; empty if they are too few to measure.
HeldOut poolOutOfFold(const Examples& examples, const Fitted& fitted)
{
    if (!examples.canMeasure())
        return {};
    std::vector<std::uint32_t> rows(fitted.outOfFold.size());
    std::iota(rows.begin(), rows.end(), 0U);
    HeldOut pooled{examples.selectTestRows(rows)};
    for (const std::uint32_t row : pooled.rows)
        pooled.probabilities.push_back(fitted.outOfFold[row]);
    return pooled;
}

runs::Outcome trainPlaces(const runs::Job& job, const runs::ValidationCallback& onValidated)
{
    const std::optional<double> requestedTarget = parseTargetPrecision(job.settings);
    const DecisionLog decisions(*job.workspace, job.dataset.name);
    Evidence evidence(job.dataset, decisions, job.settings, job.folder, job.progress.stage(0, 0.1));
    const Examples examples =
        buildExamples(evidence, job.settings, job.progress.stage(0.1, 0.12, Tr::tr("Making features")));
    const validation::ValidationReport report = validateTraining(job, evidence, examples);
    const Features features(evidence.log, evidence.context, examples.encoder);
    Scorer scorer(job.model, features.schema(), job.settings);

    if (!onValidated(report))
        return {};
    // Training on one example takes about as long as scoring a hundred places.
    const double training = job.model.isTrained ? 100.0 * static_cast<double>(examples.examples.size()) : 0;
    const double trained = std::lerp(0.12, 1, training / (training + static_cast<double>(evidence.context.places())));
    const Fitted fitted = scorer.fit(examples, job.seed, job.progress.stage(0.12, trained));
    const HeldOut tested{fitted.testRows, fitted.tested};
    const HeldOut pooled = poolOutOfFold(examples, fitted);

    runs::Outcome outcome{
        metricsOf(scoredOf(tested, examples.samples, features.schema())),
        fitted.report.curves,
        detailsOf(fitted.report.details, job.dataset, evidence, examples),
        {},
        predictAll(evidence, features, scorer, job.folder, job.progress.stage(trained, 1, Tr::tr("Scoring"))),
        {{heldOutTable, tableOf(pooled, examples.examples, job.folder)},
         {runs::testTable, tableOf(tested, examples.examples, job.folder)}}};
    Dictionary pooledIds;
    for (const std::uint32_t row : pooled.rows)
        pooledIds.add(examples.examples[row].id);
    const Curve curve =
        buildPopulationCurve(scoredOf(pooled, examples.samples, features.schema()), pooledIds, outcome.predictions);
    if (requestedTarget)
        saveTargetPrecision(*job.workspace, job.dataset.name, *requestedTarget);
    const Thresholds thresholds =
        Thresholds::of(curve, loadTargetPrecision(*job.workspace, job.dataset.name).value_or(Thresholds().target));
    saveCurve(outcome.modelFile, curve);
    outcome.details["notes"] = QJsonArray{expiredBandText(curve, thresholds)};
    outcome.details["last_decision"] = decisions.lastId();
    outcome.details["thresholds"] = outcome.modelFile.manifest["thresholds"] = thresholds.toJson();
    outcome.modelFile.manifest["schema"] = features.schema().toJson();
    runs::saveCensus(outcome.modelFile, censusOf(outcome.predictions, thresholds));
    QStringList usedRoles = listedRolesOf(job.dataset);
    usedRoles.removeIf([&](const QString& role) { return examples.encoder.excludedRoles.contains(role); });
    outcome.modelFile.manifest[listedRolesKey] = QJsonArray::fromStringList(usedRoles);
    examples.encoder.save(outcome.modelFile);
    scorer.save(outcome.modelFile);
    return outcome;
}

/// Away from its workspace, a place takes along its band, its date and perhaps its dossier.
void addShippedColumns(tables::Frame& places, std::size_t bucket, const Evidence& evidence,
                       const Thresholds& thresholds, Explainer* explainer)
{
    const tables::Probabilities probabilities = *places.values<tables::Probabilities>("p_expired");
    const PlaceBucket read = explainer ? evidence.log.read(bucket) : PlaceBucket();
    tables::TextsBuilder dossiers;
    for (std::size_t row = 0; row < probabilities.size(); ++row) {
        const bool isExplained = explainer && thresholds.bandOf(probabilities[row]) != Band::Open;
        dossiers.add(isExplained ? jsonText(explainer->dossierOf(read.places[row]).toJson()).toStdString() : "");
    }
    std::ranges::move(buildBandColumns(places, thresholds, evidence.asOf, {}, nullptr),
                      std::back_inserter(places.columns));
    places.columns.push_back({asOfField(), tables::Times(probabilities.size(), startOf(evidence.asOf))});
    places.columns.push_back({dossierField(), dossiers.finish()});
}

runs::Outcome applyPlaces(const runs::Job& job, const runs::ModelFile& file,
                          const std::function<void(const QString&)>& showNote)
{
    const Encoder encoder = Encoder::load(file);
    const DecisionLog decisions = job.workspace ? DecisionLog(*job.workspace, job.dataset.name) : DecisionLog();
    const Evidence evidence(job.dataset, decisions, job.settings, job.folder, job.progress.stage(0, 0.3),
                            encoder.getInputs(), job.whole());
    std::ranges::for_each(lackingNotes(job.dataset, evidence, encoder, file), showNote);
    showNote(Tr::tr("Scoring on the activity before %1.").arg(monthText(evidence.asOf)));
    const Features features(evidence.log, evidence.context, encoder);
    Scorer scorer(job.model, features.schema(), job.settings);
    scorer.load(file);
    Explainer explainer(evidence, encoder, features, &scorer);
    const Thresholds thresholds = Thresholds::fromJson(file.manifest["thresholds"].toObject());
    const tables::Table predictions =
        predictAll(evidence, features, scorer, job.folder, job.progress.stage(0.3, 1, Tr::tr("Scoring")),
                   [&](std::size_t bucket, tables::Frame& places) {
                       if (job.shipping)
                           addShippedColumns(places, bucket, evidence, thresholds,
                                             job.shipping->hasReasons ? &explainer : nullptr);
                   });
    if (!job.whole())
        std::ranges::for_each(noveltyNotes(predictions, thresholds, encoder, file), showNote);
    const std::optional<double> target =
        job.workspace ? loadTargetPrecision(*job.workspace, job.dataset.name) : std::nullopt;
    const std::optional<Curve> curve = target ? loadCurve(file) : std::nullopt;
    runs::Outcome outcome =
        untestedOutcome(predictions, evidence.asOf, curve ? thresholds.retarget(*curve, *target) : thresholds);
    evidence.addValidationEntries(outcome.validation);
    outcome.details["last_decision"] = decisions.lastId();
    return outcome;
}

std::vector<tables::Field> exportedPlaceFields(const tables::Table&)
{
    std::vector<tables::Field> fields{{"place_id", ValueType::Id}, {"p_expired", ValueType::Probability}};
    std::ranges::copy(getBandFields(), std::back_inserter(fields));
    return fields;
}

runs::ExportCompleter createBandCompleter(const workspace::Workspace& workspace, const runs::Run& run,
                                          const runs::ExportSource& source)
{
    const Month asOf = parseMonth(source.details["as_of"].toString());
    const auto checks = std::make_shared<const RunChecks>(loadDataset(workspace, source.dataset), run, asOf);
    return [asOf, checks, predictions = source.predictions, thresholds = loadThresholds(workspace, run, source.dataset),
            decisions = DecisionLog(workspace, source.dataset)](std::size_t part, tables::Frame& exported) {
        tables::Frame rows =
            predictions.readPart(part, predictions.select({"last_active", "checked_on", "checked_as"}));
        exported.columns.resize(exported.columns.size() - getBandFields().size());
        std::ranges::copy(exported.columns, std::back_inserter(rows.columns));
        std::ranges::move(buildBandColumns(rows, thresholds, asOf, decisions, checks.get()),
                          std::back_inserter(exported.columns));
    };
}

/// With next to no closures on record, only the rule can fill a queue.
QString modelForPlaces(const workspace::Workspace& workspace, const workspace::Dataset& dataset)
{
    const LatestChecks checks(dataset, PlausibleDates(dataset));
    // An earlier closing date is a placeholder, or of a place that has no activity to learn from.
    const Time dataStart = dataset.table("activity") && dataset.table("activity")->rows() > 0
                               ? Time(validation::findDateRange(*dataset.table("activity")).first)
                               : noTime;
    std::set<std::string_view> closedIds;
    for (Code code = 0; code < checks.placeIds().size() && closedIds.size() < leastToLearn; ++code) {
        const std::string& id = checks.placeIds()[code];
        if (const Finding check = checks.findCheck(id); check.isClosed && check.time >= dataStart)
            closedIds.insert(id);
    }
    const DecisionLog decisions(workspace, dataset.name);
    for (const auto& [id, finding] : decisions.findings()) {
        if (finding.isClosed)
            closedIds.insert(id);
    }
    return closedIds.size() < leastToLearn ? "recency" : QString();
}

} // namespace

runs::Study placesStudy()
{
    const std::vector<runs::Setting> settings{
        {"date", QString(),
         Tr::tr("Score on the months before this one, as 2024-03. If empty, after the last month that is all there.")},
        {targetPrecisionSetting, QString(),
         Tr::tr("The precision that the expired band must surely have, from 0.5 to 0.999. The dataset keeps it. If "
                "empty, the dataset's, which is 0.95 at first.")},
        {"folds", 5, Tr::tr("How many folds of places give the held-out predictions."), 2, 20},
        {.key = "giveaways",
         .initial = QString("drop"),
         .help = Tr::tr("What becomes of an attribute or a source that alone all but gives the label."),
         .choices = {"drop", "keep"}}};
    return {.name = studyName,
            .title = Tr::tr("Places"),
            .kinds = {"places", "activity", "checks", "events"},
            .settings = settings,
            .headlineMetrics =
                {{"average_precision", Tr::tr("average precision"),
                  Tr::tr("The mean precision as the closed places are found, from the top of the list down.")},
                 {"roc_auc", Tr::tr("ROC AUC"), Tr::tr("How often a closed place scores above an open one.")},
                 {"recall_at_p90", Tr::tr("recall at 90% precision"),
                  Tr::tr("The share of the closures that can be found while nine flags in ten are right.")}},
            .train = trainPlaces,
            .apply = applyPlaces,
            .exportedFields = exportedPlaceFields,
            .createExportCompleter = createBandCompleter,
            .modelFor = modelForPlaces};
}

} // namespace lifelens::places
