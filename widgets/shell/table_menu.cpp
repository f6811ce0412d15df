#include "widgets/shell/table_menu.h"

#include "core/error.h"
#include "core/tables/formula_guard.h"
#include "core/text.h"
#include "widgets/shell/controls.h"
#include "widgets/shell/frame_model.h"
#include "widgets/shell/reporting.h"
#include "widgets/shell/theme.h"

#include <QClipboard>
#include <QHeaderView>
#include <QMenu>

namespace lifelens::shell {
namespace {

constexpr int mostRows = 100;

charts::Cell cellAt(const QModelIndex& index)
{
    const QString text = index.data().toString();
    const QVariant value = index.data(FrameModel::sortRole);
    if (value.typeId() != QMetaType::Double || text.isEmpty())
        return text;
    const double number = value.toDouble();
    return {number,
            text.endsWith(u'%')            ? charts::Unit::Share
            : number == std::round(number) ? charts::Unit::Count
                                           : charts::Unit::Number,
            text};
}

/// All of a short table; of a long one, the rows from the first that is in view.
charts::Sheet sheetOf(const QTableView& view)
{
    const QAbstractItemModel& model = *view.model();
    const int first = model.rowCount() <= mostRows ? 0 : std::max(view.rowAt(0), 0);
    const int end = std::min(first + mostRows, model.rowCount());
    charts::Sheet sheet{
        .title = view.accessibleName(), .rows = charts::Cells(end - first + 1), .source = sourceShownBy(&view)};
    if (end - first < model.rowCount())
        sheet.subtitle =
            Tr::tr("Rows %1 to %2 of %3").arg(countText(first + 1), countText(end), countText(model.rowCount()));
    for (int column = 0; column < model.columnCount(); ++column) {
        if (view.isColumnHidden(column))
            continue;
        sheet.rows.front().emplace_back(model.headerData(column, Qt::Horizontal).toString());
        for (int row = first; row < end; ++row)
            sheet.rows[row - first + 1].push_back(cellAt(model.index(row, column)));
    }
    sheet.dropEmptyColumns();
    return sheet;
}

/// Shows the button over the end of the header, only while the pointer is on the table.
class MenuShower : public QObject {
public:
    MenuShower(QTableView& view, QToolButton* button) : QObject(&view), m_view(view), m_button(button)
    {
        button->setParent(&view);
        button->setProperty("role", "overlay");
        button->setFocusPolicy(Qt::NoFocus);
        button->hide();
        view.installEventFilter(this);
    }

protected:
    bool eventFilter(QObject*, QEvent* event) override
    {
        if (event->type() == QEvent::Enter) {
            QRect header = m_view.horizontalHeader()->geometry();
            header.setRight(std::min(header.right(), m_view.viewport()->geometry().right() - 2));
            m_button->setGeometry(header.right() - 23, header.top(), 24, std::max(header.height() - 1, 20));
            m_button->raise();
            m_button->show();
        } else if (event->type() == QEvent::Leave && !m_button->isDown()) {
            m_button->hide();
        }
        return false;
    }

private:
    QTableView& m_view;
    QToolButton* m_button;
};

} // namespace

void copyTable(const tables::Frame& frame)
{
    const auto cellOf = [](const QString& text, bool isText) {
        const QString cell = text.simplified();
        return isText && (tables::needsFormulaGuard(cell.toStdString()) || cell.startsWith(u'"')) ? u'\'' + cell : cell;
    };
    QStringList cells;
    for (const tables::Column& column : frame.columns)
        cells += cellOf(toQString(column.field.name), true);
    QString text = cells.join(u'\t') + u'\n';
    for (std::size_t row = 0; row < frame.rows(); ++row) {
        cells.clear();
        for (const tables::Column& column : frame.columns)
            cells += cellOf(column.text(row), std::holds_alternative<tables::Texts>(column.values));
        text += cells.join(u'\t') + u'\n';
    }
    QGuiApplication::clipboard()->setText(text);
}

void addTableMenu(QTableView& view)
{
    auto* menu = new QMenu(Tr::tr("Copy or add to the report"), &view);
    menu->setIcon(icon("more"));
    menu->addAction(addReportAction(&view, [&view] { return reports::Exhibit(sheetOf(view)); }));
    menu->addAction(addAction(&view, "copyRows", Tr::tr("Copy the rows, up to %1").arg(mostRows),
                              [&view] { copyTable(sheetOf(view).table()); }));
    view.setContextMenuPolicy(Qt::ActionsContextMenu);
    new MenuShower(view, toolButton(menu->menuAction()));
}

} // namespace lifelens::shell
