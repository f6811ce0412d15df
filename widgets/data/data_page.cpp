#include "widgets/data/data_page.h"

#include "core/tables/export.h"
#include "core/text.h"
#include "core/workspace/import.h"
#include "widgets/data/holiday_editor.h"
#include "widgets/data/overview_pane.h"
#include "widgets/data/table_pane.h"
#include "widgets/data/taxonomy_editor.h"
#include "widgets/shell/prompts.h"

#include <QMenu>

namespace lifelens::data {

using namespace shell;

namespace {

/// The list starts with these panes and a heading, and goes on with the tables.
constexpr int fixedPanes = 3;

} // namespace

DataPage::DataPage(Workbench& workbench) : Page(workbench), m_table(new TablePane(workbench))
{
    m_list->setObjectName("parts");
    m_list->setProperty("role", "navigation");
    m_list->setAccessibleName(Tr::tr("Parts of the dataset"));
    m_list->setFixedWidth(184);
    m_list->ensurePolished();
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->addItems({Tr::tr("Overview"), Tr::tr("Categories and needs"), Tr::tr("Holidays"), Tr::tr("Tables")});
    m_list->item(fixedPanes)->setFlags(Qt::NoItemFlags);
    m_list->setCurrentRow(0);
    connect(m_list, &QListWidget::currentRowChanged, this, &DataPage::showCurrent);

    addDatasetActions();
    auto* overview = new OverviewPane(workbench, actions(), [this] { m_list->setCurrentRow(1); });
    for (Page* pane :
         std::initializer_list<Page*>{overview, new TaxonomyEditor(workbench), new HolidayEditor(workbench), m_table})
        m_panes->addWidget(pane);
    setContent(panel(row({m_list, {m_panes, 1}}, 12), {8, 10, 12, 10}));
}

void DataPage::addDatasetActions()
{
    auto* templates = new QMenu(Tr::tr("Save a template"), this);
    templates->setToolTipsVisible(true);
    for (const tables::Kind& kind : tables::allKinds()) {
        const QString name = toQString(kind.name);
        shell::addAction(templates, "template", name, [this, name, &kind] {
            askSavePath(this, Tr::tr("Save a template"), name, tableSuffixes(), [this, &kind](const QString& path) {
                workbench().edit(
                    [&kind, path](const workspace::Workspace&) { exportFrame(workspace::templateOf(kind), path); },
                    [this, path] { emit workbench().said(Tr::tr("Saved %1.").arg(path)); });
            });
        })->setToolTip(kind.help);
    }
    addAction(templates->menuAction());
    shell::addAction(
        this, "renameDataset", Tr::tr("Rename the dataset…"), [this] { renameDataset(); }, Qt::Key_F2)
        ->setIconText(Tr::tr("Rename…"));
    shell::addAction(this, "deleteDataset", Tr::tr("Delete the dataset…"), [this] {
        deleteDataset();
    })->setIconText(Tr::tr("Delete…"));
}

void DataPage::reload()
{
    {
        const QSignalBlocker quiet(m_list);
        const QVariant shown = m_list->currentItem()->data(Qt::UserRole);
        int current = m_list->currentRow() < fixedPanes ? m_list->currentRow() : 0;
        while (m_list->count() > fixedPanes + 1)
            delete m_list->takeItem(fixedPanes + 1);
        for (const tables::Kind& kind : tables::allKinds()) {
            const tables::Table* table = workbench().dataset()->table(kind.name);
            if (!table)
                continue;
            auto* item =
                new QListWidgetItem(Tr::tr("%1 (%2)").arg(toQString(kind.name), countText(table->rows())), m_list);
            item->setData(Qt::UserRole, toQString(kind.name));
            current = item->data(Qt::UserRole) == shown ? m_list->row(item) : current;
        }
        m_list->setCurrentRow(current);
    }
    showCurrent();
    showContent();
}

void DataPage::showCurrent()
{
    if (m_list->currentRow() > fixedPanes)
        m_table->setKind(m_list->currentItem()->data(Qt::UserRole).toString().toStdString());
    m_panes->setCurrentIndex(std::min(m_list->currentRow(), fixedPanes));
}

void DataPage::renameDataset()
{
    const QString old = workbench().dataset()->name;
    askText(this, Tr::tr("Rename the dataset"), Tr::tr("Its runs and saved views follow it. New name:"), old,
            [this, old](const QString& name) {
                workbench().edit(
                    [=](const workspace::Workspace& workspace) { workspace::renameDataset(workspace, old, name); },
                    [this, name] { workbench().chooseDataset(name.trimmed()); });
            });
}

void DataPage::deleteDataset()
{
    const QString name = workbench().dataset()->name;
    QStringList runs;
    std::ranges::transform(workbench().runs(), std::back_inserter(runs), &runs::Run::name);
    confirm(this, Tr::tr("Delete the dataset %1, with all its tables and saved views?").arg(inQuotes(name)),
            runs.isEmpty()
                ? Tr::tr("No run depends on it. This cannot be undone.")
                : Tr::tr("These runs depend on it, and go with it: %1. This cannot be undone.").arg(runs.join(", ")),
            Tr::tr("Delete"), [this, name] { deleteAfterDecisionCheck(name); });
}

void DataPage::deleteAfterDecisionCheck(const QString& name)
{
    const auto deleteWithDecisions = [this, name] {
        workbench().edit([name](const workspace::Workspace& workspace) {
            workspace::deleteDataset(workspace, name, workspace::WithDecisions::Yes);
        });
    };
    const auto decisionCount = std::make_shared<std::int64_t>();
    workbench().edit(
        [name, decisionCount](const workspace::Workspace& workspace) {
            *decisionCount = countDecisions(workspace, name);
            if (*decisionCount == 0)
                workspace::deleteDataset(workspace, name);
        },
        [=, this] {
            if (*decisionCount > 0)
                confirm(this, Tr::tr("Delete the review decisions of %1 too?").arg(inQuotes(name)),
                        Tr::tr("No import can restore them (log entries: %1). To keep a copy, cancel, and export the "
                               "log of decisions from the menu of the Places page.")
                            .arg(countText(*decisionCount)),
                        Tr::tr("Delete the decisions"), deleteWithDecisions);
        });
}

} // namespace lifelens::data
