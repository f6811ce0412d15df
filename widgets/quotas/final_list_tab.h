#pragma once

#include "widgets/quotas/quota_tab.h"
#include "widgets/shell/frame_model.h"

#include <QLineEdit>

namespace lifelens::quotas {

/// The pages that the planned quotas make of the candidates.
class FinalListTab : public QuotaTab {
public:
    explicit FinalListTab(shell::Workbench& workbench);

    Work work() override;

private:
    QLineEdit* m_user = new QLineEdit;
    QLabel* m_summary = shell::paragraph({}, shell::Tone::Muted);
    shell::FrameModel* m_rows = new shell::FrameModel(this);
    QTableView* m_table = shell::tableView("finalList", Tr::tr("Final list"), m_rows);
    charts::ChartView* m_chart = new charts::ChartView("quotas-slots");
};

} // namespace lifelens::quotas
