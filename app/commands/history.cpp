#include "app/commands/commands.h"
#include "core/stages/reasons.h"
#include "core/tables/export.h"
#include "core/text.h"

namespace lifelens::app {
namespace {

struct HistoryArguments {
    QString workspace;
    QString run;
    QString household;
    std::optional<stages::Method> method;
    QString month;
    QString out = "-";
};

void runHistory(Console& console, const HistoryArguments& given)
{
    console.writesTo(given.out);
    const stages::Results results(workspace::Workspace(given.workspace), given.run);
    const stages::Record record = recordOf(results, given.household);
    const auto moments = replay(results, record, results.encoder.tracker(given.method.value_or(results.method)));
    tables::Frame frame;
    if (given.month.isEmpty()) {
        frame = historyFrame(results, moments);
    } else {
        const auto moment = std::ranges::find(moments, parseMonth(given.month), &stages::Moment::month);
        if (moment == moments.end())
            refuse(Tr::tr("This household's months run from %1 to %2.")
                       .arg(monthText(moments.front().month), monthText(moments.back().month)));
        frame = reasonsFrame(reasonsOf(results, record, *moment));
    }
    exportFrame(frame, given.out);
    console.showResult(Tr::tr("Rows written: %1.").arg(countText(static_cast<std::int64_t>(frame.rows()))),
                       {{"rows", static_cast<qint64>(frame.rows())}, {"out", given.out}});
}

} // namespace

void addHistory(CLI::App& program, Console& console)
{
    const Command<HistoryArguments> command(program, "history", Tr::tr("Replay one household of a stages run."),
                                            [&](const HistoryArguments& given) { runHistory(console, given); });
    command.workspace(command->workspace);
    command.option("run", command->run, Tr::tr("The stages run."))->required();
    command.option("household", command->household, Tr::tr("Its user_id."))->required();
    std::map<std::string, stages::Method> methods;
    for (const stages::Method method : stages::allMethods)
        methods[methodName(method).toStdString()] = method;
    command.choice("--model", command->method, methods, Tr::tr("Replay by this model in place of the run's."));
    command.option("--month", command->month, Tr::tr("Write the events and weights behind that month instead."))
        ->type_name("YYYY-MM");
    command.out(command->out);
}

} // namespace lifelens::app
