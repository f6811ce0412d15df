#include "app/window/commands.h"
#include "core/language.h"
#include "core/parallel.h"
#include "widgets/shell/main_window.h"
#include "widgets/shell/theme.h"

#include <QApplication>
#include <QLoggingCategory>
#include <QSettings>

using namespace lifelens;

namespace {

int openWindow()
{
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Tr::tr("Opens the Lifelens window. See also: lifelens export --help, and lifelens report --help"));
    parser.addVersionOption();
    parser.addPositionalArgument("workspace", Tr::tr("The workspace's folder; the last one by default."),
                                 "[WORKSPACE]");
    parser.addOption({"page", Tr::tr("The page to start on."), "PAGE"});
    parser.addOption({"threads", Tr::tr("Use at most this many cores."), "N"});
    parser.addOption({"device", Tr::tr("Where networks train and score."), "cpu|cuda"});
    app::parseOrRefuse(parser, 0, 1);
    // The workers inherit these.
    if (parser.isSet("threads")) {
        if (parser.value("threads").toInt() < 1)
            refuse(Tr::tr("--threads must be a whole number from 1."));
        limitThreads(parser.value("threads").toInt());
        qputenv("LIFELENS_THREADS", parser.value("threads").toUtf8());
    }
    if (parser.isSet("device")) {
        if (!QStringList{"cpu", "cuda"}.contains(parser.value("device")))
            refuse(Tr::tr("--%1 must be one of %2.").arg("device", "cpu, cuda"));
        qputenv("LIFELENS_DEVICE", parser.value("device").toUtf8());
    }

    shell::applyTheme(shell::savedTheme());
    shell::MainWindow window(parser.positionalArguments().value(0));
    if (parser.isSet("page"))
        window.showPage(parser.value("page"));
    window.show();
    return QApplication::exec();
}

} // namespace

void app::parseOrRefuse(QCommandLineParser& parser, int leastPositionals, int mostPositionals)
{
    parser.addHelpOption();
    parser.addOption({"language", Tr::tr("en or zh_CN; the system's by default."), "CODE"});
    if (!parser.parse(QCoreApplication::arguments()))
        refuse(parser.errorText());
    // These options end the program inside process().
    if (std::ranges::any_of(parser.optionNames(), [](const QString& name) {
            return QStringList{"h", "help", "help-all", "v", "version"}.contains(name);
        }))
        std::atexit([] { std::_Exit(finishStandardOutput(0)); });
    parser.process(QCoreApplication::arguments());
    const qsizetype given = parser.positionalArguments().size();
    if (given < leastPositionals || given > mostPositionals)
        refuse(Tr::tr("Name one workspace; see --help."));
}

int main(int argc, char** argv)
{
    const std::string_view first = argc > 1 ? argv[1] : "";
    const auto command = first == "export" ? app::exportExhibit : first == "report" ? app::writeReport : nullptr;
    if (command || first == "--help" || first == "--version") {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        // Qt warns of what a desktop session has and cron lacks, and cron would mail that to the user.
        QLoggingCategory::setFilterRules("default.warning=false");
    }
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Lifelens");
    QApplication::setApplicationName("lifelens");
    QApplication::setApplicationVersion(LIFELENS_VERSION);
    // It takes over Ctrl+C, which a window leaves alone.
    std::optional<app::Console> console;
    try {
        useLanguage(languageOption(QApplication::arguments()), command ? QString() : shell::savedLanguage());
        if (!command)
            return openWindow();
        shell::applyFont();
        command(console.emplace());
        return app::finishStandardOutput(0);
    } catch (...) {
        const Error error = currentError();
        (console ? *console : console.emplace()).showError(error);
        return error.cause() == Error::Cause::Input ? 2 : 1;
    }
}
