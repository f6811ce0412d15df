#pragma once

#include "core/coverage/joins.h"
#include "widgets/shell/page.h"

#include <QScrollArea>

namespace lifelens::data {

/// What each study still lacks, how well the tables match, and the runs that depend on them.
class OverviewPane : public shell::Page {
public:
    OverviewPane(shell::Workbench& workbench, const QList<QAction*>& datasetActions,
                 std::function<void()> editTaxonomy);

protected:
    void reload() override;

private:
    void showReadiness(QGridLayout* grid, const std::vector<coverage::Join>& joins) const;
    QWidget* runsCard();
    void showJoins(QGridLayout* grid, QGridLayout* studies);

    std::function<void()> m_editTaxonomy;
    QLabel* m_name = new shell::ElidedLabel(shell::Tone::Title);
    QLabel* m_summary = shell::paragraph({}, shell::Tone::Muted);
    QScrollArea* m_cards = new QScrollArea;
    shell::Background m_matcher;
};

} // namespace lifelens::data
