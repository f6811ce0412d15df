#include "widgets/experiments/run_actions.h"

#include "core/experiments/run_records.h"
#include "core/runs/study.h"
#include "core/text.h"
#include "widgets/shell/prompts.h"
#include "widgets/shell/train_dialog.h"

namespace lifelens::experiments {

using namespace shell;
using runs::Run;

RunActions::RunActions(QWidget* page, Workbench& workbench, RunTable& table)
    : QMenu(Tr::tr("Selected run"), page), m_page(page), m_workbench(workbench), m_table(table)
{
    setToolTipsVisible(true);
    addMaking();
    addSeparator();
    addExports();
    addSeparator();
    addBookkeeping();
}

QAction* RunActions::addForOne(const char* name, const QString& text, Needs needs,
                               const std::function<void(const Run&)>& act, const QKeySequence& shortcut)
{
    QAction* action = shell::addAction(this, name, text, [this, act] { act(m_table.selected().front()); }, shortcut);
    action->setEnabled(false);
    connect(&m_table, &RunTable::selectionChanged, action, [this, action, needs] {
        const std::vector<Run> runs = m_table.selected();
        const bool isOne = runs.size() == 1 && runs.front().status == runs::Status::Finished;
        action->setEnabled(isOne && (needs != Needs::Model || runs.front().model != runs::foreignModel) &&
                           (needs != Needs::Predictions || runs::canBeShown(runs.front())));
    });
    return action;
}

void RunActions::startMaking(const QString& title, const QStringList& arguments)
{
    m_workbench.jobs().start({title, arguments, [table = QPointer(&m_table)](const QJsonObject& result) {
                                  if (table)
                                      table->select(
                                          result[result.contains("runs") ? "runs" : "run"].toVariant().toStringList());
                              }});
}

void RunActions::addMaking()
{
    addForOne("showOnPages", Tr::tr("Show on the pages"), Needs::Predictions, [this](const Run& run) {
        m_workbench.chooseRun(run.name);
        m_workbench.chooseDataset(run.dataset);
    });
    addForOne("apply", Tr::tr("Apply to the data as it is now"), Needs::Model,
              [this](const Run& run) {
                  startMaking(Tr::tr("Applying %1").arg(run.name),
                              {"apply", "--data=" + m_workbench.dataset()->name, "--", m_workbench.path(), run.name});
              })
        ->setToolTip(Tr::tr("Scores the dataset in the top bar with this model, as a child run. The pages then show "
                            "it, unless you have chosen a run for them."));
    addForOne("retrain", Tr::tr("Retrain on the data as it is now"), Needs::Model, [this](const Run& run) {
        startMaking(Tr::tr("Retraining %1").arg(run.name),
                    {"train", "--like=" + run.name, "--data=" + m_workbench.dataset()->name, "--", m_workbench.path(),
                     run.study});
    });
    addForOne(
        "clone", Tr::tr("Clone and tweak…"), Needs::Model,
        [this](const Run& run) { (new TrainDialog(m_page->window(), m_workbench, run.study, run))->open(); },
        QKeySequence("Ctrl+D"));
    const auto startImport = [this](const QString& like, const QStringList& paths) {
        startMaking(Tr::tr("Importing predictions"),
                    QStringList{"import-predictions", "--like=" + like, "--", m_workbench.path()} + paths);
    };
    addForOne("importPredictions", Tr::tr("Import predictions for its rows…"), Needs::Predictions,
              [=, this](const Run& run) {
                  askFiles(m_page, Tr::tr("Import predictions"),
                           Tr::tr("Tables (%1)").arg("*.csv *.gz *.parquet *.xlsx *.jsonl"),
                           std::bind_front(startImport, run.name));
              })
        ->setToolTip(Tr::tr("From your own model, with the columns that an export of the predictions has."));
    addForOne("importScored", Tr::tr("Import what a cluster scored with it…"), Needs::Model, [=, this](const Run& run) {
        askFolder(m_page, Tr::tr("Import predictions"),
                  [=, name = run.name](const QString& folder) { startImport(name, {folder}); });
    })->setToolTip(Tr::tr("The folder that the Spark job wrote becomes a child run."));
}

void RunActions::addExports()
{
    const auto addExport = [this](const char* name, const QString& text, Needs needs, const QStringList& command,
                                  const QStringList& suffixes) {
        addForOne(name, text, needs, [=, this](const Run& run) {
            askSavePath(m_page, text.chopped(1), run.name, suffixes, [=, this](const QString& path) {
                m_workbench.jobs().start(
                    {Tr::tr("Exporting"), command + QStringList{"--out=" + path, "--", m_workbench.path(), run.name}});
            });
        });
    };
    addExport("exportPredictions", Tr::tr("Export the predictions…"), Needs::Predictions, {"predict"}, tableSuffixes());
    addExport("exportModel", Tr::tr("Export the model…"), Needs::Model, {"model", "export"}, {"safetensors"});
    addExport("exportFeatures", Tr::tr("Export the features…"), Needs::Model, {"features"}, {"parquet", "csv"});
}

void RunActions::addBookkeeping()
{
    addForOne(
        "renameRun", Tr::tr("Rename…"), Needs::Finished,
        [this](const Run& run) {
            askText(m_page, Tr::tr("Rename the run"), Tr::tr("Name"), run.name,
                    [this, old = run.name](const QString& name) {
                        m_workbench.edit(
                            [=](const workspace::Workspace& workspace) { renameRun(workspace, old, name); });
                    });
        },
        Qt::Key_F2);
    addForOne("annotate", Tr::tr("Write a note…"), Needs::Finished, [this](const Run& run) {
        askText(m_page, Tr::tr("Write a note"), Tr::tr("Note"), m_table.noteOf(run),
                [this, name = run.name](const QString& note) {
                    m_workbench.edit(
                        [=](const workspace::Workspace& workspace) { annotateRun(workspace, name, note); });
                });
    });
    QAction* remove =
        shell::addAction(this, "deleteRuns", Tr::tr("Delete…"), [this] { deleteSelected(); }, QKeySequence::Delete);
    connect(&m_table, &RunTable::selectionChanged, remove,
            [this, remove] { remove->setEnabled(!m_table.selected().empty()); });
}

void RunActions::deleteSelected()
{
    constexpr int mostNamed = 12;
    QStringList names;
    std::ranges::transform(m_table.selected(), std::back_inserter(names), &Run::name);
    confirm(m_page, names.size() == 1 ? Tr::tr("Delete this run?") : Tr::tr("Delete these %1 runs?").arg(names.size()),
            Tr::tr("Their models and predictions go with them: %1")
                .arg(names.mid(0, mostNamed).join("; ") + (names.size() > mostNamed ? "; …" : "")),
            Tr::tr("Delete"), [this, names] {
                m_workbench.edit([names](const workspace::Workspace& workspace) {
                    for (const QString& name : names)
                        runs::deleteRun(workspace, name);
                });
            });
}

} // namespace lifelens::experiments
