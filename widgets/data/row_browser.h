#pragma once

#include "core/browse/row_finder.h"
#include "widgets/shell/background.h"
#include "widgets/shell/controls.h"
#include "widgets/shell/frame_model.h"

#include <QComboBox>
#include <QLineEdit>
#include <QScrollBar>

namespace lifelens::data {

/// Scrolls, filters and sorts a table of any size. Its view holds only the rows on screen, under a scroll bar of its
/// own, since Qt's header keeps something for every row of a model.
class RowBrowser : public QWidget {
public:
    explicit RowBrowser(const char* name);

    void setTable(const tables::Table& table);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void search();
    void showRows();
    int rowsOnScreen() const;

    tables::Table m_table;
    bool m_isStale = false;
    bool m_mustFitColumns = false;
    std::shared_ptr<browse::FoundRows> m_found;
    shell::FrameModel* m_model = new shell::FrameModel(this);
    QTableView* m_view;
    QScrollBar* m_scroll = new QScrollBar;
    QLineEdit* m_text = new QLineEdit;
    QComboBox* m_column = new QComboBox;
    QLabel* m_count = shell::label({}, shell::Tone::Muted);
    shell::Background m_finder;
    shell::Background m_reader;
};

} // namespace lifelens::data
