#include "widgets/experiments/experiments_page.h"

#include "core/experiments/findings.h"
#include "core/json.h"
#include "widgets/pages.h"
#include "widgets/shell/prompts.h"
#include "widgets/shell/train_dialog.h"

#include <QLineEdit>
#include <QSplitter>

namespace lifelens::experiments {

using namespace shell;

ExperimentsPage::ExperimentsPage(Workbench& workbench)
    : Page(workbench),
      m_table(new RunTable(workbench)),
      m_comparison(new ComparisonPane(workbench)),
      m_actions(new RunActions(this, workbench, *m_table))
{
    auto* runs = m_table->findChild<QTableView*>();
    runs->insertActions(runs->actions().front(), m_actions->actions());
    auto* halves = new QSplitter(Qt::Vertical);
    halves->setChildrenCollapsible(false);
    halves->addWidget(panel(row({{m_table, 1}, makeLivePanel()})));
    halves->addWidget(m_comparison);
    halves->setSizes({220, 400});
    m_body->setContent(halves);
    setContent(panel(column({makeToolbar(), {m_body, 1}}), {12, 8, 12, 8}));
    connect(m_table, &RunTable::selectionChanged, this, &ExperimentsPage::showSelection);
    connect(&workbench.jobs(), &Jobs::curved, m_body, &NoticeStack::showContent);
}

QLayout* ExperimentsPage::makeToolbar()
{
    QStringList titles;
    for (const PageType& page : studyPages())
        titles += page.title;
    m_studies = new Segments("studies", titles);
    connect(m_studies, &Segments::chosen, this, [this] { m_table->showStudy(study()); });
    auto* search = new QLineEdit;
    search->setObjectName("search");
    search->setPlaceholderText(Tr::tr("Find"));
    search->setAccessibleName(search->placeholderText());
    search->setClearButtonEnabled(true);
    connect(search, &QLineEdit::textChanged, m_table, &RunTable::find);

    shell::addAction(this, "lineup", Tr::tr("Compare all models"), [this] {
        runLineup();
    })->setToolTip(Tr::tr("Trains every model and ablation of the study on this dataset, unless that has been done."));
    shell::addAction(this, "importModel", Tr::tr("Import a model…"), [this] {
        askFiles(this, Tr::tr("Import a model"), Tr::tr("Models (%1)").arg("*.safetensors"),
                 [this](const QStringList& paths) {
                     for (const QString& path : paths)
                         m_actions->startMaking(Tr::tr("Importing a model"),
                                                {"model", "import", "--", workbench().path(), path});
                 });
    });
    QBoxLayout* bar = row({m_studies, {search, 1}, primary(button("newRun", Tr::tr("Train…"), [this] {
                               emit workbench().trainingWanted(study());
                           }))});
    for (QAction* action : actions())
        bar->addWidget(actionButton(action));
    bar->addWidget(actionButton(m_actions->menuAction()));
    addActions(m_actions->actions());
    return bar;
}

QWidget* ExperimentsPage::makeLivePanel()
{
    auto* losses = new charts::ChartView("liveLoss");
    auto* accuracy = new charts::ChartView("liveAccuracy");
    QLabel* queue = new ElidedLabel;
    QWidget* live = panel(column({{row({{losses, 1}, {accuracy, 1}}), 1}, queue}, 2));
    live->setFixedWidth(560);
    live->hide();
    Jobs& jobs = workbench().jobs();
    connect(&jobs, &Jobs::curved, live, [=](const QJsonObject& json) {
        const auto named = [&](const QString& name, const char* key) {
            return std::pair(name, runs::Curves{{"loss", jsonNumbers(json[key])}});
        };
        losses->setChart(curveChart(
            {named(Tr::tr("training"), "training_loss"), named(Tr::tr("validation"), "validation_loss")}, "loss"));
        accuracy->setChart(curveChart({{{}, {{"validation_accuracy", jsonNumbers(json["validation_accuracy"])}}}},
                                      "validation_accuracy"));
        accuracy->setVisible(json.contains("validation_accuracy"));
        live->show();
    });
    connect(&jobs, &Jobs::progressed, queue, [queue, &jobs] {
        queue->setText(jobs.waiting().isEmpty() ? Tr::tr("Nothing else is waiting.")
                                                : Tr::tr("Waiting: %1").arg(jobs.waiting().join("; ")));
    });
    connect(&jobs, &Jobs::ended, live, &QWidget::hide);
    return live;
}

QString ExperimentsPage::study() const
{
    return studyPages().at(m_studies->current()).study;
}

void ExperimentsPage::reload()
{
    // Another dataset opens on the study that it was last trained for.
    const qint64 id = workbench().dataset()->id;
    if (std::exchange(m_datasetId, id) != id && !workbench().runs().empty()) {
        const std::vector<PageType> pages = studyPages();
        m_studies->setCurrent(static_cast<int>(
            std::ranges::find(pages, workbench().runs().back().study, &PageType::study) - pages.begin()));
    }
    m_table->showStudy(study());
    showContent();
}

void ExperimentsPage::showSelection()
{
    if (m_table->isEmpty() && !workbench().jobs().isBusy())
        return m_body->showNotice(Tr::tr("No runs yet"),
                                  Tr::tr("Train one model, or all of them to see which suits your data."),
                                  {trainingOffer(study()), {Tr::tr("Compare all models"), [this] { runLineup(); }}});
    m_body->showContent();
    if (isVisible())
        m_comparison->showRuns(m_table->selected());
}

void ExperimentsPage::runLineup()
{
    m_actions->startMaking(Tr::tr("Training every model"),
                           {"lineup", "--data=" + workbench().dataset()->name, "--", workbench().path(), study()});
}

} // namespace lifelens::experiments
