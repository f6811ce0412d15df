#pragma once

#include "widgets/shell/controls.h"
#include "widgets/shell/workbench.h"

namespace lifelens::needs {

/// Chooses the lens, and says which rows the views show.
class LensBar : public QWidget {
public:
    explicit LensBar(shell::Workbench& workbench);

    void showRows(const QString& text) { m_rowsText->setText(text); }

private:
    void change(const std::function<void(cube::Lens&)>& how);
    void choose(cube::Measure measure);
    void showLens();

    shell::Workbench& m_workbench;
    shell::Segments* m_measure;
    shell::Segments* m_unit;
    shell::Segments* m_rows;
    QAction* m_pin = nullptr;
    QLabel* m_rowsText = new shell::ElidedLabel;
};

} // namespace lifelens::needs
