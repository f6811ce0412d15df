#pragma once

#include "widgets/stages/results_tab.h"

namespace lifelens::stages {

/// Which life stage is each household in, and how did we come to think so?
class StagesPage : public shell::Page {
public:
    explicit StagesPage(shell::Workbench& workbench);

protected:
    void reload() override;

private:
    QWidget* makeEditButtons();
    void edit(const std::string& kind);
    void addMonths();
    void showResults(const std::shared_ptr<const Results>& results);
    void showWhatChanged();

    std::shared_ptr<const Results> m_results;
    std::vector<ResultsTab*> m_tabs;
    QLabel* m_status = new shell::ElidedLabel(shell::Tone::Warning);
    QPushButton* m_retrain = nullptr;
    QAction* m_addMonths = nullptr;
    shell::Background m_reader;
};

} // namespace lifelens::stages
