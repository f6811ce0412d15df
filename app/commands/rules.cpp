#include "app/commands/commands.h"
#include "core/needs/run_rules.h"
#include "core/tables/export.h"
#include "core/text.h"

namespace lifelens::app {

void addRules(CLI::App& program, Console& console)
{
    struct Arguments {
        QString workspace;
        QString run;
        QString out = "-";
    };
    const Command<Arguments> command(
        program, "rules", Tr::tr("Write the association rules between needs that a run mined."),
        [&](const Arguments& given) {
            console.writesTo(given.out);
            const tables::Frame rules =
                needs::rulesOf(runs::finishedRun(workspace::Workspace(given.workspace), given.run));
            exportFrame(rules, given.out);
            const auto count = static_cast<qint64>(rules.rows());
            console.showResult(Tr::tr("Rules written: %1.").arg(countText(count)), {{"rows", count}});
        });
    command.workspace(command->workspace);
    command.option("run", command->run, Tr::tr("The run's name."))->required();
    command.out(command->out);
}

} // namespace lifelens::app
