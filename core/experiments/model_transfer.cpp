#include "core/experiments/model_transfer.h"

#include "core/files.h"
#include "core/tables/export.h"
#include "core/text.h"
#include "core/workspace/job_folder.h"

#include <QFileInfo>

namespace lifelens::experiments {
namespace {

/// A run's model with all that a job needs of it.
struct Loaded {
    Loaded(std::span<const runs::ModelType> models, runs::Run of)
        : run(std::move(of)),
          file(runs::modelFileOf(run)),
          type(modelNamed(models, run.study, run.model)),
          settings(settingsOf(type), run.settings)
    {
    }

    runs::Run run;
    runs::ModelFile file;
    const runs::ModelType& type;
    runs::Settings settings;
};

} // namespace

runs::Run applyRun(const workspace::Workspace& workspace, std::span<const runs::ModelType> models,
                   const ApplyRequest& request, const Progress& progress)
{
    Loaded parent(models, runs::finishedRun(workspace, request.run));
    const workspace::Dataset dataset = loadDataset(workspace, request.dataset);
    runs::Run child = parent.run;
    child.dataset = dataset.name;
    child.name = runs::freeRunName(workspace, request.name, Tr::tr("%1 applied").arg(parent.run.name.left(60)));
    return recordRun(workspace, dataset, child, [&](const QString& folder, const std::function<void()>& begin) {
        QJsonArray notes;
        const auto note = [&](const QString& text) {
            notes += text;
            request.showNote(text);
        };
        runs::Outcome outcome =
            runs::studyNamed(child.study)
                .apply({dataset, parent.type, parent.settings, child.seed, folder, progress, &workspace}, parent.file,
                       note);
        begin();
        outcome.details["parent"] = parent.run.name;
        outcome.details[runs::parentIdKey] = parent.run.id;
        outcome.details["notes"] = notes;
        outcome.modelFile = std::move(parent.file);
        return outcome;
    });
}

void exportModel(const workspace::Workspace& workspace, const QString& run, const QString& path)
{
    runs::modelFileOf(runs::finishedRun(workspace, run)).write(path);
}

runs::Run importModel(const QString& workspacePath, std::span<const runs::ModelType> models, const QString& path,
                      const QString& name)
{
    runs::ModelFile file = runs::ModelFile::read(path);
    const QJsonObject manifest = file.manifest;
    const runs::ModelType& type = modelNamed(models, manifest["study"].toString(), manifest["model"].toString());
    const runs::Settings settings(settingsOf(type), manifest["settings"].toObject());
    const workspace::Workspace workspace(workspacePath, workspace::Workspace::IfMissing::Create);
    const runs::Run run{.name = runs::freeRunName(workspace, name, QFileInfo(path).completeBaseName().left(60)),
                        .study = type.study,
                        .model = type.name,
                        .seed = static_cast<std::uint32_t>(manifest["seed"].toInteger()),
                        .settings = settings.toJson()};
    return recordRun(workspace, {}, run, [&](const QString&, const std::function<void()>& begin) {
        begin();
        return runs::Outcome{.details = {{runs::importedFromKey, QFileInfo(path).fileName()}},
                             .modelFile = std::move(file)};
    });
}

std::int64_t exportFeatures(const workspace::Workspace& workspace, std::span<const runs::ModelType> models,
                            const QString& run, const QString& dataset, const QString& path, const Progress& progress)
{
    const Loaded loaded(models, runs::finishedRun(workspace, run));
    if (dataset.isEmpty() && loaded.run.dataset.isEmpty())
        refuse(Tr::tr("%1 is a model with no data; name a dataset.").arg(inQuotes(run)));
    const workspace::Dataset data =
        dataset.isEmpty() ? inputsOf(workspace, loaded.run) : loadDataset(workspace, dataset);
    const workspace::JobFolder folder(workspace, workspace::JobFolder::Area::Scratch);
    std::unique_ptr<tables::Exporter> exporter;
    std::int64_t rows = 0;
    protocolOf(loaded.run.study)
        .features({data, loaded.type, loaded.settings, loaded.run.seed, folder.path(), progress, &workspace},
                  loaded.file, [&](const tables::Frame& frame) {
                      if (!exporter)
                          exporter = tables::openExporter(path, frame.fields());
                      exporter->write(frame);
                      rows += static_cast<std::int64_t>(frame.rows());
                  });
    if (!exporter)
        refuse(Tr::tr("The model finds nothing to score in %1.").arg(inQuotes(data.name)));
    exporter->finish();
    return rows;
}

} // namespace lifelens::experiments
