#include "app/commands/value_options.h"
#include "core/cluster/scoring.h"
#include "core/json.h"
#include "core/text.h"

namespace lifelens::app {
namespace {

struct ScoreArguments {
    cluster::Request request;
    QStringList files;
    QStringList columns;
    bool isBrief = false;
    bool plans = false;
};

cluster::Request requestOf(const ScoreArguments& given, Console& console)
{
    cluster::Request request = given.request;
    request.showNote = [&console](const QString& note) { console.showNote(note); };
    request.shipping.isForPages = !given.isBrief;
    for (const QString& text : given.files) {
        const auto [kind, path] = splitAt(text, u'=', "KIND=FILE");
        request.intake.files[kind.toStdString()] += path;
    }
    for (const QString& text : given.columns) {
        const auto [role, column] = splitAt(text, u'=', "[KIND:]ROLE=COLUMN");
        request.intake.columns[role.section(u':', -2, -2).toStdString()][role.section(u':', -1).toStdString()] = column;
    }
    return request;
}

void addReadingOptions(const Command<ScoreArguments>& command)
{
    tables::ImportOptions& options = command->request.intake.common;
    command.option("model", command->request.model, Tr::tr("A file that `model export` wrote."))->required();
    command.option("--map", command->columns, Tr::tr("Give a role to a column, of the main table by default."))
        ->type_name("[KIND:]ROLE=COLUMN");
    addValueOptions(command, options);
    command.flag("--skip-bad-rows", options.skipBadRows, Tr::tr("Leave bad rows out, and say how many."));
    command.parser().footer(help(Tr::tr("Standard input is Arrow streams, one after another. Each names its kind of "
                                        "table in its schema's metadata, under kind; with none, it is events, or "
                                        "activity for a model of places. The time zone and the mapping are by default "
                                        "those that the model's training data was imported with.")));
}

} // namespace

void addScore(CLI::App& program, Console& console)
{
    const Command<ScoreArguments> command(
        program, "score",
        Tr::tr("Score Arrow rows from standard input with a model file, as Arrow on standard output."),
        [&](const ScoreArguments& given) {
            const cluster::Request request = requestOf(given, console);
            if (given.plans) {
                const QJsonObject planned = plan(request, console.progress());
                return console.showResult(jsonText(planned), planned);
            }
            console.writesArrow();
            const std::int64_t rows = score(request, allModels(), console.progress());
            // A share's count is a line among thousands in a cluster's logs.
            if (request.summary.isEmpty())
                console.showResult(Tr::tr("Predictions written: %1.").arg(countText(rows)), {});
        });
    addReadingOptions(command);
    command.option("--file", command->files, Tr::tr("A small table, in any format that imports."))
        ->type_name("KIND=FILE");
    command
        .option("--summary", command->request.summary,
                Tr::tr("If the input is only some users or places: what `summarise` wrote of them all."))
        ->type_name("FILE");
    CLI::Option* brief = command.flag("--brief", command->isBrief,
                                      Tr::tr("Write only the columns of `predict`, and not those for the pages."));
    command
        .flag("--reasons", command->request.shipping.hasReasons,
              Tr::tr("Add the evidence and the reasons of each flagged place, for the review queue."))
        ->excludes(brief);
    command
        .flag("--life-stage", command->request.shipping.hasLifeStage,
              Tr::tr("Add the life stage that a needs model with stages_run infers for each user."))
        ->excludes(brief);
    command.flag("--plan", command->plans,
                 Tr::tr("Score nothing; say as JSON which columns are read, and by which the rows are dealt out."));
}

void addSummarise(CLI::App& program, Console& console)
{
    addReadingOptions(Command<ScoreArguments>(
        program, "summarise", Tr::tr("Add up what `score` must know of these rows when it scores the others."),
        [&](const ScoreArguments& given) {
            console.writesArrow();
            summarise(requestOf(given, console), console.progress());
        }));
}

} // namespace lifelens::app
