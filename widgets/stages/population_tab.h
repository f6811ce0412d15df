#pragma once

#include "core/stages/segment.h"
#include "widgets/charts/chart_view.h"
#include "widgets/stages/results_tab.h"

namespace lifelens::stages {

/// How all the households move through the stages.
class PopulationTab : public ResultsTab {
public:
    PopulationTab(const shell::Background::OnError& onError, const std::function<void(const Segment&)>& onSegment);

protected:
    void reload() override;

private:
    void showMonth(Month month);
    Segment entrants(Stage stage) const;

    charts::ChartView* m_stages = new charts::ChartView("stages-population");
    charts::ChartView* m_moves = new charts::ChartView("stages-flows");
    charts::ChartView* m_entrants = new charts::ChartView("stages-entrants");
    charts::ChartView* m_accuracy = new charts::ChartView("stages-accuracy");
    Flows m_flows;
    shell::Background m_reader;
    shell::Background m_forecaster;
};

} // namespace lifelens::stages
