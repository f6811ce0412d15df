#include "app/commands/commands.h"
#include "core/experiments/run_records.h"
#include "core/runs/study.h"
#include "core/terms.h"

namespace lifelens::app {

void addRuns(CLI::App& program, Console& console)
{
    const Command<TableArguments> command(program, "runs", Tr::tr("List the runs."), [&](TableArguments& given) {
        std::vector<QStringList> rows{{Tr::tr("run"), Tr::tr("study"), Tr::tr("model"), Tr::tr("dataset"),
                                       Tr::tr("status"), Tr::tr("started"), Tr::tr("result"), Tr::tr("note")}};
        const workspace::Workspace workspace(given.workspace);
        std::map<qint64, QString> notes = experiments::runNotes(workspace);
        QJsonArray all;
        for (const runs::Run& run : runs::listRuns(workspace)) {
            rows.push_back(
                {run.name, run.study, run.model, run.dataset, termText(runs::statusName(run.status)),
                 run.createdAt.toLocalTime().toString("yyyy-MM-dd HH:mm:ss"),
                 run.status == runs::Status::Finished ? runs::headline(run) : run.details["error"].toString(),
                 notes[run.id]});
            if (console.isJson()) {
                QJsonObject json = run.toJson();
                json["note"] = notes[run.id];
                all += json;
            }
        }
        console.showResult(rows.size() == 1 ? Tr::tr("There are no runs yet.") : textTable(rows), {{"runs", all}});
    });
    command.workspace(command->workspace);
}

} // namespace lifelens::app
