#include "widgets/stages/rows_editor.h"

#include "core/stages/editable_rows.h"
#include "core/stages/edits.h"
#include "core/tables/kinds.h"
#include "core/text.h"

#include <QHeaderView>

namespace lifelens::stages {

using namespace shell;

namespace {

struct Wording {
    QString title;
    QString help;
    QStringList headings;
};

Wording wordingOf(const std::string& kind)
{
    if (kind == "stages")
        return {
            Tr::tr("Stages"),
            Tr::tr("Ages are in months from birth, so a pregnancy runs from −9 to 0. Each stage starts where the one "
                   "before it ends."),
            {Tr::tr("Stage"), Tr::tr("From month"), Tr::tr("Until month")}};
    if (kind == "keywords")
        return {
            Tr::tr("Keywords"),
            Tr::tr("A title or a search with one of these is child-related, and with no births their ages label the "
                   "months. Join phrases that must all be there with &. A text with a keyword that excludes, such as "
                   "“dog”, matches none."),
            {Tr::tr("Keyword"), Tr::tr("From month"), Tr::tr("Until month"), Tr::tr("Excludes")}};
    return {
        Tr::tr("Child categories"),
        Tr::tr("An event in one of these is child-related, whatever its title. Training learns them from births; what "
               "you change here overrides that."),
        {Tr::tr("Category"), Tr::tr("Shows a child")}};
}

} // namespace

RowsEditor::RowsEditor(QWidget* parent, Workbench& workbench, std::string kind, ChildCategories learned)
    : QDialog(parent),
      m_workbench(workbench),
      m_dataset(workbench.dataset()->name),
      m_kind(std::move(kind)),
      m_learned(std::move(learned)),
      m_worker(
          [this](const Error& error) {
              m_problem->setText(error.message());
              m_save->setEnabled(m_table->isEnabled());
          },
          Background::Older::IsFinished)
{
    const Wording wording = wordingOf(m_kind);
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(wording.title);
    m_filter->setObjectName("rowFilter");
    m_filter->setPlaceholderText(Tr::tr("Search"));
    m_filter->setAccessibleName(m_filter->placeholderText());
    m_filter->setClearButtonEnabled(true);
    m_problem->setObjectName("problem");
    m_table->setObjectName("rows");
    m_table->setAccessibleName(Tr::tr("Rows"));
    m_table->setEnabled(false);
    m_table->setColumnCount(static_cast<int>(wording.headings.size()));
    m_table->setHorizontalHeaderLabels(wording.headings);
    m_table->setEditTriggers(m_table->editTriggers() | QAbstractItemView::SelectedClicked);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(26);
    m_table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_table->horizontalHeader()->setDefaultSectionSize(110);
    m_table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_save = primary(button("saveRows", Tr::tr("Save"), [this] { accept(); }));
    m_save->setEnabled(false);

    QWidget* tools =
        panel(row({button("addRow", Tr::tr("Add"), [this] { addRow(); }),
                   button("removeRows", Tr::tr("Remove"), [this] { removeRows(); }),
                   button("defaultRows", Tr::tr("Use the defaults"), [this] { showRows(defaultRows(m_kind)); })}));
    setLayout(column({label(wording.title, Tone::Title),
                      paragraph(wording.help, Tone::Muted),
                      row({{m_filter, 1}, tools}),
                      {m_table, 1},
                      m_problem,
                      row({label(Tr::tr("The next run that you train will use them."), Tone::Muted), Stretch(),
                           button("cancel", Tr::tr("Cancel"), [this] { reject(); }), m_save})},
                     10));
    layout()->setContentsMargins(18, 16, 18, 16);
    // The categories are the dataset's, so there are none to add.
    tools->setHidden(m_kind == "child-categories");
    // Enter ends the editing of a cell or a search, and must not press a button too.
    for (QPushButton* each : findChildren<QPushButton*>())
        each->setAutoDefault(false);
    resize(640, m_kind == "stages" ? 460 : 620);

    connect(m_filter, &QLineEdit::textChanged, this, &RowsEditor::filterRows);
    m_worker.run([dataset = *workbench.dataset(), kind = m_kind,
                  learned = m_learned](const Progress&) { return rowsToEdit(dataset, kind, learned); },
                 [this](const tables::Frame& rows) { showRows(rows); });
}

void RowsEditor::accept()
{
    // Leaving a cell ends its editing.
    m_table->setCurrentItem(nullptr);
    m_save->setEnabled(false);
    m_worker.run(
        [path = m_workbench.path(), dataset = m_dataset, kind = m_kind, cells = cells(),
         learned = m_learned](const Progress&) {
            saveEdits(workspace::Workspace(path), dataset, kind, rowsFromCells(kind, cells), learned);
            return true;
        },
        [this](bool) {
            m_workbench.reload();
            QDialog::accept();
        });
}

bool RowsEditor::isFlag(int column) const
{
    return !tables::kindNamed(m_kind).roles.at(column).words.empty();
}

void RowsEditor::showRows(const tables::Frame& rows)
{
    m_table->setRowCount(static_cast<int>(rows.rows()));
    for (int row = 0; row < m_table->rowCount(); ++row) {
        QStringList texts;
        for (const tables::Column& column : rows.columns)
            texts += column.text(row);
        fillRow(row, texts);
    }
    filterRows();
    m_table->setEnabled(true);
    m_save->setEnabled(true);
}

void RowsEditor::fillRow(int row, const QStringList& cells)
{
    for (int column = 0; column < m_table->columnCount(); ++column) {
        auto* item = new QTableWidgetItem(isFlag(column) ? QString() : cells.value(column));
        if (isFlag(column))
            item->setCheckState(cells.value(column) == u"yes" ? Qt::Checked : Qt::Unchecked);
        if (isFlag(column) || m_kind == "child-categories")
            item->setFlags(item->flags() & ~Qt::ItemIsEditable);
        m_table->setItem(row, column, item);
    }
}

void RowsEditor::addRow()
{
    m_filter->clear();
    const int row = m_table->rowCount();
    m_table->insertRow(row);
    fillRow(row, {});
    m_table->setCurrentCell(row, 0);
    m_table->editItem(m_table->item(row, 0));
}

void RowsEditor::removeRows()
{
    for (int row = m_table->rowCount() - 1; row >= 0; --row) {
        if (!m_table->isRowHidden(row) && m_table->selectionModel()->rowIntersectsSelection(row))
            m_table->removeRow(row);
    }
}

void RowsEditor::filterRows()
{
    for (int row = 0; row < m_table->rowCount(); ++row)
        m_table->setRowHidden(row,
                              !m_table->item(row, 0)->text().contains(m_filter->text().trimmed(), Qt::CaseInsensitive));
}

std::vector<std::vector<std::string>> RowsEditor::cells() const
{
    std::vector<std::vector<std::string>> columns(m_table->columnCount());
    for (int row = 0; row < m_table->rowCount(); ++row) {
        QStringList texts;
        bool isBlank = true;
        for (int column = 0; column < m_table->columnCount(); ++column) {
            const QTableWidgetItem& item = *m_table->item(row, column);
            isBlank &= item.text().trimmed().isEmpty();
            texts += !isFlag(column) ? item.text().trimmed() : item.checkState() == Qt::Checked ? "yes" : "no";
        }
        for (int column = 0; !isBlank && column < texts.size(); ++column)
            columns[column].push_back(texts[column].toStdString());
    }
    return columns;
}

} // namespace lifelens::stages
