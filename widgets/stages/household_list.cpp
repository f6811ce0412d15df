#include "widgets/stages/household_list.h"

#include "core/tables/frame_builder.h"
#include "core/text.h"

#include <QHeaderView>

namespace lifelens::stages {

using namespace shell;

HouseholdList::HouseholdList(const Background::OnError& onError, std::function<void(const QString&)> onChosen)
    : m_onChosen(std::move(onChosen)), m_view(tableView("households", Tr::tr("Households"), m_found)), m_finder(onError)
{
    setProperty("role", "card");
    m_search->setObjectName("householdSearch");
    m_search->setPlaceholderText(Tr::tr("Search all households by id"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setClearButtonEnabled(true);
    m_list->setObjectName("shortlist");
    m_list->setAccessibleName(Tr::tr("Which households"));
    // In the order of Shortlist.
    m_list->addItems({Tr::tr("Known"), Tr::tr("Several children"), Tr::tr("Lately corrected"), Tr::tr("Uncertain"),
                      Tr::tr("All households")});
    m_found->describe("user_id", Tr::tr("Id"));
    m_found->describe("stage", Tr::tr("Stage"), Tr::tr("In the run's last month."));
    m_found->describe("chance", Tr::tr("Chance"), {}, [](double share) { return percentText(share, 0); });
    m_found->describe("source", Tr::tr("Source"), Tr::tr("Whether a declared birthday or the model gives the stage."));
    m_view->setSelectionMode(QAbstractItemView::SingleSelection);
    m_view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_view->horizontalHeader()->setStretchLastSection(false);
    setLayout(column({m_search, m_list, {m_view, 1}, m_count}, 6));
    layout()->setContentsMargins(8, 8, 8, 6);

    connect(m_search, &QLineEdit::textChanged, this, &HouseholdList::find);
    connect(m_list, &QComboBox::currentIndexChanged, this, &HouseholdList::find);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& index) {
        if (index.isValid())
            m_onChosen(m_found->frame().columns.front().text(index.row()));
    });
}

void HouseholdList::setResults(std::shared_ptr<const Results> results)
{
    m_results = std::move(results);
    m_found->setFrame({});
    find();
}

void HouseholdList::search(const QString& id)
{
    m_search->setText(id);
}

void HouseholdList::focusSearch()
{
    m_search->setFocus();
    m_search->selectAll();
}

void HouseholdList::find()
{
    constexpr std::size_t mostListed = 1000;
    const QString text = m_search->text().trimmed();
    m_list->setEnabled(text.isEmpty());
    if (!m_results)
        return;
    const Shortlist list = text.isEmpty() ? static_cast<Shortlist>(m_list->currentIndex()) : Shortlist::Everyone;
    m_finder.run(
        [results = m_results, list, text](const Progress&) { return findHouseholds(*results, list, text, mostListed); },
        [this](const Found& found) { showFound(found); });
}

void HouseholdList::showFound(const Found& found)
{
    using enum tables::ValueType;
    tables::FrameBuilder rows({{"user_id", Id}, {"stage", Label}, {"chance", Number}, {"source", Label}});
    for (const Stored& household : found.households)
        rows.addRow(household.id, m_results->nameOf(household.stage),
                    household.stage == noStage ? tables::noNumber : household.probability,
                    household.stage == noStage ? QString() : formatSource(household.source));
    m_view->selectionModel()->clear();
    m_found->setFrame(rows.finish());
    m_view->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_view->setColumnWidth(1, 100);
    m_view->setColumnWidth(2, 62);
    m_view->setColumnWidth(3, 72);
    m_count->setText(
        found.total > std::ssize(found.households)
            ? Tr::tr("The first %1 of %2").arg(countText(std::ssize(found.households)), countText(found.total))
            : Tr::tr("Households: %1").arg(countText(found.total)));
    if (found.households.empty())
        m_onChosen({});
    else
        m_view->selectRow(0);
}

} // namespace lifelens::stages
