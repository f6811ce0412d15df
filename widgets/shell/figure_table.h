#pragma once

#include "core/charts/sheet.h"

#include <QStandardItemModel>
#include <QTableView>

namespace lifelens::shell {

/// A small table of text that cannot be edited.
class FigureTable : public QWidget {
public:
    /// The first `labelColumns` columns are words, and the others figures. With `mostRows`, it is as high as its rows
    /// up to that many, and otherwise takes what room there is.
    FigureTable(const char* name, const QString& title, const QString& exhibit, int labelColumns, int mostRows = 0);

    /// Keeps the selection and the scroll position. `tips` may be smaller than `rows`.
    void setRows(const charts::Cells& rows, const charts::Cells& tips = {});
    QTableView* view() const { return m_view; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Each gets what it needs, and an equal part of what is left.
    void fitColumns();

    int m_labelColumns;
    int m_mostRows;
    QStandardItemModel* m_model = new QStandardItemModel(this);
    QTableView* m_view;
};

} // namespace lifelens::shell
