#pragma once

#include "widgets/charts/chart_view.h"
#include "widgets/data/row_browser.h"
#include "widgets/shell/page.h"

#include <QTabWidget>

namespace lifelens::data {

/// One table: its coverage, its rows, and those that its last import rejected.
class TablePane : public shell::Page {
public:
    explicit TablePane(shell::Workbench& workbench);

    void setKind(const std::string& kind);

protected:
    void reload() override;

private:
    void exportRows();
    void undo();
    void confirmPrune();
    void remove();

    std::string m_kind;
    /// The workspace and the version that are on show.
    std::pair<QString, qint64> m_shown;
    QLabel* m_title = shell::label({}, shell::Tone::Title);
    QLabel* m_origin = new shell::ElidedLabel;
    QPushButton* m_undo = nullptr;
    QPushButton* m_prune = nullptr;
    QTabWidget* m_tabs = new QTabWidget;
    charts::ChartView* m_days = new charts::ChartView("data-days");
    charts::ChartView* m_hours = new charts::ChartView("data-hours");
    charts::ChartView* m_missing = new charts::ChartView("data-missing");
    RowBrowser* m_rows = new RowBrowser("rows");
    RowBrowser* m_rejects = new RowBrowser("rejects");
};

} // namespace lifelens::data
