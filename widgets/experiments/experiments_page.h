#pragma once

#include "widgets/experiments/comparison_pane.h"
#include "widgets/experiments/run_actions.h"

namespace lifelens::experiments {

/// A study's runs above, what is being trained beside them, and the selected ones compared below.
class ExperimentsPage : public shell::Page {
public:
    explicit ExperimentsPage(shell::Workbench& workbench);

protected:
    void reload() override;

private:
    QLayout* makeToolbar();
    QWidget* makeLivePanel();
    QString study() const;
    void showSelection();
    void runLineup();

    RunTable* m_table;
    ComparisonPane* m_comparison;
    RunActions* m_actions;
    shell::Segments* m_studies = nullptr;
    shell::NoticeStack* m_body = new shell::NoticeStack;
    qint64 m_datasetId = 0;
};

} // namespace lifelens::experiments
