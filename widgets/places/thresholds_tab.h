#pragma once

#include "widgets/charts/chart_view.h"
#include "widgets/places/review.h"
#include "widgets/shell/figure_table.h"

#include <QDoubleSpinBox>
#include <QSlider>

namespace lifelens::places {

/// Where the bands start, and what that does to precision, recall and the workload.
class ThresholdsTab : public QWidget {
public:
    ThresholdsTab(shell::Workbench& workbench, Review& review);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeControls();
    QWidget* makeBands();
    void recount();
    void move(Band band, double threshold, bool isDropped);
    void draw();
    void showMetrics();

    Review& m_review;
    /// Ahead of the review's while a slider is held.
    Thresholds m_shown;
    std::vector<float> m_unsettled;
    std::vector<Scored> m_audits;
    charts::ChartView* m_curve = new charts::ChartView("places-precision-recall");
    charts::ChartView* m_workload = new charts::ChartView("places-workload");
    /// For the expired and the review band.
    std::array<QSlider*, 2> m_sliders{new QSlider(Qt::Horizontal), new QSlider(Qt::Horizontal)};
    std::array<QLabel*, 2> m_values{shell::label(), shell::label()};
    QDoubleSpinBox* m_target = new QDoubleSpinBox;
    QLabel* m_verdict = shell::paragraph();
    QLabel* m_metrics = shell::paragraph({}, shell::Tone::Muted);
    shell::FigureTable* m_bands = new shell::FigureTable("bands", Tr::tr("Bands"), "places-bands", 1, bandNames.size());
    shell::Background m_counter;
};

} // namespace lifelens::places
