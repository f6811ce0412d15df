#include "app/commands/commands.h"
#include "core/experiments/run_records.h"
#include "core/text.h"
#include "core/workspace/datasets.h"

namespace lifelens::app {

void addRename(CLI::App& program, Console& console)
{
    struct Arguments : TableArguments {
        QString run;
        QString name;
    };
    const Command<Arguments> command(
        program, "rename", Tr::tr("Rename a run, or a dataset, whose runs follow it."), [&](Arguments& given) {
            const workspace::Workspace workspace(given.workspace);
            if (!given.run.isEmpty()) {
                experiments::renameRun(workspace, given.run, given.name);
                return console.showResult(Tr::tr("Renamed."), {{"run", given.name.trimmed()}});
            }
            if (given.dataset.isEmpty())
                refuse(Tr::tr("Say what to rename, with --data or --run."));
            renameDataset(workspace, given.dataset, given.name);
            const QStringList runs = dependentRuns(workspace, given.name);
            console.showResult(runs.isEmpty() ? Tr::tr("Renamed.")
                                              : Tr::tr("Renamed. These runs follow it: %1.").arg(runs.join(", ")),
                               {{"dataset", given.name.trimmed()}, {"runs", QJsonArray::fromStringList(runs)}});
        });
    command.workspace(command->workspace);
    command.option("--run", command->run, Tr::tr("The run to rename."))->excludes(command.dataset(command->dataset));
    command.option("--to", command->name, Tr::tr("The new name."))->required();
}

} // namespace lifelens::app
