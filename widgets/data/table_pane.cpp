#include "widgets/data/table_pane.h"

#include "core/browse/table_charts.h"
#include "core/tables/kinds.h"
#include "core/text.h"
#include "widgets/shell/prompts.h"
#include "widgets/shell/reporting.h"

namespace lifelens::data {

using namespace shell;

namespace {

constexpr int rejectsTab = 2;

} // namespace

TablePane::TablePane(Workbench& workbench) : Page(workbench)
{
    m_undo = button("undo", Tr::tr("Undo the last change…"), [this] { undo(); });
    m_prune = button("prune", Tr::tr("Delete earlier versions…"), [this] { confirmPrune(); });
    m_tabs->setObjectName("tableTabs");
    m_tabs->addTab(panel(column({{m_days, 1}, {row({{m_hours, 1}, {m_missing, 1}}), 1}}), {0, 8, 0, 0}),
                   Tr::tr("Coverage"));
    m_tabs->addTab(m_rows, Tr::tr("Rows"));
    m_tabs->addTab(m_rejects, {});
    amendRecipes(this, [this](reports::Recipe& recipe) { recipe.choices["table"] = toQString(m_kind); });
    const auto add = [this] { emit this->workbench().importWanted({}, toQString(m_kind)); };
    setContent(panel(column({row({m_title, Stretch(), button("addRows", Tr::tr("Add a file…"), add),
                                  button("exportTable", Tr::tr("Export…"), [this] { exportRows(); }), m_undo, m_prune,
                                  button("deleteTable", Tr::tr("Delete…"), [this] { remove(); })}),
                             m_origin,
                             {m_tabs, 1}},
                            4)));
}

void TablePane::setKind(const std::string& kind)
{
    m_kind = kind;
    reload();
}

void TablePane::reload()
{
    const auto& versions = workbench().dataset()->versions;
    if (!versions.contains(m_kind))
        return;
    const workspace::Version& version = versions.at(m_kind);
    m_undo->setEnabled(version.canUndo);
    m_prune->setVisible(version.canUndo);
    if (std::exchange(m_shown, {workbench().path(), version.id}) == std::pair(workbench().path(), version.id))
        return;
    m_title->setText(toQString(m_kind));
    m_origin->setText(Tr::tr("%1. Last changed on %2: %3")
                          .arg(tables::kindNamed(m_kind).help,
                               version.createdAt.toLocalTime().toString("yyyy-MM-dd HH:mm"), version.source));

    const tables::Profile profile = version.table.profile();
    m_days->setChart(browse::rowsPerDay(profile));
    m_days->setVisible(!profile.rowsByDay.empty());
    m_hours->setChart(browse::rowsPerHour(profile));
    m_hours->setVisible(!profile.rowsByDay.empty());
    m_missing->setChart(browse::missingValues(version.table));
    m_rows->setTable(version.table);
    m_rejects->setTable(version.rejects);
    m_tabs->setTabText(rejectsTab, Tr::tr("Rejected (%1)").arg(countText(version.rejects.rows())));
    m_tabs->setTabVisible(rejectsTab, version.rejects.rows() > 0);
    showContent();
}

void TablePane::exportRows()
{
    QStringList arguments{"table", "--data=" + workbench().dataset()->name, "--as=" + toQString(m_kind)};
    if (m_tabs->currentIndex() == rejectsTab)
        arguments += "--rejected";
    askSavePath(this, Tr::tr("Export the table"), toQString(m_kind), tableSuffixes(),
                [this, arguments](const QString& path) {
                    workbench().jobs().start(
                        {Tr::tr("Exporting"), arguments + QStringList{"--out=" + path, "--", workbench().path()}});
                });
}

void TablePane::undo()
{
    const workspace::Dataset& dataset = *workbench().dataset();
    confirm(this, Tr::tr("Take %1 back to how it was before its last change?").arg(toQString(m_kind)),
            Tr::tr("That change was: %1").arg(dataset.versions.at(m_kind).source), Tr::tr("Undo"),
            [this, name = dataset.name, kind = m_kind] {
                workbench().edit([=](const workspace::Workspace& workspace) { undoImport(workspace, name, kind); });
            });
}

void TablePane::confirmPrune()
{
    confirm(this, Tr::tr("Delete the earlier versions of %1?").arg(toQString(m_kind)),
            Tr::tr("This frees their disk space, and its changes can no longer be undone. Runs and saved reports keep "
                   "the versions that they use."),
            Tr::tr("Delete"), [this, name = workbench().dataset()->name, kind = m_kind] {
                workbench().edit([=](const workspace::Workspace& workspace) { pruneVersions(workspace, name, kind); });
            });
}

void TablePane::remove()
{
    QStringList runs;
    for (const runs::Run& run : workbench().runs()) {
        if (run.inputs.contains(toQString(m_kind)))
            runs += run.name;
    }
    confirm(this, Tr::tr("Delete the table %1?").arg(toQString(m_kind)),
            runs.isEmpty()
                ? Tr::tr("No run depends on it. This cannot be undone.")
                : Tr::tr("These runs depend on it, and keep its rows on disk until they are deleted too: %1.")
                      .arg(runs.join(", ")),
            Tr::tr("Delete"), [this, name = workbench().dataset()->name, kind = m_kind] {
                workbench().edit([=](const workspace::Workspace& workspace) { deleteTable(workspace, name, kind); });
            });
}

} // namespace lifelens::data
