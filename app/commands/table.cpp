#include "app/commands/commands.h"
#include "core/tables/export.h"
#include "core/tables/kinds.h"
#include "core/text.h"
#include "core/workspace/datasets.h"

namespace lifelens::app {

void addTable(CLI::App& program, Console& console)
{
    struct Arguments : TableArguments {
        bool rejected = false;
    };
    const Command<Arguments> command(
        program, "table", Tr::tr("Write a table out, with its columns under their role names."), [&](Arguments& given) {
            console.writesTo(given.out);
            const workspace::Workspace workspace(given.workspace);
            const workspace::Dataset dataset = loadDataset(workspace, given.dataset);
            const tables::Table& kept = dataset.requireTable(tables::kindNamed(given.kind).name);
            const tables::Table& table = given.rejected ? dataset.versions.at(given.kind).rejects : kept;
            exportTable(table, given.out, console.progress().stage(0, 1, Tr::tr("Writing rows")));
            console.showResult(Tr::tr("Rows written: %1.").arg(countText(table.rows())),
                               {{"rows", static_cast<qint64>(table.rows())}, {"out", given.out}});
        });
    command.workspace(command->workspace);
    command.dataset(command->dataset)->required();
    command.kind(command->kind)->required();
    command.out(command->out)->required();
    command.flag("--rejected", command->rejected, Tr::tr("Write the rows that its last import rejected instead."));
}

} // namespace lifelens::app
