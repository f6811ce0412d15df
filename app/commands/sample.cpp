#include "core/sample/sample.h"

#include "app/commands/commands.h"
#include "core/text.h"

namespace lifelens::app {

void addSample(CLI::App& program, Console& console)
{
    struct Arguments {
        QString workspace;
        sample::Request request;
    };
    const Command<Arguments> command(
        program, "sample", Tr::tr("Make a simulated city, as the dataset \"sample\"."), [&](Arguments& given) {
            sample::writeSample(given.workspace, given.request, console.progress());
            console.showResult(
                Tr::tr("Made %1 simulated events as the dataset %2.")
                    .arg(countText(given.request.events), inQuotes(sample::datasetName)),
                {{"dataset", sample::datasetName}, {"events", static_cast<qint64>(given.request.events)}});
        });
    command.workspace(command->workspace);
    command.option("--events", command->request.events, Tr::tr("How many events."))
        ->check(CLI::Range(1LL, 2'000'000'000LL))
        ->capture_default_str();
    command.option("--places", command->request.places, Tr::tr("How many places; by default, a few thousand."))
        ->check(CLI::Range(1LL, 100'000'000LL));
    command.option("--seed", command->request.seed, Tr::tr("The same seed gives the same city."));
}

} // namespace lifelens::app
