#include "core/stages/update.h"

#include "app/commands/commands.h"
#include "core/text.h"

namespace lifelens::app {

void addUpdate(CLI::App& program, Console& console)
{
    struct Arguments {
        QString workspace;
        stages::UpdateRequest request;
    };
    const Command<Arguments> command(
        program, "update", Tr::tr("Add the months appended since a stages run, as a new run."), [&](Arguments& given) {
            given.request.showNote = [&](const QString& note) { console.showNote(note); };
            const runs::Run run = update(workspace::Workspace(given.workspace), given.request, console.progress());
            console.showResult(Tr::tr("Made %1: in %2, %3 of %4 households are known.")
                                   .arg(inQuotes(run.name), run.details["last_month"].toString(),
                                        countText(run.details["known_households"].toInteger()),
                                        countText(run.details["households"].toInteger())),
                               run.toJson());
        });
    command.workspace(command->workspace);
    command.option("run", command->request.run, Tr::tr("The stages run to go on from."))->required();
    command.option("--name", command->request.name, Tr::tr("The new run's name."))->type_name("RUN");
}

} // namespace lifelens::app
