#pragma once

#include "widgets/quotas/ab_tab.h"
#include "widgets/quotas/plan_panel.h"
#include "widgets/quotas/pop_up_tab.h"

#include <QStackedWidget>
#include <QTabBar>

namespace lifelens::quotas {

/// Reads the evidence once, and compares again off the GUI thread whenever the plan, the filter or the tab changes.
class QuotasPage : public shell::Page {
public:
    explicit QuotasPage(shell::Workbench& workbench);

protected:
    void reload() override;
    void refilter() override { refresh(); }

private:
    class Comparer;

    void addTab(const QString& title, QWidget* tab);
    QPushButton* addExports();
    /// Null for the A/B results.
    QuotaTab* currentTab() const;
    void showTab();
    void showProblem(const Error& error);
    void refresh();
    void showSummary(std::shared_ptr<const Comparison> comparison);
    void exportTable(Export::Table table);

    /// Null until the evidence is read.
    std::shared_ptr<Comparer> m_comparer;
    Subject m_subject;
    std::shared_ptr<const Comparison> m_comparison;
    /// The key of the policy that is drilled into; empty for the planned one.
    QString m_drilled;
    QTabBar* m_tabBar = new QTabBar;
    QStackedWidget* m_tabs = new QStackedWidget;
    QLabel* m_verdict = new shell::ElidedLabel(shell::Tone::Heading);
    QComboBox* m_policies = new QComboBox;
    QWidget* m_drillPart = nullptr;
    QWidget* m_summary = nullptr;
    PlanPanel* m_panel = new PlanPanel;
    PopUpTab* m_popUps;
    AbTab* m_ab;
    shell::Background m_loader;
    shell::Background m_refresher;
    shell::Background m_exporter;
};

} // namespace lifelens::quotas
