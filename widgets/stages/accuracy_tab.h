#pragma once

#include "widgets/charts/chart_view.h"
#include "widgets/stages/results_tab.h"

namespace lifelens::stages {

/// How the three models do on the test households.
class AccuracyTab : public ResultsTab {
public:
    explicit AccuracyTab(const shell::Background::OnError& onError);

protected:
    void reload() override;

private:
    shell::Segments* m_measure;
    QLabel* m_summary = shell::paragraph({}, shell::Tone::Muted);
    std::array<charts::ChartView*, 3> m_views{new charts::ChartView("stages-accuracy"),
                                              new charts::ChartView("stages-busyness"),
                                              new charts::ChartView("stages-confusion")};
    shell::Background m_reader;
};

} // namespace lifelens::stages
