#pragma once

#include "core/quotas/text_tables.h"
#include "widgets/charts/chart_view.h"
#include "widgets/shell/figure_table.h"
#include "widgets/shell/page.h"

#include <QComboBox>
#include <QDoubleSpinBox>

namespace lifelens::quotas {

/// The results of the dataset's `ab-test` table. It needs neither a run nor events.
class AbTab : public shell::Page {
public:
    explicit AbTab(shell::Workbench& workbench);

    void exportResults();

protected:
    void reload() override;

private:
    void showChoices();
    void changeDesign();
    void showReport();
    void showMetric();

    AbTotals m_totals;
    AbReport m_report;
    std::size_t m_metric = 0;
    QComboBox* m_control = new QComboBox;
    QComboBox* m_need = new QComboBox;
    QBoxLayout* m_splitRow = shell::row({});
    /// By bucket.
    QList<QDoubleSpinBox*> m_split;
    QLabel* m_buckets = shell::paragraph({}, shell::Tone::Muted);
    QLabel* m_warnings = shell::paragraph({}, shell::Tone::Warning);
    shell::FigureTable* m_table = new shell::FigureTable("abTable", Tr::tr("A/B results"), "ab-results", 2, 8);
    QLabel* m_metricTitle = shell::label({}, shell::Tone::Heading);
    shell::FigureTable* m_byNeed = new shell::FigureTable("abByNeed", Tr::tr("A/B results by need"), "ab-by-need", 2);
    charts::ChartView* m_chart = new charts::ChartView("ab-lift");
    shell::Background m_loader{errorNotice()};
};

} // namespace lifelens::quotas
