#include "app/commands/commands.h"
#include "core/experiments/model_transfer.h"
#include "core/text.h"

namespace lifelens::app {

void addModel(CLI::App& program, Console& console)
{
    struct Arguments {
        QString workspace;
        QString run;
        QString file;
    };
    CLI::App& model =
        *program.add_subcommand("model", help(Tr::tr("Take a trained model out as one file, or bring one in.")));
    model.require_subcommand(1);

    const Command<Arguments> out(
        model, "export", Tr::tr("Write a run's model as a safetensors file."), [&](Arguments& given) {
            experiments::exportModel(workspace::Workspace(given.workspace), given.run, given.file);
            console.showResult(Tr::tr("Wrote %1.").arg(given.file), {{"out", given.file}});
        });
    out.workspace(out->workspace);
    out.option("run", out->run, Tr::tr("The run's name."))->required();
    out.out(out->file)->description(help(Tr::tr("The file to write.")))->required();

    const Command<Arguments> in(
        model, "import", Tr::tr("Bring a model file in, as a run that can be applied."), [&](Arguments& given) {
            const runs::Run run = experiments::importModel(given.workspace, allModels(), given.file, given.run);
            console.showResult(Tr::tr("Imported %1, a %2 model of %3; apply it to a dataset.")
                                   .arg(inQuotes(run.name), run.model, run.study),
                               run.toJson());
        });
    in.workspace(in->workspace);
    in.option("file", in->file, Tr::tr("A file that `model export` wrote."))->required();
    in.option("--name", in->run, Tr::tr("The run's name."))->type_name("RUN");
}

} // namespace lifelens::app
