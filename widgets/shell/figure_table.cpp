#include "widgets/shell/figure_table.h"

#include "widgets/shell/controls.h"
#include "widgets/shell/frame_model.h"
#include "widgets/shell/reporting.h"

#include <QHeaderView>
#include <QScrollBar>

namespace lifelens::shell {

FigureTable::FigureTable(const char* name, const QString& title, const QString& exhibit, int labelColumns, int mostRows)
    : m_labelColumns(labelColumns), m_mostRows(mostRows), m_view(tableView(name, title, m_model))
{
    showsExhibit(m_view, exhibit);
    m_view->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_view->setSelectionMode(QAbstractItemView::SingleSelection);
    m_view->verticalHeader()->setMinimumSectionSize(0);
    m_view->verticalHeader()->setDefaultSectionSize(22);
    m_view->horizontalHeader()->setMaximumSectionSize(320);
    m_view->horizontalHeader()->setStretchLastSection(false);
    m_view->horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    setLayout(column({m_view}));
}

void FigureTable::setRows(const charts::Cells& rows, const charts::Cells& tips)
{
    const auto columns = static_cast<int>(rows.front().size());
    const int count = static_cast<int>(rows.size()) - 1;
    m_model->setRowCount(count);
    m_model->setColumnCount(columns);
    for (int column = 0; column < columns; ++column) {
        const Qt::Alignment alignment = (column < m_labelColumns ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter;
        m_model->setHeaderData(column, Qt::Horizontal, rows.front()[column].text);
        m_model->setHeaderData(column, Qt::Horizontal, m_view->accessibleDescription(), Qt::ToolTipRole);
        m_model->setHeaderData(column, Qt::Horizontal, alignment.toInt(), Qt::TextAlignmentRole);
        for (int row = 0; row < count; ++row) {
            const auto cellOf = [&](const charts::Cells& table) {
                return row + 1 < std::ssize(table) && column < std::ssize(table[row + 1]) ? table[row + 1][column]
                                                                                          : charts::Cell();
            };
            const charts::Cell cell = cellOf(rows);
            m_model->setItemData(m_model->index(row, column),
                                 {{Qt::DisplayRole, cell.text},
                                  {FrameModel::sortRole, cell.isNumber() ? QVariant(cell.number) : cell.text},
                                  {Qt::ToolTipRole, asTooltip(cellOf(tips).text)},
                                  {Qt::TextAlignmentRole, alignment.toInt()}});
        }
    }
    fitColumns();
}

void FigureTable::resizeEvent(QResizeEvent*)
{
    fitColumns();
}

void FigureTable::fitColumns()
{
    QHeaderView& header = *m_view->horizontalHeader();
    m_view->resizeColumnsToContents();
    const int bar = m_view->verticalScrollBar()->sizeHint().width();
    const bool scrolls = m_mostRows == 0 || m_model->rowCount() > m_mostRows;
    const int spare = width() - 2 * m_view->frameWidth() - (scrolls ? bar : 0) - header.length();
    for (int column = 0; column < header.count() && spare > 0; ++column)
        header.resizeSection(column, header.sectionSize(column) + spare / header.count());
    if (m_mostRows > 0)
        setFixedHeight(header.sizeHint().height() + 2 * m_view->frameWidth() + (spare < 0 ? bar : 0) +
                       std::min(m_model->rowCount(), m_mostRows) * m_view->verticalHeader()->defaultSectionSize());
}

} // namespace lifelens::shell
