#include "app/commands/commands.h"
#include "core/experiments/model_transfer.h"
#include "core/text.h"

namespace lifelens::app {

void addFeatures(CLI::App& program, Console& console)
{
    struct Arguments : TableArguments {
        QString run;
    };
    const Command<Arguments> command(
        program, "features", Tr::tr("Write the features that a run's model sees."), [&](Arguments& given) {
            console.writesTo(given.out);
            const std::int64_t rows =
                experiments::exportFeatures(workspace::Workspace(given.workspace), allModels(), given.run,
                                            given.dataset, given.out, console.progress());
            console.showResult(Tr::tr("Rows of features written: %1.").arg(countText(rows)),
                               {{"rows", static_cast<qint64>(rows)}});
        });
    command.workspace(command->workspace);
    command.option("run", command->run, Tr::tr("The run's name."))->required();
    command.out(command->out)->required();
    command.dataset(command->dataset)
        ->description(help(Tr::tr("Another dataset; by default, the tables that the run read.")));
}

} // namespace lifelens::app
