#include "app/commands/commands.h"
#include "core/runs/study.h"
#include "core/text.h"

namespace lifelens::app {

void addPredict(CLI::App& program, Console& console)
{
    struct Arguments {
        QString workspace;
        runs::PredictRequest request;
    };
    const Command<Arguments> command(
        program, "predict", Tr::tr("Write a run's predictions, or score another dataset with it."),
        [&](Arguments& given) {
            console.writesTo(given.request.out);
            const workspace::Workspace workspace(given.workspace);
            // Stored predictions need no model.
            const auto models = given.request.dataset.isEmpty() ? std::span<const runs::ModelType>() : allModels();
            given.request.showNote = [&](const QString& note) { console.showNote(note); };
            const std::int64_t rows = predict(workspace, models, given.request, console.progress());
            console.showResult(Tr::tr("Predictions written: %1.").arg(countText(rows)),
                               {{"rows", static_cast<qint64>(rows)}, {"out", given.request.out}});
        });
    command.workspace(command->workspace);
    command.option("run", command->request.run, Tr::tr("The run's name."))->required();
    command.out(command->request.out)->required();
    command.dataset(command->request.dataset);
    command.choice("--rows", command->request.rows,
                   std::map<std::string, runs::Rows>{{"all", runs::Rows::All}, {"test", runs::Rows::Test}},
                   Tr::tr("All rows, which is the default, or only the test rows."));
}

} // namespace lifelens::app
