#pragma once

#include "core/quotas/exports.h"
#include "core/quotas/quota_charts.h"
#include "widgets/charts/chart_view.h"
#include "widgets/shell/page.h"

namespace lifelens::quotas {

/// A tab that shows something of a comparison.
class QuotaTab : public shell::NoticeStack {
    Q_OBJECT

public:
    /// Runs on the GUI thread, and shows what the work found.
    using Reply = std::function<void()>;
    /// Runs off the GUI thread, so it must hold copies of the tab's choices and touch no widget.
    using Work = std::function<Reply(const Comparison& comparison, const Policy& drilled)>;

    explicit QuotaTab(shell::Workbench& workbench) : m_workbench(workbench) {}

    virtual Work work() = 0;

signals:
    /// One of its own choices has changed, and with it its work.
    void changed();
    void policyPicked(const QString& key);
    void exportWanted(lifelens::quotas::Export::Table table);

protected:
    shell::Workbench& workbench() const { return m_workbench; }
    QPushButton* exportButton(const char* name, const QString& text, Export::Table table);
    /// In place of the content: says what is lacking, and with no run offers to train one.
    Reply obstacleReply(const QString& obstacle, bool hasModel);
    /// A view whose picks go into the filter.
    charts::ChartView* linkedView(const char* name);
    void draw(charts::ChartView* view, const cube::LinkedChart& linked);

private:
    shell::Workbench& m_workbench;
    std::map<charts::ChartView*, decltype(cube::LinkedChart::choose)> m_choosers;
};

} // namespace lifelens::quotas
