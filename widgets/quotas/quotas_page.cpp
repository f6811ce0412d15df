#include "widgets/quotas/quotas_page.h"

#include "core/text.h"
#include "widgets/quotas/breakdown_tab.h"
#include "widgets/quotas/final_list_tab.h"
#include "widgets/quotas/guess_tab.h"
#include "widgets/quotas/kld_tab.h"
#include "widgets/shell/prompts.h"
#include "widgets/shell/reporting.h"

#include <QMenu>

namespace lifelens::quotas {

/// Redoes only what a change affects. One thread at a time uses it.
class QuotasPage::Comparer {
public:
    explicit Comparer(std::shared_ptr<const Evidence> evidence) : m_evidence(std::move(evidence)) {}

    std::shared_ptr<const Comparison> compared(const Plan& plan, const cube::Filter& filter)
    {
        const bool isSameSelection = m_last && filter == m_filter && plan.periods == m_last->plan.periods;
        if (isSameSelection && plan == m_last->plan)
            return m_last;
        m_last = std::make_shared<const Comparison>(isSameSelection ? compare(m_last->selection, plan)
                                                                    : compare(m_evidence, plan, filter));
        m_filter = filter;
        return m_last;
    }

private:
    std::shared_ptr<const Evidence> m_evidence;
    cube::Filter m_filter;
    std::shared_ptr<const Comparison> m_last;
};

QuotasPage::QuotasPage(shell::Workbench& workbench)
    : Page(workbench),
      m_popUps(new PopUpTab(workbench)),
      m_ab(new AbTab(workbench)),
      m_loader([this](const Error& error) { showProblem(error); }),
      m_refresher([this](const Error& error) { showProblem(error); }, shell::Background::Older::IsShown),
      m_exporter([&workbench](const Error& error) { emit workbench.failed(error.message()); },
                 shell::Background::Older::IsFinished)
{
    using namespace shell;
    m_tabBar->setObjectName("quotaTabs");
    m_tabBar->setDrawBase(false);
    m_tabBar->setExpanding(false);
    m_verdict->setObjectName("verdict");
    m_policies->setObjectName("drilledPolicy");
    m_policies->setAccessibleName(Tr::tr("Drill into"));
    m_policies->setFixedWidth(190);
    m_drillPart = panel(row({label(Tr::tr("Drill into"), Tone::Muted), m_policies}));
    m_summary = panel(row({{m_verdict, 1}, m_drillPart}));
    m_summary->setFixedHeight(m_policies->sizeHint().height());
    QBoxLayout* body = row({{column({m_summary, {m_tabs, 1}}, 6), 1}, m_panel});
    addTab(Tr::tr("KLD"), new KldTab(workbench));
    addTab(Tr::tr("By need and place"), new BreakdownTab(workbench));
    addTab(Tr::tr("Final list"), new FinalListTab(workbench));
    addTab(Tr::tr("Guess-you-like"), new GuessTab(workbench));
    addTab(Tr::tr("Pop-ups"), m_popUps);
    addTab(Tr::tr("A/B results"), m_ab);
    setContent(panel(column({row({{m_tabBar, 1}, addExports()}), {body, 1}}, 6), {12, 6, 12, 10}));
    showContent();
    shell::addAction(this, "refit", Tr::tr("Use the fitted weights"), [this] { m_panel->fitWeights(); });
    shell::addAction(this, "resetPlan", Tr::tr("Reset weights, limits and periods…"), [this] {
        confirm(this, Tr::tr("Reset these quotas?"), Tr::tr("Your weights, floors, caps and periods are forgotten."),
                Tr::tr("Reset"), [this] { m_panel->reset(); });
    });

    amendRecipes(this, [this](reports::Recipe& recipe) { recipe.choices.insert({"policy", m_drilled}); });
    connect(m_tabBar, &QTabBar::currentChanged, this, &QuotasPage::showTab);
    connect(m_policies, &QComboBox::activated, this, [this] {
        m_drilled = m_policies->currentData().toString();
        refresh();
    });
    connect(m_panel, &PlanPanel::changed, this, &QuotasPage::refresh);
    connect(m_panel, &PlanPanel::settled, this, [this] {
        this->workbench().edit([subject = m_subject, plan = m_panel->plan()](const workspace::Workspace& workspace) {
            savePlan(workspace, subject.dataset, plan);
        });
    });
}

void QuotasPage::addTab(const QString& title, QWidget* tab)
{
    const int index = m_tabBar->addTab(title);
    m_tabs->addWidget(tab);
    shell::addAction(
        this, "showTab", title, [this, index] { m_tabBar->setCurrentIndex(index); },
        QKeySequence(QString("Alt+%1").arg(index + 1)));
    if (auto* own = qobject_cast<QuotaTab*>(tab)) {
        connect(own, &QuotaTab::changed, this, &QuotasPage::refresh);
        connect(own, &QuotaTab::exportWanted, this, &QuotasPage::exportTable);
        connect(own, &QuotaTab::policyPicked, this, [this](const QString& key) {
            m_drilled = key;
            refresh();
        });
    }
}

QPushButton* QuotasPage::addExports()
{
    const std::array<QString, Export::tableNames.size()> titles{
        Tr::tr("Quotas by period…"), Tr::tr("Quotas by period and area…"),
        Tr::tr("Quotas by scene…"),  Tr::tr("Guess-you-like quotas by scene…"),
        Tr::tr("KLD per period…"),   Tr::tr("KLD by need…"),
        Tr::tr("KLD by area…"),      Tr::tr("Final lists…"),
        Tr::tr("Pop-up audience…")};
    auto* menu = new QMenu(Tr::tr("Export"), this);
    menu->setObjectName("exports");
    for (std::size_t table = 0; table < titles.size(); ++table)
        shell::addAction(
            menu, Export::tableNames.at(table), titles.at(table),
            [this, table] { exportTable(static_cast<Export::Table>(table)); },
            table == 0 ? QKeySequence("Ctrl+E") : QKeySequence());
    shell::addAction(menu, "ab-test", Tr::tr("A/B results…"), [this] { m_ab->exportResults(); });
    QAction* separator = addAction(QString());
    separator->setSeparator(true);
    addAction(menu->menuAction());
    QPushButton* button = shell::primary(new QPushButton(Tr::tr("Export…")));
    button->setObjectName("exportMenu");
    button->setMenu(menu);
    return button;
}

QuotaTab* QuotasPage::currentTab() const
{
    return qobject_cast<QuotaTab*>(m_tabs->currentWidget());
}

void QuotasPage::showTab()
{
    constexpr int tabsThatDrill = 2;
    m_tabs->setCurrentIndex(m_tabBar->currentIndex());
    const bool usesPlan = currentTab() && currentTab() != m_popUps;
    m_panel->setVisible(usesPlan);
    m_summary->setVisible(usesPlan);
    m_drillPart->setVisible(m_tabBar->currentIndex() < tabsThatDrill);
    refresh();
}

void QuotasPage::showProblem(const Error& error)
{
    m_comparison.reset();
    m_verdict->clear();
    for (QuotaTab* tab : findChildren<QuotaTab*>())
        tab->showNotice(Tr::tr("Nothing to show"), error.message(),
                        {{Tr::tr("Look at the data"), [this] { emit workbench().pageWanted("data"); }}});
}

void QuotasPage::reload()
{
    m_refresher.cancel();
    m_comparer.reset();
    m_comparison.reset();
    m_drilled.clear();
    m_verdict->clear();
    m_policies->clear();
    m_panel->setEnabled(false);
    for (QuotaTab* tab : findChildren<QuotaTab*>())
        tab->showNotice(Tr::tr("Reading the orders…"));
    const std::optional<runs::Run> run = workbench().run("needs");
    m_subject = {workbench().dataset()->name, run ? run->name : QString()};
    m_loader.run(
        [path = workbench().path(), subject = m_subject](const Progress& progress) {
            const workspace::Workspace workspace(path);
            const auto evidence = std::make_shared<const Evidence>(loadEvidence(workspace, subject, progress));
            return std::pair(evidence, loadPlan(workspace, subject));
        },
        [this](const std::pair<std::shared_ptr<const Evidence>, Plan>& read) {
            m_comparer = std::make_shared<Comparer>(read.first);
            m_panel->edit(read.first, read.second);
            refresh();
        });
}

void QuotasPage::refresh()
{
    if (!m_comparer)
        return;
    m_refresher.run(
        [comparer = m_comparer, plan = m_panel->plan(), filter = workbench().filter().filter(), key = m_drilled,
         work = currentTab() ? currentTab()->work() : QuotaTab::Work()](const Progress&) {
            const std::shared_ptr<const Comparison> comparison = comparer->compared(plan, filter);
            const Policy* drilled = comparison->find(key);
            return std::pair(comparison, work ? work(*comparison, drilled ? *drilled : comparison->planned()) : [] {});
        },
        [this](const std::pair<std::shared_ptr<const Comparison>, QuotaTab::Reply>& done) {
            showSummary(done.first);
            done.second();
        });
}

void QuotasPage::showSummary(std::shared_ptr<const Comparison> comparison)
{
    m_comparison = std::move(comparison);
    m_verdict->setText(verdict(*m_comparison));
    m_panel->showFitted(m_comparison->selection->fitted().withModel);
    if (m_policies->count() == 0) {
        for (const Policy& policy : m_comparison->policies)
            m_policies->addItem(policy.name, policy.key);
    }
    m_policies->setCurrentIndex(m_policies->findData(m_drilled.isEmpty() ? m_comparison->planned().key : m_drilled));
}

void QuotasPage::exportTable(Export::Table table)
{
    if (!m_comparison)
        return shell::showProblem(this, Tr::tr("There are no quotas to export yet."));
    const auto write = [this, table, shown = m_comparison, plan = m_panel->plan(),
                        filter = workbench().filter().filter()](const QString& path) {
        emit workbench().said(Tr::tr("Writing %1…").arg(path));
        m_exporter.run(
            [shown, plan, filter,
             wanted = Export{table, path, m_popUps->popUp(), m_popUps->leastProbability()}](const Progress&) {
                // What is shown may still be catching up with the controls.
                const std::shared_ptr<const Evidence> evidence(shown, &shown->evidence());
                return writeExport(compare(evidence, plan, filter), wanted);
            },
            [this, path, filter](std::size_t rows) {
                const QString saved = Tr::tr("Saved %1. Rows: %2.").arg(path, countText(rows));
                emit workbench().said(filter == cube::Filter()
                                          ? saved
                                          : Tr::tr("%1 The filter was %2.").arg(saved, inQuotes(filter.describe())));
            });
    };
    shell::askSavePath(this, Tr::tr("Export"), Export::tableNames.at(static_cast<std::size_t>(table)),
                       shell::tableSuffixes(), write);
}

} // namespace lifelens::quotas
