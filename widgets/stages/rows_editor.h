#pragma once

#include "core/stages/child_categories.h"
#include "widgets/shell/controls.h"
#include "widgets/shell/workbench.h"

#include <QDialog>
#include <QLineEdit>
#include <QTableWidget>

namespace lifelens::stages {

/// Edits the dataset's stages, keywords or child categories. It stays open, with all that was typed, until they have
/// been checked and saved.
class RowsEditor : public QDialog {
public:
    /// `learned` are the child categories of the run that is shown.
    RowsEditor(QWidget* parent, shell::Workbench& workbench, std::string kind, ChildCategories learned);

    void accept() override;

private:
    bool isFlag(int column) const;
    void showRows(const tables::Frame& rows);
    void fillRow(int row, const QStringList& cells);
    void addRow();
    void removeRows();
    void filterRows();
    std::vector<std::vector<std::string>> cells() const;

    shell::Workbench& m_workbench;
    QString m_dataset;
    std::string m_kind;
    ChildCategories m_learned;
    QLineEdit* m_filter = new QLineEdit;
    QTableWidget* m_table = new QTableWidget;
    QLabel* m_problem = shell::paragraph({}, shell::Tone::Warning);
    QPushButton* m_save = nullptr;
    shell::Background m_worker;
};

} // namespace lifelens::stages
