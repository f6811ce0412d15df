#pragma once

#include "core/cube/cube_store.h"
#include "widgets/shell/background.h"
#include "widgets/shell/filter_state.h"
#include "widgets/shell/jobs.h"

namespace lifelens::shell {

/// What the pages share: the open workspace as it was last read, the chosen dataset and runs, the filter and the jobs.
class Workbench : public QObject {
    Q_OBJECT

public:
    Workbench();

    /// The folder need not be a workspace yet; the first import makes it one.
    void open(const QString& path);
    /// Reads the catalogue again, as after every job and edit.
    void reload();
    const QString& path() const { return m_path; }
    bool isLoaded() const { return m_catalogue.has_value(); }

    QStringList datasetNames() const { return m_catalogue ? m_catalogue->datasets : QStringList(); }
    /// Null if the workspace has none.
    const workspace::Dataset* dataset() const;
    void chooseDataset(const QString& name);
    /// For a job that has filled a dataset: shows it if there was none, and otherwise only offers to.
    void offerDataset(const QString& name);

    /// The dataset's finished runs, oldest first. There must be a dataset.
    const std::vector<runs::Run>& runs() const { return m_catalogue->runs; }
    /// They last until the next reload.
    std::vector<const runs::Run*> runsOf(const QString& study) const;
    /// See runs::chosenRun().
    std::optional<runs::Run> run(const QString& study) const;
    void chooseRun(const QString& name);
    /// Whether the analyst chose the run, so that a newer one does not replace it.
    bool isRunChosen(const QString& study) const;
    void clearRunChoice(const QString& study);

    const std::map<QString, QJsonObject>& savedViews() const { return m_catalogue->views; }

    /// The saved report that is shown and added to; with none, the one that was changed last is added to.
    const QString& reportName() const { return m_reportName; }
    void chooseReport(const QString& name);

    /// Changes the workspace off the GUI thread, in order with other edits, and then reloads.
    void edit(std::function<void(const workspace::Workspace&)> work, const std::function<void()>& onDone = {});

    FilterState& filter() { return m_filter; }
    Jobs& jobs() { return m_jobs; }
    const std::shared_ptr<cube::CubeStore>& cubes() const { return m_cubes; }

signals:
    /// The dataset, its tables or its runs are not what they were.
    void changed();
    /// The catalogue has been read again, whether or not that has changed.
    void reloaded();
    /// The window shows these: the first in a box, and the second in the job strip.
    void failed(const QString& message);
    void said(const QString& message);
    /// The job strip shows a button that chooses that dataset.
    void datasetOffered(const QString& name);
    /// Pages ask the window for these.
    void pageWanted(const QString& name);
    void trainingWanted(const QString& study);
    /// With no paths, the user is asked for files. With no kind, it is guessed.
    void importWanted(const QStringList& paths = {}, const QString& kind = {});

private:
    struct Catalogue {
        QStringList datasets;
        std::optional<workspace::Dataset> dataset;
        std::vector<runs::Run> runs;
        /// By study.
        std::map<QString, std::optional<runs::Run>> chosenRuns;
        std::map<QString, qint64> runChoices;
        std::map<QString, QJsonObject> views;

        /// If no dataset has `requestedName`, the one with `shownId` stays, since it may have been renamed.
        static Catalogue read(const QString& path, const QString& requestedName, qint64 shownId);
        /// Differs whenever the pages have something else to show.
        QStringList signature() const;
    };

    QString m_path;
    QString m_wantedDataset;
    QString m_reportName;
    std::optional<Catalogue> m_catalogue;
    FilterState m_filter;
    Jobs m_jobs;
    std::shared_ptr<cube::CubeStore> m_cubes = std::make_shared<cube::CubeStore>();
    Background m_reader;
    Background m_writer;
};

} // namespace lifelens::shell
