#pragma once

#include "widgets/pages.h"

#include <QComboBox>
#include <QMenu>

namespace lifelens::shell {

/// The top of the window: the dataset, the page's run, and the filter with its history and saved views. Its actions
/// make the Filter menu.
class FilterBar : public QFrame {
public:
    explicit FilterBar(Workbench& workbench);

    void showFor(const PageType& page);

private:
    void showSources();
    void showRuns();
    void showConditions();
    QFrame* makeChip(const std::string& facet);
    void fillViews();
    void saveView();
    /// Finds out which facets and values the scenes have.
    void loadFacets();
    void pick(const std::string& facet, QWidget* below);

    Workbench& m_workbench;
    QString m_study;
    QComboBox* m_datasets = new QComboBox;
    QComboBox* m_runs = new QComboBox;
    QWidget* m_runPart = nullptr;
    QWidget* m_filterPart = nullptr;
    QBoxLayout* m_chipRow = row({}, 4);
    std::map<std::string, QFrame*> m_chips;
    QMenu* m_facetMenu = new QMenu(this);
    QMenu* m_viewMenu = new QMenu(this);
    QAction* m_back = nullptr;
    QAction* m_forward = nullptr;
    QAction* m_clear = nullptr;
    std::shared_ptr<const cube::Cube> m_cube;
    Background m_loader;
};

} // namespace lifelens::shell
