#include "widgets/stages/stages_page.h"

#include "core/stages/stages_study.h"
#include "core/stages/update.h"
#include "widgets/stages/accuracy_tab.h"
#include "widgets/stages/household_tab.h"
#include "widgets/stages/population_tab.h"
#include "widgets/stages/rows_editor.h"
#include "widgets/stages/segment_tab.h"

#include <QStackedWidget>
#include <QTabBar>

namespace lifelens::stages {

using namespace shell;

StagesPage::StagesPage(Workbench& workbench) : Page(workbench), m_reader(errorNotice())
{
    auto* tabs = new QTabBar;
    auto* stack = new QStackedWidget;
    const auto turnTo = [tabs, stack](QWidget* tab) { tabs->setCurrentIndex(stack->indexOf(tab)); };
    auto* households = new HouseholdTab(errorNotice());
    auto* segments = new SegmentTab(workbench, errorNotice(), [=](const QString& id) {
        households->list().search(id);
        turnTo(households);
    });
    auto* population = new PopulationTab(errorNotice(), [=](const Segment& segment) {
        turnTo(segments);
        segments->setSegment(segment);
    });
    m_tabs = {population, households, segments, new AccuracyTab(errorNotice())};
    for (const QString& title : {Tr::tr("Population"), Tr::tr("Households"), Tr::tr("Segments"), Tr::tr("Accuracy")})
        stack->addWidget(m_tabs.at(tabs->addTab(title)));
    tabs->setObjectName("tabs");
    tabs->setDrawBase(false);
    connect(tabs, &QTabBar::currentChanged, stack, &QStackedWidget::setCurrentIndex);

    shell::addAction(
        this, "findHousehold", Tr::tr("Find a household"),
        [=] {
            turnTo(households);
            households->list().focusSearch();
        },
        QKeySequence::Find);
    addActions(households->actions() + segments->actions());
    m_addMonths = shell::addAction(this, "addMonths", Tr::tr("Add the new months"), [this] { addMonths(); });
    m_addMonths->setEnabled(false);
    QPushButton* update = button("update", m_addMonths->text(), [this] { addMonths(); });
    connect(m_addMonths, &QAction::enabledChanged, update, &QWidget::setVisible);
    m_retrain = button("retrain", Tr::tr("Train again…"), trainingOffer(studyName).accept);
    m_status->setObjectName("status");
    m_status->setAlignment(Qt::AlignRight | Qt::AlignVCenter);

    QWidget* top = panel(row({tabs, {m_status, 1}, update, m_retrain, makeEditButtons()}));
    top->setFixedHeight(34);
    update->hide();
    setContent(panel(column({top, {stack, 1}}, 4), {12, 4, 12, 8}));
}

QWidget* StagesPage::makeEditButtons()
{
    const auto editor = [this](const char* kind, const QString& text) {
        return toolButton(shell::addAction(this, kind, text, [this, kind] { edit(kind); }), Qt::ToolButtonTextOnly);
    };
    return panel(row({editor("stages", Tr::tr("Edit stages…")), editor("keywords", Tr::tr("Edit keywords…")),
                      editor("child-categories", Tr::tr("Edit child categories…"))},
                     0));
}

void StagesPage::reload()
{
    m_reader.cancel();
    const std::optional<runs::Run> run = workbench().run(studyName);
    if (run && m_results && m_results->run.id == run->id && m_results->run.modelPath == run->modelPath) {
        showWhatChanged();
        return showContent();
    }
    m_results.reset();
    m_addMonths->setEnabled(false);
    if (!workbench().dataset()->table("events"))
        return showNotice(Tr::tr("No events yet"),
                          Tr::tr("Life stages are read from what households search for and buy."),
                          {importOffer(Tr::tr("Import events…"), "events")});
    if (!run)
        return showNotice(Tr::tr("No life stages yet"),
                          Tr::tr("A model learns them from the births that some households have declared, and "
                                 "from age keywords in titles and searches."),
                          {trainingOffer(studyName),
                           importOffer(Tr::tr("Import births…"), "births"),
                           {Tr::tr("Edit stages…"), [this] { edit("stages"); }},
                           {Tr::tr("Edit keywords…"), [this] { edit("keywords"); }}});
    showNotice(Tr::tr("Loading…"));
    m_reader.run([path = workbench().path(), name = run->name](
                     const Progress&) { return std::make_shared<const Results>(workspace::Workspace(path), name); },
                 [this](const std::shared_ptr<const Results>& results) { showResults(results); });
}

void StagesPage::showResults(const std::shared_ptr<const Results>& results)
{
    m_results = results;
    for (ResultsTab* tab : m_tabs)
        tab->setResults(results);
    showWhatChanged();
    showContent();
}

void StagesPage::showWhatChanged()
{
    const auto isNew = [&](const char* kind) { return hasChanged(kind, m_results->inputs, *workbench().dataset()); };
    const bool needsTraining =
        std::ranges::any_of(std::array{"births", "stages", "keywords", "child-categories"}, isNew);
    m_retrain->setVisible(needsTraining);
    m_addMonths->setEnabled(isNew("events") && workbench().dataset()->table("events"));
    m_status->setText(needsTraining                                    ? Tr::tr("Changed since this run")
                      : m_addMonths->isEnabled()                       ? Tr::tr("The events have changed")
                      : m_results->run.details["unvalidated"].toBool() ? Tr::tr("This run is unvalidated")
                                                                       : QString());
}

void StagesPage::edit(const std::string& kind)
{
    if (workbench().dataset())
        (new RowsEditor(this, workbench(), kind, m_results ? m_results->encoder.childCategories : ChildCategories()))
            ->open();
}

void StagesPage::addMonths()
{
    workbench().jobs().start({Tr::tr("Adding months to %1").arg(m_results->run.name),
                              {"update", "--", workbench().path(), m_results->run.name}});
}

} // namespace lifelens::stages
