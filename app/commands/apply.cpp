#include "app/commands/commands.h"
#include "core/cube/cube_store.h"
#include "core/experiments/model_transfer.h"
#include "core/text.h"

namespace lifelens::app {

void addApply(CLI::App& program, Console& console)
{
    struct Arguments {
        QString workspace;
        experiments::ApplyRequest request;
    };
    const Command<Arguments> command(
        program, "apply", Tr::tr("Score a dataset as it is now with a run's model, as a child run."),
        [&](Arguments& given) {
            given.request.showNote = [&](const QString& note) { console.showNote(note); };
            const workspace::Workspace workspace(given.workspace);
            const runs::Run run = applyRun(workspace, allModels(), given.request, console.progress());
            for (const auto report = run.getValidationReport();
                 const validation::ValidationEntry& entry : report.entries())
                console.showNote(entry.formatLine());
            cube::cacheAhead(workspace, run);
            console.showResult(Tr::tr("Made the run %1: %2.").arg(inQuotes(run.name), runs::headline(run)),
                               run.toJson());
        });
    command.workspace(command->workspace);
    command.option("run", command->request.run, Tr::tr("The run whose model scores."))->required();
    command.dataset(command->request.dataset)->required();
    command.option("--name", command->request.name, Tr::tr("The child run's name."))->type_name("RUN");
}

} // namespace lifelens::app
