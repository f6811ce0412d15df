#include "app/commands/commands.h"
#include "core/cube/cube_store.h"
#include "core/runs/study.h"
#include "core/terms.h"
#include "core/text.h"

namespace lifelens::app {
namespace {

struct TrainArguments {
    QString workspace;
    QString study;
    QString model;
    QString like;
    std::optional<std::uint32_t> seed;
    bool isValidationOnly = false;
    runs::TrainRequest request;
};

void runTrain(Console& console, TrainArguments& given)
{
    const workspace::Workspace workspace(given.workspace);
    if (!given.like.isEmpty()) {
        const runs::Run like = runs::finishedRun(workspace, given.like);
        given.model = like.model;
        given.request.seed = like.seed;
        given.request.assignments = runs::assignmentsOf(runs::loadChosenSettings(like)) + given.request.assignments;
    }
    given.request.seed = given.seed.value_or(given.request.seed);
    if (const auto& modelFor = runs::studyNamed(given.study).modelFor; modelFor && given.model.isEmpty())
        given.model = modelFor(workspace, loadDataset(workspace, given.request.dataset));
    const runs::ModelType& model = runs::modelNamed(allModels(), given.study, given.model);
    given.request.showValidation = [&](const validation::ValidationReport& report) {
        for (const validation::ValidationEntry& entry : report.entries())
            console.showNote(entry.formatLine());
    };
    if (given.isValidationOnly) {
        const auto report = validateData(workspace, allModels(), model, given.request, console.progress());
        given.request.showValidation(report);
        return console.showResult(Tr::tr("The data is fit for training."), {{"validation", report.toJson()}});
    }
    const runs::Run run = train(workspace, allModels(), model, given.request, console.progress());

    cube::cacheAhead(workspace, run);
    const auto listed = [&](const char* key) {
        return termTexts(run.details[key].toVariant().toStringList()).join(", ");
    };
    console.showNote(Tr::tr("Features from: %1.").arg(listed("inputs_used")));
    if (!listed("inputs_lacking").isEmpty())
        console.showNote(Tr::tr("Not in the data: %1.").arg(listed("inputs_lacking")));
    for (const QString& note : run.details["notes"].toVariant().toStringList())
        console.showNote(note);
    console.showResult(
        Tr::tr("Trained %1 in %2 s: %3.")
            .arg(inQuotes(run.name), QString::number(run.details["seconds"].toDouble(), 'f', 1), runs::headline(run)),
        run.toJson());
}

} // namespace

void addTrain(CLI::App& program, Console& console)
{
    const Command<TrainArguments> command(program, "train", Tr::tr("Train a model on a dataset, as a new run."),
                                          [&](TrainArguments& given) { runTrain(console, given); });
    command.workspace(command->workspace);
    command.option("study", command->study, Tr::tr("The study, such as needs."))->required();
    command.dataset(command->request.dataset)->required();
    command
        .option("--model", command->model, Tr::tr("One of those that `models` lists; the study's first by default."))
        ->type_name("MODEL");
    command.option("--like", command->like, Tr::tr("Start from that run's model, settings and seed."))
        ->type_name("RUN")
        ->excludes("--model");
    command.option("--name", command->request.name, Tr::tr("The run's name."))->type_name("RUN");
    command.option("--seed", command->seed, Tr::tr("The same seed, threads and processor give the same run."));
    command.option("--set", command->request.assignments, Tr::tr("Change one of the settings that `models` lists."))
        ->type_name("KEY=VALUE");
    command.flag("--validate-only", command->isValidationOnly,
                 Tr::tr("Train nothing; list the rows and columns that training would use and leave out."));
}

} // namespace lifelens::app
