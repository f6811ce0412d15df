#include "widgets/data/taxonomy_editor.h"

#include "core/needs/taxonomy.h"
#include "core/text.h"

#include <QHeaderView>
#include <QLineEdit>

namespace lifelens::data {

using namespace shell;

TaxonomyEditor::TaxonomyEditor(Workbench& workbench)
    : Page(workbench), m_view(tableView("categories", Tr::tr("Categories and needs"), m_found)), m_reader(errorNotice())
{
    m_categories->describe("category", Tr::tr("Category"));
    m_categories->describe("purchases", Tr::tr("Purchases"), {},
                           [](double count) { return countText(std::llround(count)); });
    m_categories->describe("need", Tr::tr("Need"));
    m_categories->describe("way", Tr::tr("Way"));
    m_categories->describe("suggests", Tr::tr("Suggested need"), Tr::tr("From keywords in the category's name."));
    m_found->setSourceModel(m_categories);
    m_found->setSortRole(FrameModel::sortRole);
    m_found->setFilterKeyColumn(-1);
    m_found->setFilterCaseSensitivity(Qt::CaseInsensitive);
    m_view->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_view->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    m_view->horizontalHeader()->setSortIndicatorClearable(true);
    m_view->setSortingEnabled(true);
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, &TaxonomyEditor::showSelection);

    auto* search = new QLineEdit;
    search->setObjectName("search");
    search->setPlaceholderText(Tr::tr("Find"));
    search->setAccessibleName(search->placeholderText());
    search->setClearButtonEnabled(true);
    connect(search, &QLineEdit::textChanged, this, [this](const QString& text) {
        m_found->setFilterFixedString(text);
        showSelection();
    });
    m_need->setObjectName("need");
    m_need->setAccessibleName(Tr::tr("Need"));
    m_way->setAccessibleName(Tr::tr("Way"));
    m_need->setEditable(true);
    m_need->setMinimumWidth(200);
    m_need->setToolTip(Tr::tr("Pick a need, or type a new one."));
    m_way->addItem(Tr::tr("its usual way"));
    m_way->addItem(Tr::tr("by delivery"), toQString(wayName(needs::Way::Delivery)));
    m_way->addItem(Tr::tr("in store"), toQString(wayName(needs::Way::InStore)));
    m_assign = primary(button("assign", {}, [this] {
        if (!m_need->currentText().trimmed().isEmpty())
            assignSelected(m_need->currentText());
    }));
    m_unassign = button("unassign", Tr::tr("No need"), [this] { assignSelected({}); });
    m_accept = button("acceptSuggestions", {}, [this] { save(suggested()); });
    m_undo = button("undo", Tr::tr("Undo"), [this] {
        this->workbench().edit([name = this->workbench().dataset()->name](const workspace::Workspace& workspace) {
            undoImport(workspace, name, "taxonomy");
        });
    });
    setContent(panel(column({row({label(Tr::tr("Categories and needs"), Tone::Title), Stretch(), m_accept, m_undo}),
                             m_summary,
                             row({{search, 1}, m_need, m_way, m_assign, m_unassign}),
                             {m_view, 1}})));
}

void TaxonomyEditor::reload()
{
    const workspace::Dataset& dataset = *workbench().dataset();
    m_undo->setEnabled(dataset.table("taxonomy") && dataset.versions.at("taxonomy").canUndo);
    m_reader.run([dataset](const Progress&) { return browse::categoryNeeds(dataset); },
                 [this](tables::Frame categories) { showCategories(std::move(categories)); });
}

void TaxonomyEditor::showCategories(tables::Frame categories)
{
    if (categories.rows() == 0)
        return showNotice(Tr::tr("No categories yet"),
                          Tr::tr("Once events have categories, each is given its need here."),
                          {importOffer(Tr::tr("Import events…"), "events")});
    const tables::Texts& needNames = *categories.values<tables::Texts>("need");
    const tables::Numbers& purchases = *categories.values<tables::Numbers>("purchases");
    const auto unmapped = std::ranges::count(needNames.codes, noCode);
    const double all = std::reduce(purchases.begin(), purchases.end());
    m_summary->setText(
        unmapped == 0
            ? Tr::tr("Every category has a need. Select rows to give them another.")
            : Tr::tr("Categories with no need: %1, with %2 of the purchases. They come first, the busiest on "
                     "top, and count only as history. Select rows to give them a need.")
                  .arg(countText(unmapped),
                       percentText(std::reduce(purchases.begin(), purchases.begin() + unmapped) / std::max(all, 1.0))));

    QStringList offered;
    std::ranges::transform(needNames.words, std::back_inserter(offered), toQString);
    offered.sort();
    std::ranges::transform(needs::defaultNeeds(), std::back_inserter(offered), &needs::DefaultNeed::name);
    offered.removeDuplicates();
    const QString typed = m_need->currentText();
    m_need->clear();
    m_need->addItems(offered);
    m_need->setCurrentText(typed.isEmpty() ? offered.front() : typed);

    m_view->clearSelection();
    m_categories->setFrame(std::move(categories));
    showSelection();
    showContent();
}

std::vector<std::size_t> TaxonomyEditor::selectedRows(bool orAll) const
{
    std::vector<std::size_t> rows;
    const auto add = [&](int first, int last) {
        for (int shown = first; shown <= last; ++shown)
            rows.push_back(m_found->mapToSource(m_found->index(shown, 0)).row());
    };
    for (const QItemSelectionRange& range : m_view->selectionModel()->selection()) {
        if (range.left() == 0)
            add(range.top(), range.bottom());
    }
    if (rows.empty() && orAll)
        add(0, m_found->rowCount() - 1);
    return rows;
}

std::vector<browse::Assignment> TaxonomyEditor::suggested() const
{
    std::vector<browse::Assignment> assignments;
    for (const std::size_t row : selectedRows(true)) {
        if (const QString need = m_categories->frame().find("suggests")->text(row); !need.isEmpty())
            assignments.push_back({m_categories->frame().find("category")->text(row), need});
    }
    return assignments;
}

void TaxonomyEditor::showSelection()
{
    const auto selected = std::ssize(selectedRows());
    const auto suggestions = std::ssize(suggested());
    m_assign->setText(selected == 0 ? Tr::tr("Assign") : Tr::tr("Assign to %1").arg(countText(selected)));
    m_assign->setEnabled(selected > 0);
    m_unassign->setEnabled(selected > 0);
    m_accept->setText(Tr::tr("Accept the suggestions (%1)").arg(countText(suggestions)));
    m_accept->setEnabled(suggestions > 0);
}

void TaxonomyEditor::assignSelected(const QString& need)
{
    std::vector<browse::Assignment> assignments;
    for (const std::size_t row : selectedRows())
        assignments.push_back(
            {m_categories->frame().find("category")->text(row), need, m_way->currentData().toString()});
    save(assignments);
}

void TaxonomyEditor::save(const std::vector<browse::Assignment>& assignments)
{
    workbench().edit([assignments, name = workbench().dataset()->name](const workspace::Workspace& workspace) {
        assignNeeds(workspace, name, assignments);
    });
}

} // namespace lifelens::data
