#include "widgets/shell/facet_picker.h"

#include "core/runs/study.h"
#include "widgets/shell/controls.h"

#include <QDateEdit>
#include <QFormLayout>
#include <QLineEdit>
#include <QListView>
#include <QSortFilterProxyModel>
#include <QStandardItemModel>

namespace lifelens::shell {

using namespace cube;

std::vector<std::string> pickableFacets(const Cube& cube)
{
    std::vector<std::string> facets{dateFacet, weekdayFacet};
    if (cube.hasHours)
        facets.emplace_back(hourFacet);
    for (const Dimension& dimension : std::span(cube.dimensions).subspan(Cube::area)) {
        if (dimension.labels.size() > 1 && dimension.name != runs::partColumn)
            facets.push_back(dimension.name);
    }
    return facets;
}

FacetPicker::FacetPicker(QWidget* parent, FilterState& state, const Cube& cube, const std::string& facet)
    : QFrame(parent, Qt::Popup), m_state(state), m_facet(facet)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setFrameShape(QFrame::StyledPanel);
    setLayout(column({label(facetTitle(facet), Tone::Heading), facet == dateFacet ? dateEditors(cube) : checkList(cube),
                      row({Stretch(), button("done", Tr::tr("Done"), [this] { close(); })})}));
    layout()->setContentsMargins(10, 10, 10, 10);
    if (auto* search = findChild<QLineEdit*>("search"))
        search->setFocus();
}

QLayout* FacetPicker::dateEditors(const Cube& cube)
{
    const DateRange range = m_state.filter().dates.value_or(DateRange{cube.days.front(), cube.days.back()});
    auto* first = new QDateEdit(toQDate(range.first));
    auto* last = new QDateEdit(toQDate(range.last));
    for (QDateEdit* editor : {first, last}) {
        editor->setDisplayFormat("yyyy-MM-dd");
        editor->setCalendarPopup(true);
        editor->setKeyboardTracking(false);
        connect(editor, &QDateEdit::dateChanged, this, [this, first, last] {
            Filter filter = m_state.filter();
            const auto [from, to] = std::minmax({toDay(first->date()), toDay(last->date())});
            filter.dates = {from, to};
            change(filter);
        });
    }
    auto* form = new QFormLayout;
    form->addRow(Tr::tr("From"), first);
    form->addRow(Tr::tr("To"), last);
    return form;
}

QLayout* FacetPicker::checkList(const Cube& cube)
{
    const Dimension* dimension = m_facet == hourFacet ? nullptr : cube.find(m_facet);
    const std::vector<std::string> labels = dimension ? dimension->labels : std::vector<std::string>();
    const auto numbers = m_facet == hourFacet ? &Filter::hours : &Filter::weekdays;
    const int count = dimension ? static_cast<int>(labels.size()) : m_facet == hourFacet ? hoursPerDay : daysPerWeek;
    const Filter& now = m_state.filter();

    auto* items = new QStandardItemModel(this);
    for (int index = 0; index < count; ++index) {
        auto* item = new QStandardItem(dimension              ? labelText(m_facet, labels[index])
                                       : m_facet == hourFacet ? QString("%1:00–%1:59").arg(index, 2, 10, QChar(u'0'))
                                                              : weekdayName(index));
        const bool isChosen = dimension ? now.labels.contains(m_facet) && now.keepsLabel(m_facet, labels[index])
                                        : (now.*numbers).contains(index);
        item->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable);
        item->setCheckState(isChosen ? Qt::Checked : Qt::Unchecked);
        items->appendRow(item);
    }
    auto* found = new QSortFilterProxyModel(this);
    found->setSourceModel(items);
    found->setFilterCaseSensitivity(Qt::CaseInsensitive);
    auto* list = new QListView;
    list->setModel(found);
    list->setUniformItemSizes(true);
    list->setFixedSize(240, std::min(count, 14) * list->sizeHintForRow(0) + 6);

    // The whole row toggles, and not its box alone.
    const auto toggle = [=, this](const QModelIndex& shown) {
        QStandardItem* toggled = items->itemFromIndex(found->mapToSource(shown));
        toggled->setCheckState(toggled->checkState() == Qt::Checked ? Qt::Unchecked : Qt::Checked);
        Filter filter = m_state.filter();
        filter.lift(m_facet);
        for (int index = 0; index < count; ++index) {
            if (items->item(index)->checkState() != Qt::Checked)
                continue;
            if (labels.empty())
                (filter.*numbers).insert(index);
            else
                filter.labels[m_facet].insert(labels[index]);
        }
        change(filter);
    };
    connect(list, &QListView::clicked, this, toggle);
    shell::addAction(
        list, "toggle", {}, [=] { toggle(list->currentIndex()); }, Qt::Key_Space)
        ->setShortcutContext(Qt::WidgetShortcut);

    QBoxLayout* layout = column({list});
    if (count > hoursPerDay) {
        auto* search = new QLineEdit;
        search->setObjectName("search");
        search->setPlaceholderText(Tr::tr("Search"));
        search->setAccessibleName(search->placeholderText());
        connect(search, &QLineEdit::textChanged, found, &QSortFilterProxyModel::setFilterFixedString);
        layout->insertWidget(0, search);
    }
    return layout;
}

void FacetPicker::change(const Filter& filter)
{
    m_state.setFilter(filter, std::exchange(m_step, Step::Continued));
}

} // namespace lifelens::shell
