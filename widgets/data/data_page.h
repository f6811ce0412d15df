#pragma once

#include "widgets/shell/page.h"

#include <QListWidget>
#include <QStackedWidget>

namespace lifelens::data {

class TablePane;

/// The dataset's overview, its two editors and each of its tables.
class DataPage : public shell::Page {
public:
    explicit DataPage(shell::Workbench& workbench);

protected:
    void reload() override;

private:
    void addDatasetActions();
    void showCurrent();
    void renameDataset();
    void deleteDataset();
    /// Asks for a second confirmation if the dataset has review decisions.
    void deleteAfterDecisionCheck(const QString& name);

    QListWidget* m_list = new QListWidget;
    QStackedWidget* m_panes = new QStackedWidget;
    TablePane* m_table;
};

} // namespace lifelens::data
