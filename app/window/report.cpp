#include "app/window/commands.h"
#include "core/json.h"
#include "core/reports/library.h"
#include "core/reports/report_store.h"
#include "core/text.h"
#include "core/workspace/output_path.h"
#include "widgets/reports/report_files.h"
#include "widgets/shell/jobs.h"
#include "widgets/shell/theme.h"

namespace lifelens::app {
namespace {

void addReportOptions(QCommandLineParser& parser)
{
    parser.setApplicationDescription(Tr::tr("Writes a saved or a ready report, with no display."));
    parser.addPositionalArgument("workspace", Tr::tr("The workspace's folder."), "report WORKSPACE");
    parser.addOptions(
        {{"out", Tr::tr("A .pdf, .html or .xlsx file. May be repeated."), "FILE"},
         {"name", Tr::tr("A saved report; needed if there are several."), "REPORT"},
         {"study", Tr::tr("A ready report instead: needs, stages, places or all."), "STUDY"},
         {"data", Tr::tr("The dataset of a ready report, or the one to refresh a saved report on."), "DATASET"},
         {"refresh", Tr::tr("Score newer data, show the present runs, and open with what changed.")},
         {"save", Tr::tr("Keep it as a saved report of this name."), "REPORT"},
         {"list", Tr::tr("List the saved reports.")},
         {"delete", Tr::tr("Delete the report that --name gives.")},
         {"dark", Tr::tr("Use the dark theme.")},
         {"json", Tr::tr("Write JSON lines; the last is the result.")}});
}

/// Empty for a ready report.
QString savedNameOf(const QCommandLineParser& parser, const QStringList& names)
{
    if (parser.isSet("name") && parser.isSet("study"))
        refuse(Tr::tr("Give --name for a saved report or --study for a ready one, but not both."));
    if (parser.isSet("name") || parser.isSet("study"))
        return parser.value("name");
    if (names.size() > 1)
        refuse(Tr::tr("Choose a report with --name, or a ready one with --study; the saved ones are %1.")
                   .arg(listText(names)));
    return names.value(0);
}

void runWorker(const QStringList& arguments, const Progress& progress)
{
    QProcess worker;
    shell::startWorker(worker, arguments);
    QJsonObject line;
    for (bool isRunning = true; isRunning;) {
        isRunning = worker.waitForReadyRead(-1);
        while (worker.canReadLine()) {
            line = QJsonDocument::fromJson(worker.readLine()).object();
            if (line.value("type") == "progress")
                progress.stage(0, 1, line.value("stage").toString()).report(line.value("fraction").toDouble());
        }
    }
    if (line.value("type") != "result")
        throw shell::errorOf(line);
}

/// Returns whether anything was new.
bool refreshSaved(const workspace::Workspace& workspace, const QString& name, const workspace::Dataset* onto,
                  const Progress& progress)
{
    const std::vector<reports::Application> applications =
        applicationsBeforeRefresh(reports::Library(workspace), reports::loadReport(workspace, name), onto);
    const auto share = [&](std::size_t done) {
        return static_cast<double>(done) / static_cast<double>(applications.size() + 1);
    };
    for (std::size_t done = 0; done < applications.size(); ++done)
        runWorker(
            {"apply", "--data=" + applications[done].dataset, "--", workspace.absolute("."), applications[done].run},
            progress.stage(share(done), share(done + 1)));
    reports::Library library(workspace, progress.stage(share(applications.size()), 1, Tr::tr("Finding what changed")));
    bool hasNews = false;
    changeReport(library, name, [&](reports::Report& report) { hasNews = refresh(library, report, onto); });
    return hasNews;
}

void checkOutputs(const QCommandLineParser& parser)
{
    if (!parser.isSet("out") && !parser.isSet("refresh") && !parser.isSet("save"))
        refuse(Tr::tr("Name the file to write with --out."));
    for (const QString& path : parser.values("out")) {
        if (!reports::reportSuffixes().contains(QFileInfo(path).suffix(), Qt::CaseInsensitive))
            refuse(Tr::tr("%1 must end in .pdf, .html or .xlsx.").arg(path));
        workspace::checkOutputPath(path);
    }
}

} // namespace

void writeReport(Console& console)
{
    QCommandLineParser parser;
    addReportOptions(parser);
    parseOrRefuse(parser, 2, 2);
    if (parser.isSet("json"))
        console.useJson();
    const workspace::Workspace workspace(parser.positionalArguments().back());
    const QStringList names = reports::reportNames(workspace);
    if (parser.isSet("list"))
        return console.showResult(names.join(u'\n'), {{"reports", QJsonArray::fromStringList(names)}});
    if (parser.isSet("delete")) {
        reports::deleteReport(workspace, parser.value("name"));
        return console.showResult(Tr::tr("Deleted the report %1.").arg(inQuotes(parser.value("name"))), {});
    }
    checkOutputs(parser);

    const QString name = savedNameOf(parser, names);
    const std::optional<workspace::Dataset> dataset =
        parser.isSet("data") ? std::optional(loadDataset(workspace, parser.value("data"))) : std::nullopt;
    if (dataset && !name.isEmpty() && !parser.isSet("refresh"))
        refuse(Tr::tr("Add --refresh to move the report %1 to that dataset, or --study for a ready one.")
                   .arg(inQuotes(name)));
    if (name.isEmpty() && parser.isSet("refresh"))
        refuse(Tr::tr("Only a saved report can be refreshed; keep a ready one with --save."));
    QStringList done;
    const double refreshing = parser.isSet("refresh") ? 0.8 : 0;
    if (parser.isSet("refresh"))
        done += (refreshSaved(workspace, name, dataset ? &*dataset : nullptr, console.progress().stage(0, refreshing))
                     ? Tr::tr("Refreshed the report %1.")
                     : Tr::tr("Nothing is new for the report %1."))
                    .arg(inQuotes(name));

    reports::Library library(workspace, console.progress().stage(refreshing, 1, Tr::tr("Putting the report together")));
    const QString study = parser.value("study") == u"all" ? QString() : parser.value("study");
    reports::Report report = name.isEmpty() ? readyReport(library, study, dataset ? &*dataset : nullptr)
                                            : reports::loadReport(workspace, name);
    if (!name.isEmpty() && isOutOfDate(library, report))
        console.showNote(Tr::tr("The data, the run or your choices have changed since this report was saved; refresh "
                                "it to see what changed."));
    if (parser.isSet("save")) {
        addReport(library, report, parser.value("save"));
        report = reports::loadReport(workspace, parser.value("save"));
        done += Tr::tr("Kept the report %1.").arg(inQuotes(report.name));
    }
    if (parser.isSet("out")) {
        reports::Memo memo;
        const reports::Document document = compose(library, report, memo);
        for (const QString& problem : document.problems)
            console.showNote(problem);
        for (const QString& path : parser.values("out")) {
            writeReport(document, path, shell::paletteFor(parser.isSet("dark")));
            done += Tr::tr("Saved %1.").arg(path);
        }
    }
    console.showResult(done.join(u' '),
                       {{"report", report.name}, {"files", QJsonArray::fromStringList(parser.values("out"))}});
}

} // namespace lifelens::app
