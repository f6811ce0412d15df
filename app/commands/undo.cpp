#include "app/commands/commands.h"
#include "core/text.h"
#include "core/workspace/datasets.h"

namespace lifelens::app {

void addUndo(CLI::App& program, Console& console)
{
    const Command<TableArguments> command(
        program, "undo", Tr::tr("Take back a table's last import or append."), [&](TableArguments& given) {
            const workspace::Workspace workspace(given.workspace);
            undoImport(workspace, given.dataset, given.kind);
            const std::int64_t rows = loadDataset(workspace, given.dataset).requireTable(given.kind).rows();
            console.showResult(Tr::tr("Undone. Rows now in the table: %1.").arg(countText(rows)),
                               {{"rows", static_cast<qint64>(rows)}});
        });
    command.workspace(command->workspace);
    command.dataset(command->dataset)->required();
    command.kind(command->kind)->required();
}

void addPrune(CLI::App& program, Console& console)
{
    const Command<TableArguments> command(
        program, "prune", Tr::tr("Delete a table's earlier versions, which undo would bring back."),
        [&](TableArguments& given) {
            pruneVersions(workspace::Workspace(given.workspace), given.dataset, given.kind);
            console.showResult(
                Tr::tr("The earlier versions are deleted, except those that a run or a saved report uses."), {});
        });
    command.workspace(command->workspace);
    command.dataset(command->dataset)->required();
    command.kind(command->kind)->required();
}

} // namespace lifelens::app
