#include "widgets/shell/workbench.h"

#include "core/runs/chosen_run.h"
#include "core/runs/study.h"
#include "core/text.h"

#include <QSettings>

namespace lifelens::shell {

Workbench::Catalogue Workbench::Catalogue::read(const QString& path, const QString& requestedName, qint64 shownId)
{
    if (!workspace::Workspace::exists(path))
        return {};
    const workspace::Workspace workspace(path);
    Catalogue read{workspace::datasetNames(workspace)};
    if (read.datasets.isEmpty())
        return read;
    const QString name =
        read.datasets.contains(requestedName)
            ? requestedName
            : workspace.database().scalar("SELECT name FROM datasets ORDER BY id != ?, name", {shownId}).toString();
    read.dataset = loadDataset(workspace, name);
    read.runs = runs::listRuns(workspace);
    std::erase_if(read.runs,
                  [&](const runs::Run& run) { return run.dataset != name || run.status != runs::Status::Finished; });
    for (const runs::Run& run : read.runs) {
        if (!read.chosenRuns.contains(run.study))
            read.chosenRuns[run.study] = runs::chosenRun(workspace, read.runs, name, run.study);
    }
    read.runChoices = runs::loadRunChoices(workspace, name);
    read.views = loadPreferences(workspace, name, cube::SavedView::topic);
    return read;
}

QStringList Workbench::Catalogue::signature() const
{
    QStringList parts = datasets;
    if (dataset) {
        parts += dataset->name;
        for (const auto& [kind, version] : dataset->versions)
            parts += toQString(kind) + QString::number(version.id);
    }
    for (const runs::Run& run : runs)
        parts << QString::number(run.id) << run.name;
    for (const auto& [study, run] : chosenRuns)
        parts += QString::number(run ? run->id : 0);
    return parts;
}

Workbench::Workbench()
    : m_reader([this](const Error& error) {
          // Said once, and not each time that the window comes to the front.
          if (!m_catalogue || m_catalogue->dataset)
              emit failed(error.message());
          m_catalogue.emplace();
          emit changed();
      }),
      m_writer([this](const Error& error) { emit failed(error.message()); }, Background::Older::IsFinished)
{
    connect(&m_jobs, &Jobs::ended, this, &Workbench::reload);
    connect(&m_jobs, &Jobs::failed, this, &Workbench::failed);
}

void Workbench::open(const QString& path)
{
    m_path = QDir(path).absolutePath();
    m_wantedDataset = QSettings().value("dataset").toString();
    m_reportName = QSettings().value("report").toString();
    m_catalogue.reset();
    m_filter.reset();
    emit changed();
    reload();
}

void Workbench::reload()
{
    m_reader.run([path = m_path, name = m_wantedDataset,
                  id = dataset() ? dataset()->id : 0](const Progress&) { return Catalogue::read(path, name, id); },
                 [this](Catalogue read) {
                     const bool isChanged = !m_catalogue || read.signature() != m_catalogue->signature();
                     const bool isOther = dataset() && (!read.dataset || read.dataset->id != dataset()->id);
                     m_catalogue = std::move(read);
                     m_wantedDataset = dataset() ? dataset()->name : m_wantedDataset;
                     if (isChanged)
                         emit changed();
                     if (isOther)
                         m_filter.reset();
                     emit reloaded();
                 });
}

const workspace::Dataset* Workbench::dataset() const
{
    return m_catalogue && m_catalogue->dataset ? &*m_catalogue->dataset : nullptr;
}

void Workbench::chooseDataset(const QString& name)
{
    m_wantedDataset = name;
    QSettings().setValue("dataset", name);
    reload();
}

void Workbench::offerDataset(const QString& name)
{
    if (!dataset())
        chooseDataset(name);
    else if (dataset()->name != name.trimmed())
        emit datasetOffered(name.trimmed());
}

std::vector<const runs::Run*> Workbench::runsOf(const QString& study) const
{
    std::vector<const runs::Run*> found;
    for (const runs::Run& run : m_catalogue ? m_catalogue->runs : std::span<const runs::Run>()) {
        if (run.study == study && canBeShown(run))
            found.push_back(&run);
    }
    return found;
}

std::optional<runs::Run> Workbench::run(const QString& study) const
{
    return m_catalogue && m_catalogue->chosenRuns.contains(study) ? m_catalogue->chosenRuns.at(study) : std::nullopt;
}

void Workbench::chooseRun(const QString& name)
{
    edit([name](const workspace::Workspace& workspace) { runs::chooseRun(workspace, name); });
}

bool Workbench::isRunChosen(const QString& study) const
{
    const std::optional<runs::Run> shown = run(study);
    return shown && m_catalogue->runChoices.contains(study) && m_catalogue->runChoices.at(study) == shown->id;
}

void Workbench::clearRunChoice(const QString& study)
{
    edit([name = dataset()->name, study](const workspace::Workspace& workspace) {
        runs::clearRunChoice(workspace, name, study);
    });
}

void Workbench::chooseReport(const QString& name)
{
    m_reportName = name;
    QSettings().setValue("report", name);
}

void Workbench::edit(std::function<void(const workspace::Workspace&)> work, const std::function<void()>& onDone)
{
    m_writer.run(
        [path = m_path, work = std::move(work)](const Progress&) {
            work(workspace::Workspace(path));
            return true;
        },
        [this, onDone](bool) {
            reload();
            if (onDone)
                onDone();
        });
}

} // namespace lifelens::shell
