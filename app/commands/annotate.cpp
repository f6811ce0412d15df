#include "app/commands/commands.h"
#include "core/experiments/run_records.h"

namespace lifelens::app {

void addAnnotate(CLI::App& program, Console& console)
{
    struct Arguments {
        QString workspace;
        QString run;
        QString note;
    };
    const Command<Arguments> command(program, "annotate", Tr::tr("Give a run a note."), [&](Arguments& given) {
        experiments::annotateRun(workspace::Workspace(given.workspace), given.run, given.note);
        console.showResult(Tr::tr("Noted."), {{"run", given.run}});
    });
    command.workspace(command->workspace);
    command.option("run", command->run, Tr::tr("The run's name."))->required();
    command.option("note", command->note, Tr::tr("In place of the one that it has; none removes that."));
}

} // namespace lifelens::app
