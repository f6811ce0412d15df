#pragma once

#include "core/quotas/text_tables.h"
#include "widgets/quotas/quota_tab.h"
#include "widgets/shell/figure_table.h"
#include "widgets/shell/frame_model.h"

#include <QComboBox>
#include <QSpinBox>

namespace lifelens::quotas {

/// How each kind of pop-up would have done on the test orders, and whom to show one to.
class PopUpTab : public QuotaTab {
public:
    explicit PopUpTab(shell::Workbench& workbench);

    Work work() override;
    PopUp popUp() const { return popUps.at(m_popUp->currentIndex()); }
    double leastProbability() const { return m_least->value() / 100.0; }

private:
    shell::FigureTable* m_replays =
        new shell::FigureTable("popUpTable", Tr::tr("Pop-ups"), "quotas-pop-ups-table", 1, popUps.size());
    charts::ChartView* m_chart = linkedView("quotas-pop-ups");
    QComboBox* m_popUp = new QComboBox;
    QSpinBox* m_least = new QSpinBox;
    shell::FrameModel* m_members = new shell::FrameModel(this);
    QTableView* m_audience = shell::tableView("audience", Tr::tr("Audience"), m_members);
    QLabel* m_size = shell::paragraph({}, shell::Tone::Muted);
};

} // namespace lifelens::quotas
