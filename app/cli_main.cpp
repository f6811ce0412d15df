#include "app/commands/commands.h"
#include "core/language.h"
#include "core/parallel.h"
#include "core/runs/device.h"
#include "core/runs/live_curves.h"

#include <QCoreApplication>

#include <malloc.h>

using namespace lifelens;

namespace {

int run(int argc, char** argv)
{
    // Training frees and takes the same large blocks at every step. By default each would go back to the system.
    constexpr int largeBlock = 32 << 20;
    mallopt(M_MMAP_THRESHOLD, largeBlock);
    mallopt(M_TRIM_THRESHOLD, 4 * largeBlock);

    // Idle threads would spin for 200 ms, which on a busy machine makes training ten times slower.
    setenv("KMP_BLOCKTIME", "300us", 0);

    int programOnly = 1;
    const QCoreApplication application(programOnly, argv);
    app::Console console;
    runs::listenToCurves([&](const runs::Curves& curves) { console.showCurves(curves); });
    try {
        useLanguage(languageOption({argv, argv + argc}));
        CLI::App program(Tr::tr("Imports, trains and scores for Lifelens.").toStdString(), "lifelens-cli");
        program.set_version_flag("--version", LIFELENS_VERSION);
        program
            .add_flag_callback(
                "--json", [&] { console.useJson(); }, app::help(Tr::tr("Write JSON lines; the last is the result.")))
            ->trigger_on_parse();
        program.add_option_function<int>("--threads", limitThreads, app::help(Tr::tr("Use at most this many cores.")))
            ->check(CLI::Range(1, 4096))
            ->envname("LIFELENS_THREADS");
        program
            .add_option_function<std::string>(
                "--device",
                [](const std::string& name) { chooseDevice(name == "cuda" ? runs::Device::Cuda : runs::Device::Cpu); },
                app::help(Tr::tr("Where networks train and score.")))
            ->check(CLI::IsMember({"cpu", "cuda"}))
            ->envname("LIFELENS_DEVICE");
        program.add_option("--language")
            ->description(app::help(Tr::tr("en or zh_CN; the system's by default.")))
            ->type_name("CODE");
        program.fallthrough()->require_subcommand(1);
        for (const auto add : {app::addSample,
                               app::addImport,
                               app::addTable,
                               app::addTemplate,
                               app::addDatasets,
                               app::addCloseVanished,
                               app::addUndo,
                               app::addPrune,
                               app::addRename,
                               app::addDelete,
                               app::addModels,
                               app::addTrain,
                               app::addPredict,
                               app::addRuns,
                               app::addExplain,
                               app::addRules,
                               app::addCompare,
                               app::addSweep,
                               app::addLineup,
                               app::addApply,
                               app::addModel,
                               app::addFeatures,
                               app::addImportPredictions,
                               app::addAnnotate,
                               app::addQuotas,
                               app::addAbTest,
                               app::addReview,
                               app::addUpdate,
                               app::addSegment,
                               app::addHistory,
                               app::addScore,
                               app::addSummarise,
                               app::addCheck,
                               app::addBackup})
            add(program, console);
        try {
            program.parse(argc, argv);
        } catch (const CLI::Success& helpOrVersion) {
            return app::finishStandardOutput(program.exit(helpOrVersion));
        } catch (const CLI::ParseError& usage) {
            refuse(Tr::tr("%1; see --help.").arg(usage.what()));
        }
        return app::finishStandardOutput(0);
    } catch (...) {
        const Error error = currentError();
        console.showError(error);
        return error.cause() == Error::Cause::Input ? 2 : 1;
    }
}

} // namespace

int main(int argc, char** argv)
{
    const int code = run(argc, argv);
#ifdef LIFELENS_SANITIZED
    return code;
#else
    // Everything of ours is closed by now, and LibTorch would take a tenth of a second to undo its registrations.
    std::fflush(nullptr);
    std::_Exit(code);
#endif
}
