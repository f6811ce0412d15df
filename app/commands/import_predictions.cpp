#include "app/commands/commands.h"
#include "core/cube/cube_store.h"
#include "core/experiments/foreign_predictions.h"
#include "core/text.h"

namespace lifelens::app {

void addImportPredictions(CLI::App& program, Console& console)
{
    struct Arguments {
        QString workspace;
        experiments::ForeignRequest request;
    };
    const Command<Arguments> command(
        program, "import-predictions", Tr::tr("Make a run of predictions from a cluster, or from your own model."),
        [&](Arguments& given) {
            given.request.showNote = [&](const QString& note) { console.showNote(note); };
            const workspace::Workspace workspace(given.workspace);
            const runs::Run run = importPredictions(workspace, given.request, console.progress());
            cube::cacheAhead(workspace, run);
            console.showResult(Tr::tr("Made the run %1: %2.").arg(inQuotes(run.name), runs::headline(run)),
                               run.toJson());
        });
    command.workspace(command->workspace);
    command
        .option("files", command->request.paths,
                Tr::tr("What `score` wrote, or files with the keys and the p_ columns that `predict` writes."))
        ->required();
    command
        .option("--like", command->request.like,
                Tr::tr("The run whose model made them, or whose rows and split they are matched to."))
        ->type_name("RUN")
        ->required();
    command.option("--name", command->request.name, Tr::tr("The new run's name."))->type_name("RUN");
    command.option("--encoding", command->request.options.encoding, Tr::tr("UTF-8 by default."));
    command.option("--time-zone", command->request.options.timeZone,
                   Tr::tr("For instants in UTC; the dataset's by default."));
}

} // namespace lifelens::app
