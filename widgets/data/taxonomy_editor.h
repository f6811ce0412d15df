#pragma once

#include "core/browse/edits.h"
#include "widgets/shell/frame_model.h"
#include "widgets/shell/page.h"

#include <QComboBox>
#include <QSortFilterProxyModel>

namespace lifelens::data {

/// Gives categories their needs, many at a time. Each change is saved at once.
class TaxonomyEditor : public shell::Page {
public:
    explicit TaxonomyEditor(shell::Workbench& workbench);

protected:
    void reload() override;

private:
    void showCategories(tables::Frame categories);
    void showSelection();
    /// By their rows in the frame. With `orAll`, no selection means all that are shown.
    std::vector<std::size_t> selectedRows(bool orAll = false) const;
    std::vector<browse::Assignment> suggested() const;
    void assignSelected(const QString& need);
    void save(const std::vector<browse::Assignment>& assignments);

    shell::FrameModel* m_categories = new shell::FrameModel(this);
    QSortFilterProxyModel* m_found = new QSortFilterProxyModel(this);
    QTableView* m_view;
    QLabel* m_summary = shell::paragraph({}, shell::Tone::Muted);
    QComboBox* m_need = new QComboBox;
    QComboBox* m_way = new QComboBox;
    QPushButton* m_assign = nullptr;
    QPushButton* m_unassign = nullptr;
    QPushButton* m_accept = nullptr;
    QPushButton* m_undo = nullptr;
    shell::Background m_reader;
};

} // namespace lifelens::data
