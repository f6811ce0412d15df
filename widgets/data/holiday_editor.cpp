#include "widgets/data/holiday_editor.h"

#include "core/validation/date_range.h"

#include <QHeaderView>

namespace lifelens::data {

using namespace shell;

HolidayEditor::HolidayEditor(Workbench& workbench)
    : Page(workbench), m_view(tableView("holidays", Tr::tr("Holidays"), m_holidays)), m_reader(errorNotice())
{
    constexpr int longestHoliday = 365;
    m_holidays->describe("date", Tr::tr("Date"));
    m_holidays->describe("name", Tr::tr("Name"));
    m_holidays->describe("working", Tr::tr("A make-up workday"));
    m_view->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_first->setObjectName("first");
    m_first->setAccessibleName(Tr::tr("First day"));
    m_last->setObjectName("last");
    m_last->setAccessibleName(Tr::tr("Last day"));
    m_name->setObjectName("holidayName");
    m_name->setPlaceholderText(Tr::tr("Name"));
    m_name->setAccessibleName(m_name->placeholderText());
    for (QDateEdit* date : {m_first, m_last}) {
        date->setDisplayFormat("yyyy-MM-dd");
        date->setCalendarPopup(true);
    }
    connect(m_first, &QDateEdit::dateChanged, this, [this](QDate first) {
        m_last->setDateRange(first, first.addDays(longestHoliday));
        m_last->setDate(first);
    });
    QPushButton* remove = button("removeHolidays", Tr::tr("Remove"), [this] { removeSelected(); });
    remove->setEnabled(false);
    connect(m_holidays, &FrameModel::modelReset, remove, [remove] { remove->setEnabled(false); });
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, remove,
            [this, remove] { remove->setEnabled(m_view->selectionModel()->hasSelection()); });
    setContent(panel(column(
        {label(Tr::tr("Holidays"), Tone::Title),
         paragraph(Tr::tr("Weekends are days off without being listed. Adding a date again replaces it."), Tone::Muted),
         row({m_first,
              label(Tr::tr("to")),
              m_last,
              {m_name, 1},
              m_working,
              primary(button("addHoliday", Tr::tr("Add"), [this] { add(); })),
              remove}),
         {m_view, 1}})));
}

void HolidayEditor::reload()
{
    const workspace::Dataset& dataset = *workbench().dataset();
    if (std::exchange(m_datasetId, dataset.id) != dataset.id) {
        const tables::Profile events = dataset.table("events") ? dataset.table("events")->profile() : tables::Profile();
        m_first->setDate(events.rowsByDay.empty() ? QDate::currentDate()
                                                  : toQDate(validation::findDateRange(events.rowsByDay).last));
    }
    m_reader.run([dataset](const Progress&) { return browse::holidaysOf(dataset); },
                 [this](tables::Frame holidays) {
                     m_holidays->setFrame(std::move(holidays));
                     showContent();
                 });
}

void HolidayEditor::add()
{
    std::vector<browse::Holiday> added;
    for (QDate date = m_first->date(); date <= m_last->date(); date = date.addDays(1))
        added.push_back({toDay(date), m_name->text(), m_working->isChecked()});
    save(added, {});
}

void HolidayEditor::removeSelected()
{
    std::vector<Day> removed;
    for (const QModelIndex& index : m_view->selectionModel()->selectedRows())
        removed.push_back(dayOf((*m_holidays->frame().values<tables::Times>("date"))[index.row()]));
    save({}, removed);
}

void HolidayEditor::save(const std::vector<browse::Holiday>& added, const std::vector<Day>& removed)
{
    workbench().edit([=, name = workbench().dataset()->name](const workspace::Workspace& workspace) {
        changeHolidays(workspace, name, added, removed);
    });
}

} // namespace lifelens::data
