#include "app/commands/commands.h"
#include "core/tables/dates.h"
#include "core/text.h"
#include "core/workspace/vanished_places.h"

namespace lifelens::app {

void addCloseVanished(CLI::App& program, Console& console)
{
    struct Arguments : TableArguments {
        QString day;
    };
    const Command<Arguments> command(
        program, "close-vanished", Tr::tr("Keep the places that the newest places file lacks, as closed."),
        [&](Arguments& given) {
            const tables::ParsedTime day = tables::parseTime(given.day.toStdString());
            if (day.status != tables::ParsedTime::Status::Local)
                refuse(Tr::tr("%1 is not a date of the form YYYY-MM-DD.").arg(inQuotes(given.day)));
            const std::int64_t closed =
                closeVanishedPlaces(workspace::Workspace(given.workspace), given.dataset, dayOf(day.time));
            console.showResult(Tr::tr("Places kept as closed: %1.").arg(countText(closed)),
                               {{"rows", static_cast<qint64>(closed)}});
        });
    command.workspace(command->workspace);
    command.dataset(command->dataset)->required();
    command.option("--on", command->day, Tr::tr("The day by which they had closed."))->type_name("DATE")->required();
}

} // namespace lifelens::app
