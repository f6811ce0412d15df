#include "core/experiments/sweep.h"

#include "app/commands/compare.h"
#include "core/text.h"

namespace lifelens::app {
namespace {

struct SweepArguments {
    QString workspace;
    QString model;
    QString name;
    QStringList assignments;
    experiments::SweepRequest request;
    ComparisonOutput output{.onCommonRows = true};
};

void trainAndCompare(Console& console, SweepArguments& given)
{
    console.writesTo(given.output.out);
    const workspace::Workspace workspace(given.workspace);
    given.request.showNote = [&](const QString& note) { console.showNote(note); };
    const std::vector<runs::Run> runs =
        runSweep(workspace, allModels(), given.request, console.progress().stage(0, 0.97));
    if (runs.front().metrics.contains("test_rows"))
        showComparison(console, workspace, runs, given.output, console.progress().stage(0.97, 1));
    else
        console.showResult(Tr::tr("Runs trained: %1. They have no test rows to compare them on.").arg(runs.size()), {});
}

void addSweepOptions(const Command<SweepArguments>& command)
{
    command.workspace(command->workspace);
    command.option("study", command->request.study, Tr::tr("needs, stages or places."))->required();
    command.dataset(command->request.dataset)->required();
    command.option("--seeds", command->request.seeds, Tr::tr("Such as 0,1,2; each variant counts as their mean."))
        ->delimiter(',')
        ->allow_extra_args(false);
    command.out(command->output.out)->description(help(Tr::tr("Also write every figure, by slice too, as a table.")));
}

} // namespace

void addSweep(CLI::App& program, Console& console)
{
    const Command<SweepArguments> command(
        program, "sweep", Tr::tr("Train a model with each combination of some settings and seeds, and compare."),
        [&](SweepArguments& given) {
            given.request.variants = experiments::sweepOf(
                runs::modelNamed(allModels(), given.request.study, given.model), given.name, given.assignments);
            trainAndCompare(console, given);
        });
    addSweepOptions(command);
    command.option("--model", command->model, Tr::tr("The study's first by default."))->type_name("MODEL");
    command.option("--name", command->name, Tr::tr("What the runs' names start with."));
    command.option("--set", command->assignments, Tr::tr("A setting, with the values to try."))
        ->type_name("KEY=VALUE,VALUE");
}

void addLineup(CLI::App& program, Console& console)
{
    const Command<SweepArguments> command(
        program, "lineup", Tr::tr("Train every model and ablation of a study, and lay the results out as a table."),
        [&](SweepArguments& given) {
            given.request.variants = experiments::lineupOf(allModels(), given.request.study, given.assignments);
            trainAndCompare(console, given);
        });
    addSweepOptions(command);
    command.option("--set", command->assignments, Tr::tr("A setting of the study, for every model."))
        ->type_name("KEY=VALUE");
}

} // namespace lifelens::app
