#include "app/commands/commands.h"
#include "core/runs/run.h"
#include "core/text.h"

namespace lifelens::app {
namespace {

struct DeleteArguments : TableArguments {
    QString run;
    bool withRuns = false;
    bool withDecisions = false;
};

void runDelete(Console& console, const DeleteArguments& given)
{
    const workspace::Workspace workspace(given.workspace);
    const QStringList runs = dependentRuns(workspace, given.dataset, given.kind);
    QString outcome = Tr::tr("Deleted.");
    if (!given.run.isEmpty()) {
        runs::deleteRun(workspace, given.run);
    } else if (given.dataset.isEmpty()) {
        refuse(Tr::tr("Say what to delete, with --data or --run."));
    } else if (!given.kind.empty()) {
        deleteTable(workspace, given.dataset, given.kind);
        if (!runs.isEmpty())
            outcome = Tr::tr("Deleted. Its rows stay on disk for these runs, until they are deleted too: %1.")
                          .arg(runs.join(", "));
    } else if (runs.isEmpty() || given.withRuns) {
        deleteDataset(workspace, given.dataset,
                      given.withDecisions ? workspace::WithDecisions::Yes : workspace::WithDecisions::No);
    } else {
        refuse(Tr::tr("These runs depend on %1: %2; add --with-runs to delete them too.")
                   .arg(inQuotes(given.dataset), runs.join(", ")));
    }
    console.showResult(outcome, {{"runs", QJsonArray::fromStringList(runs)}});
}

} // namespace

void addDelete(CLI::App& program, Console& console)
{
    const Command<DeleteArguments> command(program, "delete", Tr::tr("Delete a dataset, one of its tables, or a run."),
                                           [&](const DeleteArguments& given) { runDelete(console, given); });
    command.workspace(command->workspace);
    CLI::Option* dataset = command.dataset(command->dataset);
    // An empty kind, as from an unset variable, must not mean the whole dataset.
    CLI::Option* kind = command.kind(command->kind)->needs(dataset)->check([](const std::string& name) {
        return name.empty() ? help(Tr::tr("it is empty")) : "";
    });
    command.flag("--with-runs", command->withRuns, Tr::tr("Also delete the dataset's runs."))
        ->needs(dataset)
        ->excludes(kind);
    command.flag("--with-decisions", command->withDecisions, Tr::tr("Also delete the dataset's review decisions."))
        ->needs(dataset)
        ->excludes(kind);
    command.option("--run", command->run, Tr::tr("The run to delete."))->excludes(dataset);
}

} // namespace lifelens::app
