#include "widgets/reports/report_page.h"

#include "core/reports/exhibits.h"
#include "core/reports/library.h"
#include "core/reports/report_store.h"
#include "core/runs/study.h"
#include "core/text.h"
#include "widgets/reports/report_files.h"
#include "widgets/shell/prompts.h"
#include "widgets/shell/theme.h"

#include <QMenu>
#include <QScrollBar>

namespace lifelens::reports {

using namespace shell;

namespace {

enum ChoiceRole : std::uint16_t { NameRole = Qt::UserRole, StudyRole };

} // namespace

ReportPage::ReportPage(Workbench& workbench)
    : Page(workbench),
      m_composer([this](const Error& error) { m_body->showNotice(Tr::tr("Nothing to show"), error.message()); })
{
    addPageActions();
    m_choice->setObjectName("reports");
    m_choice->setAccessibleName(Tr::tr("Report"));
    m_choice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_status->setObjectName("reportStatus");
    m_body->setContent(m_preview);
    m_keep = button("keepReport", Tr::tr("Keep and edit…"), [this] { addNew(true); });
    m_refreshButton = actionButton(m_refresh);
    auto* more = new QMenu(Tr::tr("Reports"), this);
    more->setIcon(icon("more"));
    more->addActions(actions().mid(2));
    QFrame* side = card(column({row({{m_choice, 1}, toolButton(more->menuAction())}, 4), {m_outline, 1}, m_keep}));
    side->setFixedWidth(310);
    setContent(panel(
        row({side, {column({row({{m_status, 1}, m_refreshButton, primary(actionButton(m_export))}), {m_body, 1}}), 1}},
            12),
        {12, 10, 12, 8}));
    addActions(m_outline->actions());
    showContent();

    connect(m_choice, &QComboBox::activated, this, [this] {
        m_outline->finishTyping();
        m_study = m_choice->currentData(StudyRole).toString();
        this->workbench().chooseReport(m_choice->currentData(NameRole).toString());
        m_preview->verticalScrollBar()->setValue(0);
        compose();
    });
    connect(m_outline, &Outline::edited, this, [this](const Outline::Edit& change) { edit(change); });
    connect(m_outline, &Outline::itemChosen, m_preview, &Preview::scrollToItem);
    connect(&workbench, &Workbench::reloaded, this, &ReportPage::compose);
    connect(&workbench, &Workbench::failed, this, [this] { m_unsavedEdits = 0; });
}

void ReportPage::addPageActions()
{
    m_export = shell::addAction(
        this, "exportReport", Tr::tr("Export…"),
        [this] {
            askSavePath(this, Tr::tr("Export the report"), m_report.name.isEmpty() ? Tr::tr("Report") : m_report.name,
                        reportSuffixes(),
                        [this](const QString& path) { startJob(Tr::tr("Writing the report"), {"--out=" + path}); });
        },
        QKeySequence("Ctrl+E"));
    m_refresh = shell::addAction(
        this, "refreshReport", Tr::tr("Refresh"), [this] { startJob(Tr::tr("Refreshing the report"), {"--refresh"}); },
        QKeySequence::Refresh);
    m_refresh->setToolTip(Tr::tr("Scores the newer data if need be, shows the present runs, and says what changed."));
    m_moveOnto = shell::addAction(this, "refreshOnDataset", Tr::tr("Refresh on this dataset"), [this] {
        startJob(Tr::tr("Refreshing the report"), {"--refresh", "--data=" + workbench().dataset()->name});
    });
    shell::addAction(this, "newReport", Tr::tr("New report…"), [this] { addNew(false); }, QKeySequence::New);
    shell::addAction(this, "copyReport", Tr::tr("Save a copy…"), [this] { addNew(true); });
    m_savedOnly = {m_refresh, m_moveOnto};
    m_savedOnly += shell::addAction(this, "renameReport", Tr::tr("Rename…"), [this] {
        askName(Tr::tr("Rename the report"), m_report.name, [this](const QString& name) {
            edit([name](Report& report) { report.name = name; }, [this, name] { workbench().chooseReport(name); });
        });
    });
    m_savedOnly += shell::addAction(this, "deleteReport", Tr::tr("Delete…"), [this] { remove(); });
}

void ReportPage::reload()
{
    m_memo = std::make_shared<Memo>();
    compose();
}

void ReportPage::showEvent(QShowEvent* event)
{
    // Decisions, thresholds and areas may have changed on another page.
    reload();
    Page::showEvent(event);
}

void ReportPage::compose()
{
    if (!isVisible() || !workbench().dataset() || m_unsavedEdits > 0)
        return;
    if (m_preview->pageCount() == 0)
        m_body->showNotice({}, Tr::tr("Putting the report together…"));
    m_composer.run(
        [path = workbench().path(), dataset = *workbench().dataset(), name = workbench().reportName(), study = m_study,
         cubes = workbench().cubes(), memo = m_memo](const Progress& progress) {
            const workspace::Workspace workspace(path);
            Library library(workspace, progress, cubes);
            Composed composed{reportNames(workspace)};
            composed.obstacle = unlessRefused([&] {
                const bool isSaved = composed.names.contains(name);
                composed.report = isSaved ? loadReport(workspace, name) : readyReport(library, study, &dataset);
                composed.isOutOfDate = isSaved && isOutOfDate(library, composed.report);
                composed.document = reports::compose(library, composed.report, *memo);
            });
            return composed;
        },
        [this](const Composed& composed) {
            if (m_unsavedEdits == 0)
                showComposed(composed);
        });
}

void ReportPage::showChoices(const QStringList& names, const QString& current)
{
    m_choice->clear();
    m_choice->addItem(Tr::tr("Ready: all studies"));
    for (const runs::Study& study : runs::allStudies()) {
        m_choice->addItem(Tr::tr("Ready: %1").arg(study.title));
        m_choice->setItemData(m_choice->count() - 1, study.name, StudyRole);
    }
    if (!names.isEmpty())
        m_choice->insertSeparator(m_choice->count());
    for (const QString& name : names)
        m_choice->addItem(name, name);
    m_choice->setCurrentIndex(
        std::max(current.isEmpty() ? m_choice->findData(m_study, StudyRole) : m_choice->findData(current), 0));
}

void ReportPage::showComposed(const Composed& composed)
{
    m_report = composed.report;
    const bool isSaved = !m_report.name.isEmpty();
    const bool hasItems = !m_report.items.empty();
    showChoices(composed.names, m_report.name);
    m_outline->showReport(m_report, composed.document);
    m_preview->setDocument(composed.document);
    for (QAction* action : std::as_const(m_savedOnly))
        action->setEnabled(isSaved);
    m_export->setEnabled(hasItems);
    m_keep->setVisible(!isSaved && hasItems);
    m_refreshButton->setVisible(isSaved && hasItems);
    setTone(m_status, composed.isOutOfDate ? Tone::Warning : Tone::Muted);
    m_status->setText(!hasItems ? QString()
                      : composed.isOutOfDate
                          ? Tr::tr("The data, the run or your choices have changed. Refresh to see what changed.")
                      : isSaved ? Tr::tr("It stays as it is until you refresh it.")
                                : Tr::tr("A ready report always shows the present runs."));
    if (hasItems)
        m_body->showContent();
    else if (isSaved)
        m_body->showNotice(Tr::tr("This report is empty"),
                           Tr::tr("Choose “Add to the report” in the menu of any chart or table."),
                           {{Tr::tr("Go to the needs"), [this] { emit workbench().pageWanted("needs"); }}});
    else
        m_body->showNotice(Tr::tr("No report yet"), composed.obstacle, {trainingOffer(m_study)});
}

void ReportPage::edit(const Outline::Edit& change, const std::function<void()>& onDone)
{
    ++m_unsavedEdits;
    m_composer.cancel();
    workbench().edit(
        [change, name = m_report.name, cubes = workbench().cubes()](const workspace::Workspace& workspace) {
            Library library(workspace, {}, cubes);
            changeReport(library, name, change);
        },
        [this, onDone] {
            m_unsavedEdits = std::max(m_unsavedEdits - 1, 0);
            if (onDone)
                onDone();
        });
}

void ReportPage::askName(const QString& title, const QString& initial,
                         const std::function<void(const QString&)>& onName)
{
    m_outline->finishTyping();
    askText(this, title, Tr::tr("Its name, which is also its title"), initial,
            [onName](const QString& name) { onName(name.trimmed()); });
}

void ReportPage::addNew(bool isCopy)
{
    askName(isCopy ? Tr::tr("Save a copy of the report") : Tr::tr("New report"), {},
            [this, isCopy](const QString& name) {
                workbench().edit(
                    [name, report = isCopy ? m_report : Report{.day = toDay(QDate::currentDate())},
                     cubes = workbench().cubes()](const workspace::Workspace& workspace) {
                        Library library(workspace, {}, cubes);
                        addReport(library, report, name);
                    },
                    [this, name] { workbench().chooseReport(name); });
            });
}

void ReportPage::remove()
{
    m_outline->finishTyping();
    confirm(this, Tr::tr("Delete the report %1?").arg(inQuotes(m_report.name)),
            Tr::tr("Its captions go with it. This cannot be undone."), Tr::tr("Delete"), [this, name = m_report.name] {
                workbench().edit([name](const workspace::Workspace& workspace) { deleteReport(workspace, name); });
            });
}

void ReportPage::startJob(const QString& title, const QStringList& options)
{
    m_outline->finishTyping();
    QStringList arguments = QStringList{"report", "--json"} + options;
    if (m_report.name.isEmpty())
        arguments << "--study=" + (m_study.isEmpty() ? "all" : m_study) << "--data=" + workbench().dataset()->name;
    else
        arguments << "--name=" + m_report.name;
    arguments << "--" << workbench().path();
    workbench().edit([](const workspace::Workspace&) {},
                     [this, title, arguments] {
                         workbench().jobs().start({.title = title, .arguments = arguments, .program = Program::Window});
                     });
}

} // namespace lifelens::reports
