#pragma once

#include "core/stages/reasons.h"
#include "widgets/charts/chart_view.h"
#include "widgets/stages/household_list.h"
#include "widgets/stages/results_tab.h"

namespace lifelens::stages {

/// One household's fusion, month by month, down to its events.
class HouseholdTab : public ResultsTab {
public:
    explicit HouseholdTab(const shell::Background::OnError& onError);

    HouseholdList& list() { return *m_list; }

protected:
    void reload() override;

private:
    void open(const QString& id);
    void showMonth(Month month);
    void showReasons();

    QString m_household;
    std::shared_ptr<const Record> m_record;
    Month m_month = noMonth;
    Reasons m_reasons;

    HouseholdList* m_list;
    shell::NoticeStack* m_story = new shell::NoticeStack;
    shell::Segments* m_method;
    shell::Segments* m_reasonKind;
    charts::ChartView* m_history = new charts::ChartView("stages-history", {.legend = false});
    charts::ChartView* m_step = new charts::ChartView("stages-step");
    charts::ChartView* m_birth = new charts::ChartView("stages-birth", {.legend = false});
    QLabel* m_reasonTitle = new shell::ElidedLabel(shell::Tone::Heading);
    shell::FrameModel* m_reasonRows = new shell::FrameModel(this);
    QTableView* m_reasonView;
    QAction* m_earlier = nullptr;
    QAction* m_later = nullptr;
    shell::Background m_reader;
    shell::Background m_replayer;
};

} // namespace lifelens::stages
