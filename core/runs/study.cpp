#include "core/runs/study.h"

#include "core/needs/needs_study.h"
#include "core/parallel.h"
#include "core/places/places_study.h"
#include "core/places/threshold_store.h"
#include "core/runs/import_context.h"
#include "core/stages/stages_study.h"
#include "core/tables/export.h"
#include "core/text.h"
#include "core/workspace/job_folder.h"

#include <QElapsedTimer>

namespace lifelens::runs {

using workspace::JobFolder;

namespace {

/// Checks the joins, which all studies share, and adds them to the study's own validation report.
Outcome validateAndTrain(const Job& job, const ValidationCallback& onValidated)
{
    const Study& study = studyNamed(job.model.study);
    const auto joins =
        coverage::joinsOf(job.dataset, study.kinds, job.progress.stage(0, 0, Tr::tr("Checking the tables")));
    QJsonObject matchedShares;
    for (const coverage::Join& join : joins) {
        if (join.matched == 0)
            throw join.question.value_or(Error(Error::Cause::Input, join.ifNone));
        matchedShares[join.name] = join.share();
    }
    validation::ValidationReport report;
    Outcome outcome = study.train(job, [&](const validation::ValidationReport& studyReport) {
        report = studyReport;
        for (const coverage::Join& join : joins)
            report.add(join.toValidationEntry());
        return onValidated(report);
    });
    outcome.details["joins"] = matchedShares;
    outcome.validation = report;
    return outcome;
}

} // namespace

tables::Frame readTestRows(const tables::Table& predictions, std::size_t part, const std::vector<tables::Field>& fields)
{
    const tables::Frame split = predictions.readPart(part, predictions.select({partColumn}));
    const auto& parts = std::get<tables::Texts>(split.columns.front().values);
    std::vector<std::uint32_t> rows;
    for (std::uint32_t row = 0; row < parts.size(); ++row) {
        if (parts[row] == partNames[static_cast<int>(Part::Test)])
            rows.push_back(row);
    }
    return rows.empty() ? tables::Frame() : takeRows(predictions.readPart(part, fields), rows);
}

bool canBeShown(const Run& run)
{
    return run.status == Status::Finished && !run.dataset.isEmpty();
}

ModelFile modelFileOf(const Run& run)
{
    if (run.model == foreignModel)
        refuse(Tr::tr("%1 holds predictions that were made elsewhere, and has no model.").arg(inQuotes(run.name)));
    return ModelFile::read(run.modelPath);
}

QJsonObject loadChosenSettings(const Run& run)
{
    QJsonObject settings = run.settings;
    for (const auto key : modelFileOf(run).manifest.value(ModelFile::migratedSettingsKey).toArray())
        settings.remove(key.toString());
    // The dataset keeps the target precision, and its own may be newer than the run's.
    settings.remove(places::targetPrecisionSetting);
    return settings;
}

const std::vector<Study>& allStudies()
{
    static const std::vector<Study> studies{needs::needsStudy(), stages::stagesStudy(), places::placesStudy()};
    return studies;
}

const Study& studyNamed(const QString& name)
{
    QStringList names;
    for (const Study& study : allStudies()) {
        if (study.name == name)
            return study;
        names += study.name;
    }
    refuse(Tr::tr("%1 is not a study that Lifelens can train; it has %2.").arg(inQuotes(name), names.join(", ")));
}

QString headline(const Run& run)
{
    if (run.dataset.isEmpty())
        return Tr::tr("a model with no data yet");
    if (!run.metrics.contains("test_rows"))
        return Tr::tr("unvalidated, with no test rows to measure it on");
    QStringList figures;
    for (const auto& [metric, label, help] : studyNamed(run.study).headlineMetrics) {
        if (run.metrics.contains(metric))
            figures += label + u' ' + QLocale().toString(run.metrics.at(metric), 'f', 4);
    }
    const QString rows = countText(static_cast<std::int64_t>(run.metrics.at("test_rows")));
    return (run.details["optimistic"].toBool() ? Tr::tr("%1 on %2 random test rows, which is optimistic")
                                               : Tr::tr("%1 on %2 test rows"))
        .arg(figures.join(", "), rows);
}

QString headlineHelp(const QString& study)
{
    QStringList lines;
    for (const auto& [metric, label, help] : studyNamed(study).headlineMetrics)
        lines += Tr::tr("%1: %2").arg(label, help);
    return lines.join(u'\n');
}

std::vector<Setting> settingsOf(const ModelType& model)
{
    std::vector<Setting> settings = studyNamed(model.study).settings;
    settings.insert(settings.end(), model.settings.begin(), model.settings.end());
    return settings;
}

const ModelType& modelNamed(std::span<const ModelType> models, const QString& study, const QString& name)
{
    studyNamed(study);
    QStringList names;
    for (const ModelType& model : models) {
        if (model.study != study)
            continue;
        if (name.isEmpty() || model.name == name)
            return model;
        names += model.name;
    }
    refuse(Tr::tr("%1 is not a model of %2; its models are %3.").arg(inQuotes(name), study, names.join(", ")));
}

Run recordRun(const workspace::Workspace& workspace, const workspace::Dataset& dataset, const Run& run,
              const std::function<Outcome(const QString& folder, const std::function<void()>& begin)>& work)
{
    QElapsedTimer clock;
    clock.start();
    freeRunName(workspace, run.name, run.model);
    std::vector<qint64> inputs;
    for (const std::string& kind : studyNamed(run.study).kinds) {
        if (dataset.table(kind))
            inputs.push_back(dataset.versions.at(kind).id);
    }

    const JobFolder folder(workspace, JobFolder::Area::Runs);
    qint64 id = 0;
    try {
        Outcome outcome = work(folder.path(), [&] { id = beginRun(workspace, run, folder.path(), inputs); });
        saveImportContext(workspace, dataset, outcome.modelFile);
        QJsonObject& manifest = outcome.modelFile.manifest;
        manifest["study"] = run.study;
        manifest["model"] = run.model;
        manifest["settings"] = run.settings;
        manifest["seed"] = static_cast<qint64>(run.seed);
        const QString modelPath = folder.path() + "/model.safetensors";
        outcome.modelFile.write(modelPath);
        folder.sync();

        outcome.details["validation"] = outcome.validation.toJson();
        outcome.details["lifelens"] = LIFELENS_VERSION;
        outcome.details["threads"] = threadCount();
        outcome.details["simulated"] = dataset.isSimulated;
        outcome.details["seconds"] = static_cast<double>(clock.elapsed()) / 1000;
        finishRun(workspace, id, outcome, modelPath);
    } catch (...) {
        if (id != 0)
            abandonRun(workspace, id, currentError());
        throw;
    }
    const std::vector<Run> runs = listRuns(workspace);
    return *std::ranges::find(runs, id, &Run::id);
}

Run train(const workspace::Workspace& workspace, std::span<const ModelType> models, const ModelType& model,
          const TrainRequest& request, const Progress& progress)
{
    const Settings settings(settingsOf(model), request.assignments);
    const workspace::Dataset dataset = loadDataset(workspace, request.dataset);
    const Run run{0, request.name, dataset.name, model.study, model.name, request.seed, settings.toJson()};
    return recordRun(workspace, dataset, run, [&](const QString& directory, const std::function<void()>& begin) {
        Outcome outcome =
            validateAndTrain({dataset, model, settings, request.seed, directory, progress, &workspace, nullptr, models},
                             [&](const validation::ValidationReport& report) {
                                 if (request.showValidation)
                                     request.showValidation(report);
                                 begin();
                                 return true;
                             });
        if (request.isPartOfSweep)
            outcome.details[sweptKey] = true;
        return outcome;
    });
}

validation::ValidationReport validateData(const workspace::Workspace& workspace, std::span<const ModelType> models,
                                          const ModelType& model, const TrainRequest& request, const Progress& progress)
{
    const Settings settings(settingsOf(model), request.assignments);
    const workspace::Dataset dataset = loadDataset(workspace, request.dataset);
    const JobFolder directory(workspace, JobFolder::Area::Scratch);
    return validateAndTrain(
               {dataset, model, settings, request.seed, directory.path(), progress, &workspace, nullptr, models},
               [](const validation::ValidationReport&) { return false; })
        .validation;
}

std::int64_t predict(const workspace::Workspace& workspace, std::span<const ModelType> models,
                     const PredictRequest& request, const Progress& progress)
{
    const Run run = finishedRun(workspace, request.run);
    const Study& study = studyNamed(run.study);
    tables::Table predictions = workspace.loadTable(run.predictionsId);
    if (run.dataset.isEmpty() && request.dataset.isEmpty())
        refuse(Tr::tr("%1 is a model with no data; name a dataset for it to score.").arg(inQuotes(run.name)));

    ExportSource source{.dataset = run.dataset, .details = run.details};
    std::optional<JobFolder> folder;
    const double scoring = request.dataset.isEmpty() ? 0 : 0.8;
    if (!request.dataset.isEmpty()) {
        const workspace::Dataset dataset = loadDataset(workspace, request.dataset);
        const ModelFile file = modelFileOf(run);
        const ModelType& model = modelNamed(models, run.study, run.model);
        const Settings settings(settingsOf(model), file.manifest["settings"].toObject());
        folder.emplace(workspace, JobFolder::Area::Scratch);
        const Outcome outcome =
            study.apply({dataset, model, settings, run.seed, folder->path(), progress.stage(0, scoring), &workspace},
                        file, request.showNote);
        std::ranges::for_each(outcome.validation.formatExclusions(), request.showNote);
        predictions = outcome.predictions;
        source = {.dataset = dataset.name, .details = outcome.details};
    }

    const std::vector<tables::Field> fields = study.exportedFields(predictions);
    const auto exporter = tables::openExporter(request.out, fields);
    const bool picksRows = request.rows == Rows::Test && predictions.has(partColumn);
    if (request.rows == Rows::Test && !picksRows) {
        if (!request.dataset.isEmpty())
            refuse(Tr::tr("A run's test rows are of the data that it was trained on; leave out --data."));
        predictions = sideTableOf(workspace, run, testTable);
    }

    source.predictions = predictions;
    const ExportCompleter completeExport =
        study.createExportCompleter ? study.createExportCompleter(workspace, run, source) : ExportCompleter();
    std::int64_t written = 0;
    for (std::size_t part = 0; part < predictions.parts.size(); ++part) {
        progress.stage(scoring, 1, Tr::tr("Writing predictions")).report(part, predictions.parts.size());
        tables::Frame frame = picksRows ? readTestRows(predictions, part, fields) : predictions.readPart(part, fields);
        if (completeExport)
            completeExport(part, frame);
        exporter->write(frame);
        written += static_cast<std::int64_t>(frame.rows());
    }
    exporter->finish();
    return written;
}

} // namespace lifelens::runs
