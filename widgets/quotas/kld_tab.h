#pragma once

#include "core/quotas/mismatches.h"
#include "core/quotas/text_tables.h"
#include "widgets/quotas/quota_tab.h"
#include "widgets/shell/figure_table.h"

#include <QListWidget>

namespace lifelens::quotas {

/// KLD per period as a chart and a table, and the worst mismatches.
class KldTab : public QuotaTab {
public:
    explicit KldTab(shell::Workbench& workbench);

    Work work() override;

private:
    struct Shown {
        QStringList policyKeys;
        std::vector<Mismatch> mismatches;
        /// For each mismatch, the conditions that single it out.
        std::vector<cube::Filter> drills;
    };

    void showMismatches(const QString& whose);
    void drillInto(int mismatch);

    Shown m_shown;
    QLabel* m_notes = shell::paragraph({}, shell::Tone::Warning);
    charts::ChartView* m_chart = linkedView("quotas-kld");
    QLabel* m_whose = new shell::ElidedLabel;
    QListWidget* m_mismatches = new QListWidget;
    shell::FigureTable* m_table =
        new shell::FigureTable("kldTable", Tr::tr("KLD per period"), "quotas-kld-table", 1, 8);
};

} // namespace lifelens::quotas
