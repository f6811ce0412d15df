#include "app/commands/commands.h"
#include "core/json.h"
#include "core/needs/explainer.h"
#include "core/places/run_explainer.h"
#include "core/runs/study.h"
#include "core/text.h"
#include "core/workspace/job_folder.h"

#include <iostream>

namespace lifelens::app {
namespace {

struct ExplainArguments {
    QString workspace;
    QString run;
    needs::Question question;
    QString group;
    QString place;
    int weekday = 1;
    bool serves = false;
};

void showAnswer(Console& console, const needs::Answer& answer)
{
    std::vector<QStringList> rows{{Tr::tr("Need"), Tr::tr("Probability")}};
    for (const needs::Answer::Reason& reason : answer.reasons)
        rows.front() += reason.topic;
    for (int need = 0; need < answer.needs.size(); ++need) {
        rows.push_back({answer.needs[need], percentText(answer.probabilities[need])});
        for (const needs::Answer::Reason& reason : answer.reasons)
            rows.back() += valueText(reason.effects[need], charts::Unit::Points);
    }
    console.showResult(answer.probabilityChart().subtitle + u'\n' + textTable(rows), answer.toJson());
}

void showDossier(Console& console, const places::Dossier& dossier)
{
    std::vector<QStringList> rows;
    for (const places::Dossier::Ground& reason : dossier.reasons)
        rows.push_back({reason.effect(), reason.sentence});
    console.showResult(
        Tr::tr("%1 has expired with a probability of %2.").arg(inQuotes(dossier.id), percentText(dossier.probability)) +
            u'\n' + textTable(rows),
        dossier.toJson());
}

void serve(Console& console, const QJsonObject& choices, const std::function<void(const QJsonObject&)>& answer)
{
    console.showResult(Tr::tr("Ready."), {{"choices", choices}});
    for (std::string line; std::getline(std::cin, line);) {
        try {
            const QJsonDocument question = parseJson(toQString(line));
            if (!question.isObject())
                refuse(Tr::tr("A question must be a JSON object on one line."));
            answer(question.object());
        } catch (const Error& error) {
            console.showError(error);
        }
    }
}

void explainPlaces(Console& console, const ExplainArguments& given, const workspace::Workspace& workspace,
                   const runs::Run& run)
{
    if (!given.serves && given.place.isEmpty())
        refuse(Tr::tr("Say which place to explain, with --place."));
    const workspace::JobFolder folder(workspace, workspace::JobFolder::Area::Scratch);
    places::RunExplainer explainer(workspace, run, allModels(), folder.path(), console.progress());
    if (!given.serves)
        return showDossier(console, explainer.ask(given.place));
    serve(console, {},
          [&](const QJsonObject& question) { showDossier(console, explainer.ask(question["place_id"].toString())); });
}

void runExplain(Console& console, ExplainArguments& given)
{
    if (given.serves)
        console.useJson();
    const workspace::Workspace workspace(given.workspace);
    const runs::Run run = runs::finishedRun(workspace, given.run);
    if (run.study == places::studyName)
        return explainPlaces(console, given, workspace, run);
    if (run.study != u"needs")
        refuse(Tr::tr("%1 is not a run of needs or of places.").arg(inQuotes(run.name)));
    const workspace::JobFolder folder(workspace, workspace::JobFolder::Area::Scratch);
    const runs::ModelFile file = modelFileOf(run);
    if (run.dataset.isEmpty())
        refuse(Tr::tr("%1 is a model with no data; apply it to a dataset first.").arg(inQuotes(run.name)));
    const runs::ModelType& model = modelNamed(allModels(), run.study, run.model);
    needs::Explainer explainer({loadDataset(workspace, run.dataset), model,
                                runs::Settings(settingsOf(model), run.settings), run.seed, folder.path(),
                                console.progress(), &workspace},
                               file);
    if (given.serves)
        return serve(console, explainer.choices(), [&](const QJsonObject& question) {
            showAnswer(console, explainer.ask(needs::Question::fromJson(question)));
        });
    given.question.attribute = given.group.section(u'=', 0, 0);
    given.question.group = given.group.section(u'=', 1);
    given.question.weekday = given.weekday - 1;
    showAnswer(console, explainer.ask(given.question));
}

} // namespace

void addExplain(CLI::App& program, Console& console)
{
    const Command<ExplainArguments> command(
        program, "explain", Tr::tr("Ask a run what would be needed in one scene and why, or why a place is flagged."),
        [&](ExplainArguments& given) { runExplain(console, given); });
    needs::Question& question = command->question;
    command.workspace(command->workspace);
    command.option("run", command->run, Tr::tr("The run's name."))->required();
    CLI::Option* user = command.option("--user", question.user, Tr::tr("One user's id; anyone by default."));
    command.option("--group", command->group, Tr::tr("The users of one profile group."))
        ->type_name("ATTRIBUTE=GROUP")
        ->excludes(user);
    command.option("--hour", question.hour, Tr::tr("From 0 to 23."))->capture_default_str();
    command.option("--weekday", command->weekday, Tr::tr("From 1, Monday, to 7."))->capture_default_str();
    command.flag("--holiday", question.isHoliday, Tr::tr("The day is a holiday."));
    command.option("--area", question.area, Tr::tr("Where they are; by default, where they usually are."));
    command.option("--weather", question.weather, Tr::tr("A type of weather; by default, as it usually is."));
    command.option("--place", command->place, Tr::tr("For a run of places, the id of one."))->type_name("ID");
    command.flag("--serve", command->serves, Tr::tr("Answer questions that come as JSON lines on standard input."));
}

} // namespace lifelens::app
