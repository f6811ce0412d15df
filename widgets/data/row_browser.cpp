#include "widgets/data/row_browser.h"

#include "core/text.h"

#include <QHeaderView>
#include <QKeyEvent>

namespace lifelens::data {

using namespace shell;

RowBrowser::RowBrowser(const char* name)
    : m_view(tableView("view", Tr::tr("Rows of the table"), m_model)),
      m_finder([this](const Error& error) { m_count->setText(error.message()); }),
      m_reader([this](const Error& error) { m_count->setText(error.message()); }, Background::Older::IsShown)
{
    setObjectName(name);
    m_text->setObjectName("search");
    m_text->setPlaceholderText(Tr::tr("Find"));
    m_text->setAccessibleName(m_text->placeholderText());
    m_text->setClearButtonEnabled(true);
    m_text->setFixedWidth(260);
    m_column->setAccessibleName(Tr::tr("Column"));
    m_column->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_count->setObjectName("count");
    m_scroll->setObjectName("scroll");
    m_view->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_view->setSelectionBehavior(QAbstractItemView::SelectItems);
    m_view->setSelectionMode(QAbstractItemView::SingleSelection);
    m_view->installEventFilter(this);
    m_view->viewport()->installEventFilter(this);
    QHeaderView* header = m_view->horizontalHeader();
    header->setSortIndicatorShown(true);
    header->setSortIndicatorClearable(true);
    header->setStretchLastSection(false);
    setLayout(column({row({m_text, m_column, Stretch(), m_count}), {row({{m_view, 1}, m_scroll}, 0), 1}}));
    layout()->setContentsMargins(0, 8, 0, 0);

    connect(m_text, &QLineEdit::textChanged, this, &RowBrowser::search);
    connect(m_column, &QComboBox::activated, this, &RowBrowser::search);
    connect(header, &QHeaderView::sortIndicatorChanged, this, &RowBrowser::search);
    connect(m_scroll, &QScrollBar::valueChanged, this, &RowBrowser::showRows);
}

void RowBrowser::setTable(const tables::Table& table)
{
    m_table = table;
    m_mustFitColumns = true;
    m_model->setFrame({});
    m_column->clear();
    m_column->addItem(Tr::tr("in any column"));
    for (const tables::Field& field : table.fields)
        m_column->addItem(Tr::tr("in %1").arg(toQString(field.name)), toQString(field.name));
    m_view->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    m_text->clear();
    search();
}

void RowBrowser::showEvent(QShowEvent*)
{
    if (m_isStale)
        search();
}

void RowBrowser::search()
{
    m_found.reset();
    m_reader.cancel();
    m_isStale = !isVisible();
    if (m_isStale)
        return m_finder.cancel();
    const QHeaderView* header = m_view->horizontalHeader();
    const auto sorted = static_cast<std::size_t>(header->sortIndicatorSection());
    const browse::Query query{m_text->text().trimmed(), m_column->currentData().toString().toStdString(),
                              sorted < m_table.fields.size() ? m_table.fields[sorted].name : std::string(),
                              header->sortIndicatorOrder() == Qt::DescendingOrder};
    m_count->setText(Tr::tr("Searching…"));
    m_finder.run([table = m_table, query](
                     const Progress& progress) { return std::make_shared<browse::FoundRows>(table, query, progress); },
                 [this](std::shared_ptr<browse::FoundRows> found) {
                     m_scroll->setValue(0);
                     m_found = std::move(found);
                     showRows();
                 });
}

int RowBrowser::rowsOnScreen() const
{
    return std::max(m_view->viewport()->height() / m_view->verticalHeader()->defaultSectionSize(), 1);
}

void RowBrowser::showRows()
{
    if (!m_found)
        return;
    const int count = rowsOnScreen();
    m_scroll->setPageStep(count);
    m_scroll->setRange(0, static_cast<int>(std::clamp<std::int64_t>(m_found->rows() - count, 0, INT_MAX)));
    const std::int64_t first = m_scroll->value();
    m_reader.run([found = m_found, first, count](const Progress&) { return found->read(first, count); },
                 [this, first](tables::Frame rows) {
                     QString text =
                         rows.rows() == 0
                             ? Tr::tr("No row matches")
                             : Tr::tr("Rows %1–%2 of %3")
                                   .arg(countText(first + 1), countText(first + static_cast<std::int64_t>(rows.rows())),
                                        countText(m_found->matches()));
                     if (m_found->rows() < m_found->matches())
                         text = Tr::tr("%1; a sort shows the first %2").arg(text, countText(m_found->rows()));
                     m_count->setText(text);
                     m_model->setFrame(std::move(rows));
                     if (std::exchange(m_mustFitColumns, false))
                         fitColumns(*m_view);
                 });
}

bool RowBrowser::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Resize && watched == m_view->viewport())
        showRows();
    if (event->type() == QEvent::Wheel && static_cast<QWheelEvent*>(event)->angleDelta().y() != 0)
        return m_scroll->event(event);
    if (event->type() != QEvent::KeyPress)
        return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    const int current = m_view->currentIndex().row();
    const bool leavesView = key == Qt::Key_PageUp || key == Qt::Key_PageDown || key == Qt::Key_Home ||
                            key == Qt::Key_End || (key == Qt::Key_Up && current == 0) ||
                            (key == Qt::Key_Down && current == m_model->rowCount() - 1);
    return leavesView && m_scroll->event(event);
}

} // namespace lifelens::data
