#pragma once

#include "core/quotas/text_tables.h"
#include "widgets/quotas/quota_tab.h"
#include "widgets/shell/figure_table.h"

namespace lifelens::quotas {

/// What boosting the likelier way would have done on the test orders.
class GuessTab : public QuotaTab {
public:
    explicit GuessTab(shell::Workbench& workbench);

    Work work() override;

private:
    QLabel* m_explanation = shell::paragraph({}, shell::Tone::Muted);
    shell::FigureTable* m_table =
        new shell::FigureTable("guessTable", Tr::tr("Guess-you-like"), "quotas-guess-table", 1, 3);
    charts::ChartView* m_chart = linkedView("quotas-guess");
};

} // namespace lifelens::quotas
