#pragma once

#include "core/experiments/comparison.h"
#include "widgets/charts/chart_view.h"
#include "widgets/shell/frame_model.h"
#include "widgets/shell/page.h"
#include "widgets/shell/validation_view.h"

#include <QComboBox>

namespace lifelens::experiments {

/// The selected runs side by side, against the first of them.
class ComparisonPane : public shell::NoticeStack {
public:
    explicit ComparisonPane(shell::Workbench& workbench);

    /// Does nothing if these are on show already.
    void showRuns(const std::vector<runs::Run>& runs);

private:
    QWidget* makeResults();
    /// For a run that has no test rows, and so no tabs.
    void openValidationDialog();
    void compareRuns(bool onCommonRows);
    void showComparison();
    void showChosenCharts();

    shell::Workbench& m_workbench;
    std::vector<runs::Run> m_runs;
    std::shared_ptr<const Comparison> m_comparison;
    shell::FrameModel* m_results = new shell::FrameModel(this);
    shell::FrameModel* m_differences = new shell::FrameModel(this);
    QLabel* m_basis = shell::paragraph({}, shell::Tone::Muted);
    QComboBox* m_curveChoice = new QComboBox;
    QComboBox* m_breakdownChoice = new QComboBox;
    QComboBox* m_entrantChoice = new QComboBox;
    charts::ChartView* m_curves = new charts::ChartView("runs-curves");
    charts::ChartView* m_breakdown = new charts::ChartView("runs-breakdown");
    charts::ChartView* m_confusion = new charts::ChartView("runs-confusion");
    charts::ChartView* m_calibration = new charts::ChartView("runs-calibration");
    charts::ChartView* m_importance = new charts::ChartView("runs-importance");
    shell::ValidationView* m_validation = new shell::ValidationView;
    shell::Background m_comparer;
};

} // namespace lifelens::experiments
