#include "app/commands/commands.h"
#include "core/tables/export.h"
#include "core/workspace/import.h"

namespace lifelens::app {

void addTemplate(CLI::App& program, Console& console)
{
    const Command<TableArguments> command(
        program, "template", Tr::tr("Write an empty table of a kind, to fill in."), [&](TableArguments& given) {
            console.writesTo(given.out);
            exportFrame(workspace::templateOf(tables::kindNamed(given.kind)), given.out);
            console.showResult(Tr::tr("Wrote the template."), {{"out", given.out}});
        });
    command.kind(command->kind)->required();
    command.out(command->out)->required();
}

} // namespace lifelens::app
