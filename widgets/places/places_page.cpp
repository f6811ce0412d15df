#include "widgets/places/places_page.h"

#include "core/text.h"
#include "widgets/places/conflicts_dialog.h"
#include "widgets/places/thresholds_tab.h"
#include "widgets/shell/prompts.h"
#include "widgets/shell/train_dialog.h"

#include <QMenu>
#include <QStackedWidget>
#include <QTabBar>

namespace lifelens::places {

using namespace shell;

PlacesPage::PlacesPage(Workbench& workbench)
    : Page(workbench),
      m_review(workbench,
               [this](const Error& error) {
                   m_shown = {};
                   errorNotice()(error);
               }),
      m_queue(new QueueTab(workbench, m_review)),
      m_files([&workbench](const Error& error) { emit workbench.failed(error.message()); },
              Background::Older::IsFinished)
{
    auto* tabs = new QTabBar;
    auto* stack = new QStackedWidget;
    tabs->setObjectName("tabs");
    tabs->setDrawBase(false);
    tabs->setFocusPolicy(Qt::TabFocus);
    addActions(m_queue->actions());
    for (const auto& [title, tab] : std::initializer_list<std::pair<QString, QWidget*>>{
             {Tr::tr("Review"), m_queue}, {Tr::tr("Thresholds"), new ThresholdsTab(workbench, m_review)}}) {
        const int index = tabs->addTab(title);
        stack->addWidget(tab);
        shell::addAction(
            this, "showTab", title, [tabs, index] { tabs->setCurrentIndex(index); },
            QKeySequence(QString("Alt+%1").arg(index + 1)));
    }
    connect(tabs, &QTabBar::currentChanged, stack, &QStackedWidget::setCurrentIndex);

    QPushButton* share = makeShareButton();
    QAction* retraining = shell::addAction(
        this, "retrain", Tr::tr("Retrain with my decisions"), [this] { retrain(); }, QKeySequence("Ctrl+R"));
    m_runActions += retraining;
    QPushButton* retrainButton =
        primary(button("retrain", retraining->text(), [retraining] { retraining->trigger(); }));
    m_notes->setObjectName("notes");
    m_body = panel(column({row({tabs, {m_notes, 1}, share, retrainButton}), {stack, 1}}, 6), {12, 4, 12, 8});
    setContent(m_body);
    connect(&m_review, &Review::loaded, this, [this] {
        for (QAction* action : m_runActions)
            action->setEnabled(true);
        showNotes();
        showContent();
    });
}

PlacesPage::~PlacesPage()
{
    // The tabs use the review, which as a member would otherwise go first.
    delete m_body;
}

QPushButton* PlacesPage::makeShareButton()
{
    m_runActions = {shell::addAction(
                        this, "exportPlaces", Tr::tr("Export the listed places…"), [this] { exportListed(); },
                        QKeySequence("Ctrl+E")),
                    shell::addAction(this, "handOver", Tr::tr("Hand a batch to a colleague…"), [this] { handOver(); }),
                    shell::addAction(this, "mergeDecisions", Tr::tr("Merge a colleague's decisions…"), [this] {
                        askFiles(this, Tr::tr("Merge decisions"), Tr::tr("Tables (*.csv *.tsv *.xlsx *.parquet)"),
                                 [this, shown = m_shown](const QStringList& paths) {
                                     if (shown != m_shown)
                                         return showProblem(
                                             this, Tr::tr("The run has changed meanwhile; merge the file again."));
                                     mergeFrom(paths);
                                 });
                    })};
    QPushButton* share = button("share", Tr::tr("Export and share…"), [] {});
    share->setMenu(new QMenu(share));
    share->menu()->addActions(m_runActions);
    // The log belongs to the dataset, so this action stays enabled with no run.
    share->menu()->addAction(
        shell::addAction(this, "exportLog", Tr::tr("Export the log of decisions…"), [this] { exportDecisions(); }));
    return share;
}

void PlacesPage::reload()
{
    const std::optional<runs::Run> run = workbench().run(studyName);
    const auto findVersion = [&versions = workbench().dataset()->versions](const std::string& kind) {
        return versions.contains(kind) ? versions.at(kind).id : 0;
    };
    const std::array findingVersions{findVersion("checks"), findVersion("places")};
    const bool hasSameFindings = std::exchange(m_findingVersions, findingVersions) == findingVersions;
    // Another study's run, or an import of other tables, is no reason to lose the position in the queue.
    if (run && hasSameFindings && m_shown == std::pair(workbench().path(), run->id) &&
        (!m_review.ranking() || m_review.ranking()->run().dataset == run->dataset))
        return showNotes();
    m_shown = {workbench().path(), run ? run->id : 0};
    for (QAction* action : m_runActions)
        action->setEnabled(false);
    m_review.unload();
    m_queue->prepare(run);
    if (!run)
        return showInvitation();
    showNotice({}, Tr::tr("Loading the places…"));
    m_review.load(*run);
}

void PlacesPage::showInvitation()
{
    const workspace::Dataset& dataset = *workbench().dataset();
    if (!dataset.table("activity") && !(dataset.table("events") && dataset.table("events")->has("venue_id")))
        return showNotice(Tr::tr("No activity of places yet"),
                          Tr::tr("Import signs of life by place and month, or events with a venue. Tables of places "
                                 "and of checks help, and can come later."),
                          {importOffer(Tr::tr("Import activity…"), "activity")});
    showNotice(
        Tr::tr("Which places have closed?"),
        Tr::tr("A model learns that from your checks. With none yet, the places that have been silent longest "
               "fill the queue, and your first decisions train the next run."),
        {{Tr::tr("Find expired places"), [this, name = dataset.name] { startTraining(workbench(), studyName, name); }},
         trainingOffer(studyName)});
}

void PlacesPage::showNotes()
{
    const std::optional<runs::Run> run = workbench().run(studyName);
    if (!run || !m_review.ranking())
        return;
    const QString seen =
        (run->details["simulated"].toBool() ? Tr::tr("Simulated activity up to %1.") : Tr::tr("Activity up to %1."))
            .arg(monthText(m_review.ranking()->asOf() - 1));
    // The last note of a trained run is on its own thresholds, which the analyst may have moved.
    QStringList notes = run->details["notes"].toVariant().toStringList();
    if (run->details.contains("examples") && !notes.isEmpty())
        notes.removeLast();
    const validation::ValidationReport report = run->getValidationReport();
    for (const validation::ValidationEntry& entry : report.entries()) {
        using enum validation::ValidationEntry::Kind;
        if (entry.kind == FeatureDropped || entry.kind == StrayDates || entry.kind == Assumption ||
            entry.key == u"incomplete_months")
            notes += entry.formatDescription();
    }
    if (run->isOutdated)
        notes.prepend(Tr::tr("Newer data has been imported; retrain to use it."));
    setTone(m_notes, notes.isEmpty() ? Tone::Muted : Tone::Warning);
    m_notes->setText((QStringList(seen) + notes).join(u' '));
}

void PlacesPage::retrain()
{
    const runs::Run run = m_review.ranking()->run();
    // The rule gives way to the default model as soon as there is enough to learn from.
    QStringList options{"--seed=" + QString::number(run.seed)};
    if (run.model != u"recency")
        options += "--model=" + run.model;
    // The dataset's target precision may be newer than the run's.
    QJsonObject settings = run.settings;
    settings.remove(targetPrecisionSetting);
    for (const QString& assignment : runs::assignmentsOf(settings))
        options += "--set=" + assignment;
    m_review.afterSaving([this, run, options] { startTraining(workbench(), studyName, run.dataset, options); });
}

void PlacesPage::exportListed()
{
    const auto write = [this, ranking = m_review.ranking(), thresholds = m_review.thresholds(), log = m_review.log(),
                        picks = m_queue->listed()](const QString& path) {
        m_files.run(
            [=](const Progress&) {
                exportPlaces(*ranking, thresholds, log, picks, path);
                return Tr::tr("Places written: %1.").arg(countText(std::ssize(picks)));
            },
            [this](const QString& message) { emit workbench().said(message); });
    };
    askSavePath(this, Tr::tr("Export the listed places"), Tr::tr("places"), tableSuffixes() << "geojson", write);
}

void PlacesPage::exportDecisions()
{
    if (!workbench().dataset())
        return;
    const auto writeLog = [this, dataset = workbench().dataset()->name](const QString& path) {
        m_review.afterSaving([this, dataset, path] {
            workbench().edit(
                [dataset, path](const workspace::Workspace& workspace) {
                    exportLog(DecisionLog(workspace, dataset), path);
                },
                [this, path] { emit workbench().said(Tr::tr("Saved %1.").arg(path)); });
        });
    };
    askSavePath(this, Tr::tr("Export the log of decisions"), Tr::tr("decisions"), tableSuffixes(), writeLog);
}

void PlacesPage::handOver()
{
    constexpr std::size_t usualBatch = 50;
    const bool isChosen = m_queue->selected().size() > 1;
    const std::vector<Pick> picks = isChosen ? m_queue->selected() : m_queue->upcoming(usualBatch);
    const auto write = [this, picks, ranking = m_review.ranking()](const QString& colleague, const QString& path) {
        m_files.run(
            [=, thresholds = m_review.thresholds()](const Progress&) {
                exportBatch(*ranking, thresholds, picks, colleague, path);
                return true;
            },
            [this, ranking, picks, colleague](bool) {
                if (!m_review.decide(ranking, handOverEntries(*ranking, m_review.log(), picks, colleague),
                                     Tr::tr("Hand over")))
                    return;
                m_queue->relist();
                emit workbench().said(Tr::tr("Handed to %1: %2.").arg(colleague, countText(std::ssize(picks))));
            });
    };
    const QString question = isChosen ? Tr::tr("Who takes the %1 selected places?")
                                      : Tr::tr("Who takes the next %1 places? To hand over others, select them first.");
    askText(this, Tr::tr("Hand over a batch"), question.arg(countText(std::ssize(picks))), {},
            [this, write](const QString& colleague) {
                askSavePath(this, Tr::tr("Save the batch"), Tr::tr("batch"), {"xlsx", "csv"},
                            [write, colleague](const QString& path) { write(colleague.trimmed(), path); });
            });
}

void PlacesPage::mergeFrom(const QStringList& paths)
{
    if (!m_review.ranking() || paths.isEmpty())
        return;
    m_files.run([ranking = m_review.ranking(), log = m_review.log(),
                 path = paths.front()](const Progress&) { return planMerge(*ranking, log, path); },
                [this, paths, ranking = m_review.ranking()](const Merge& merge) {
                    const auto apply = [this, paths, ranking, merge](const std::vector<Decision>& theirs) {
                        // One at a time, so that colleagues who disagree with each other conflict too.
                        if (applyMerge(ranking, merge, theirs))
                            mergeFrom(paths.mid(1));
                    };
                    merge.conflicts.empty() ? apply({}) : askAboutConflicts(this, merge, apply);
                });
}

bool PlacesPage::applyMerge(const std::shared_ptr<const Ranking>& ranking, const Merge& merge,
                            const std::vector<Decision>& theirs)
{
    std::vector<Decision> entries = merge.added;
    entries.insert(entries.end(), theirs.begin(), theirs.end());
    if (!m_review.decide(ranking, entries, Tr::tr("Merge")))
        return false;
    m_queue->relist();
    m_review.afterSaving([this, summary = merge.summary()] { emit workbench().said(summary); });
    return true;
}

} // namespace lifelens::places
