#pragma once

#include "widgets/quotas/quota_tab.h"

namespace lifelens::quotas {

/// Where one policy's quotas are off: by need and period, by need, on the map and by area.
class BreakdownTab : public QuotaTab {
public:
    explicit BreakdownTab(shell::Workbench& workbench);

    Work work() override;

private:
    charts::ChartView* m_gaps = linkedView("quotas-gaps");
    charts::ChartView* m_needs = linkedView("quotas-needs");
    charts::ChartView* m_map = linkedView("quotas-map");
    charts::ChartView* m_areas = linkedView("quotas-areas");
};

} // namespace lifelens::quotas
