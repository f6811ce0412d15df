#include "core/stages/stages_study.h"

#include "core/needs/event_table.h"
#include "core/stages/data_validation.h"
#include "core/stages/editable_rows.h"
#include "core/stages/fitting.h"
#include "core/stages/scoring.h"
#include "core/text.h"

namespace lifelens::stages {
namespace {

constexpr auto trainedInputsKey = "inputs";

/// The roles that features come from, and the births: those that the dataset has, and those that it lacks.
std::pair<QStringList, QStringList> usedAndLacking(const workspace::Dataset& dataset)
{
    const needs::EventTable events(dataset);
    QStringList used;
    QStringList lacking;
    for (const char* role : {"category", "leaf_category", "attributes", "title", "query"})
        (events.has(role) ? used : lacking) += role;
    if (!dataset.table("births"))
        lacking += "births";
    return {used, lacking};
}

runs::Outcome trainStages(const runs::Job& job, const runs::ValidationCallback& onValidated)
{
    const tables::Table& events = job.dataset.requireTable("events");
    Encoder bare(rowsOf(job.dataset, "stages"), rowsOf(job.dataset, "keywords"));
    const Births births(job.dataset);
    const MonthLog log(job.dataset, bare.keywords, findEventPeriod(events), computeBucketCount(events.rows()),
                       job.folder, job.progress.stage(0, 0.2, Tr::tr("Reading events")));
    TrainingSet set = buildTrainingSet(log, births, std::move(bare), rowsOf(job.dataset, "child-categories"), job.seed,
                                       job.progress.stage(0.2, 0.3, Tr::tr("Making features")));
    if (!onValidated(validateTrainingSet(events, set)))
        return {};
    Fitted fitted = fitModel(std::move(set), job.model, job.settings, job.progress.stage(0.3, 0.6, Tr::tr("Fitting")));
    const Encoder& encoder = fitted.encoder;
    const Scored scored = score({householdsOf(log, encoder), births, encoder, methodNamed(job.model.name), job.folder},
                                job.progress.stage(0.6, 1, Tr::tr("Following households")));

    QJsonObject& details = fitted.report.details;
    const auto [used, lacking] = usedAndLacking(job.dataset);
    details["inputs_used"] = QJsonArray::fromStringList(used);
    details["inputs_lacking"] = QJsonArray::fromStringList(lacking);
    details["labels"] = births.isEmpty() ? "keywords" : "births";
    details["feature_count"] = encoder.features.size() - runs::firstKnownId;
    details["child_categories"] = static_cast<qint64>(encoder.childCategories.size());
    details["power"] = encoder.power;
    runs::Outcome outcome = outcomeOf(scored, log.months(), encoder, details);
    outcome.metrics.merge(fitted.metrics);
    outcome.curves = fitted.report.curves;
    outcome.modelFile.manifest[trainedInputsKey] =
        QJsonArray::fromStringList(births.isEmpty() ? used : used + QStringList("births"));
    runs::saveCensus(outcome.modelFile, scored.census);
    return outcome;
}

QStringList householdNotes(const runs::Job& job, const runs::ModelFile& file, const Scored& scored)
{
    QStringList lacking = usedAndLacking(job.dataset).second;
    lacking.removeIf([&](const QString& input) { return !file.manifest[trainedInputsKey].toArray().contains(input); });
    QStringList notes = runs::lackingNote(job.dataset.name, lacking);
    if (job.whole())
        return notes;
    if (scored.store.months.rows() == 0)
        notes += Tr::tr("No event of %1 has one of the model's keywords or child categories.")
                     .arg(inQuotes(job.dataset.name));
    notes +=
        Tr::tr("Of the %1 events, %2 have only categories, attributes and words that the model saw seldom or never.")
            .arg(countText(scored.events),
                 percentText(static_cast<double>(scored.unseenEvents) / static_cast<double>(scored.events)));
    return notes +
           runs::driftNote(Tr::tr("Drift since training: the mix of stages among known households has moved by %1."),
                           runs::loadCensus(file), scored.census);
}

runs::Outcome applyStages(const runs::Job& job, const runs::ModelFile& file,
                          const std::function<void(const QString&)>& showNote)
{
    const Encoder encoder = Encoder::load(file);
    const Scored scored = scoreDataset(job.dataset, encoder, methodNamed(job.model.name), job.folder, job.progress,
                                       job.shipping && job.shipping->isForPages ? WithEvidence::Yes : WithEvidence::No);
    const tables::Table& events = job.dataset.requireTable("events");
    runs::Outcome outcome = outcomeOf(scored, findEventPeriod(events).months, encoder, {});
    outcome.validation = validateEvents(events);
    std::ranges::for_each(householdNotes(job, file, scored), showNote);
    return outcome;
}

std::vector<tables::Field> exportedStageFields(const tables::Table& predictions)
{
    std::vector<tables::Field> fields = predictions.fields;
    std::erase_if(fields, [](const tables::Field& field) { return field.name == runs::partColumn; });
    return fields;
}

} // namespace

runs::Study stagesStudy()
{
    return {
        .name = studyName,
        .title = Tr::tr("Life stages"),
        .kinds = {"events", "items", "places", "births", "stages", "keywords", "child-categories"},
        .headlineMetrics = {{"accuracy", Tr::tr("accuracy"),
                             Tr::tr("How often the likeliest stage was that of one of the children.")},
                            {"macro_precision", Tr::tr("macro precision"),
                             Tr::tr("How often a stage was right when it was the answer, averaged over the stages.")},
                            {"macro_recall", Tr::tr("macro recall"),
                             Tr::tr("How often a true stage was found, averaged over the stages.")}},
        .train = trainStages,
        .apply = applyStages,
        .exportedFields = exportedStageFields};
}

runs::Run stagesRun(const workspace::Workspace& workspace, const QString& name)
{
    runs::Run run = runs::finishedRun(workspace, name);
    if (run.study != studyName)
        refuse(Tr::tr("%1 is a run of %2, not of stages.").arg(inQuotes(run.name), run.study));
    return run;
}

} // namespace lifelens::stages
