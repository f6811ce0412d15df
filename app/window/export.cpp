#include "core/tables/export.h"

#include "app/window/commands.h"
#include "core/charts/saved_areas.h"
#include "core/reports/exhibits.h"
#include "core/reports/library.h"
#include "core/reports/report_store.h"
#include "core/text.h"
#include "core/workspace/output_path.h"
#include "widgets/charts/pictures.h"
#include "widgets/shell/prompts.h"
#include "widgets/shell/theme.h"

namespace lifelens::app {
namespace {

using reports::ExhibitType;

/// The place of an option's value among those that it can have.
qsizetype choiceOf(const QCommandLineParser& parser, const QString& option, const QStringList& choices)
{
    if (!choices.contains(parser.value(option)))
        refuse(Tr::tr("--%1 must be one of %2.").arg(option, choices.join(", ")));
    return choices.indexOf(parser.value(option));
}

void addExportOptions(QCommandLineParser& parser)
{
    parser.setApplicationDescription(Tr::tr("Saves one chart or table, or adds it to a report, with no display."));
    parser.addPositionalArgument("workspace", Tr::tr("The workspace's folder."), "export WORKSPACE");
    parser.addOptions(
        {{"chart", Tr::tr("The chart or table; see --list."), "CHART"},
         {"list", Tr::tr("List the charts and tables, with what --set can choose for each.")},
         {"out", Tr::tr("A .png, .svg or .pdf picture; its data as .csv, .xlsx or .parquet; or - for CSV."), "FILE"},
         {"add-to", Tr::tr("Add it to this report, which is made if it is new."), "REPORT"},
         {"caption", Tr::tr("Its caption in the report."), "TEXT"},
         {"data", Tr::tr("The dataset; needed if there are several and no run is named."), "DATASET"},
         {"run", Tr::tr("The run; by default the one that the window shows. Repeat it to compare runs."), "RUN"},
         {"view", Tr::tr("Start from a view that was saved in the window."), "NAME"},
         {"where", Tr::tr("Filter, as in hour=11-13, weekday=6-7 or need=hotel. May be repeated."), "FACET=VALUE"},
         {"measure", Tr::tr("real (the default), predicted or difference."), "MEASURE"},
         {"counts", Tr::tr("Show numbers of orders, not shares.")},
         {"rows", Tr::tr("test or all; predictions use the test rows by default."), "ROWS"},
         {"month", Tr::tr("For a chart of life stages; the run's last by default."), "YYYY-MM"},
         {"household", Tr::tr("For a chart of one household's life stages."), "ID"},
         {"set", Tr::tr("One of the chart's own choices. May be repeated."), "KEY=VALUE"},
         {"size", Tr::tr("Of a picture, in pixels. The text of a large one is magnified."), "WIDTHxHEIGHT",
          QString("%1x%2").arg(charts::usualPicture.width()).arg(charts::usualPicture.height())},
         {"dark", Tr::tr("Use the dark theme.")}});
}

void listExhibits(Console& console)
{
    std::vector<QStringList> rows{{Tr::tr("Chart"), "--set", Tr::tr("How to read it")}};
    for (const ExhibitType& type : reports::exhibitTypes()) {
        QStringList choices = type.choices;
        // The window's way to keep the weights that it showed.
        choices.removeAll("plan");
        rows.push_back({type.name, choices.join(u' '), type.help});
    }
    console.showResult(textTable(rows), {});
}

cube::SavedView viewOf(const QCommandLineParser& parser, const workspace::Workspace& workspace, const QString& dataset)
{
    cube::SavedView view;
    if (parser.isSet("view")) {
        const auto saved = loadPreferences(workspace, dataset, cube::SavedView::topic);
        if (!saved.contains(parser.value("view")))
            refuse(Tr::tr("%1 has no saved view %2.").arg(inQuotes(dataset), inQuotes(parser.value("view"))));
        view = cube::SavedView::fromJson(saved.at(parser.value("view")));
    }
    for (const QString& condition : parser.values("where"))
        view.filter.add(condition);
    if (parser.isSet("measure"))
        view.lens.measure =
            static_cast<cube::Measure>(choiceOf(parser, "measure", reports::listOf(cube::measureNames)));
    if (parser.isSet("rows"))
        view.lens.useTestRows(choiceOf(parser, "rows", {"test", "all"}) == 0);
    view.lens.showsCounts |= parser.isSet("counts");
    return view;
}

std::map<QString, QString> choicesOf(const QCommandLineParser& parser, const ExhibitType& type)
{
    std::map<QString, QString> choices;
    for (const QString key : {"month", "household"}) {
        if (parser.isSet(key) && type.choices.contains(key))
            choices[key] = parser.value(key);
    }
    for (const QString& assignment : parser.values("set")) {
        const QString key = assignment.section(u'=', 0, 0);
        if (!type.choices.contains(key))
            refuse(Tr::tr("%1 has no choice %2; see --list.").arg(type.name, inQuotes(key)));
        choices[key] = assignment.section(u'=', 1);
    }
    return choices;
}

reports::Recipe recipeOf(const QCommandLineParser& parser, const reports::Library& library)
{
    const workspace::Workspace& workspace = library.workspace();
    const ExhibitType& type = reports::exhibitType(parser.value("chart"));
    const bool comparesRuns = type.scope == ExhibitType::Scope::Entrants;
    std::vector<runs::Run> runs;
    for (const QString& name : parser.values("run"))
        runs.push_back(runs::finishedRun(workspace, name));
    if (comparesRuns ? runs.empty() : runs.size() > 1)
        refuse(comparesRuns ? Tr::tr("Name the runs with --run.") : Tr::tr("%1 shows one run.").arg(type.name));
    if (runs.empty() && !parser.isSet("data") && library.datasets().size() != 1)
        refuse(Tr::tr("Name a dataset with --data; the workspace has %1.").arg(datasetNames(workspace).join(", ")));
    const workspace::Dataset dataset = loadDataset(workspace, parser.isSet("data") ? parser.value("data")
                                                              : runs.empty()       ? library.datasets().front().name
                                                                                   : runs.front().dataset);
    if (!runs.empty() && !type.study.isEmpty() &&
        (runs.front().study != type.study || runs.front().dataset != dataset.name))
        refuse(Tr::tr("%1 is not a %2 run of that dataset.").arg(inQuotes(runs.front().name), type.study));

    reports::Recipe recipe{type.name, dataset.id, {}, viewOf(parser, workspace, dataset.name), choicesOf(parser, type)};
    if (!type.obeysFilter() && recipe.view.filter != cube::Filter())
        refuse(Tr::tr("The filter does not apply to %1.").arg(type.name));
    if (comparesRuns)
        std::ranges::transform(runs, std::back_inserter(recipe.runs), &runs::Run::id);
    else if (runs.empty())
        aim(recipe, dataset, library);
    else
        aim(recipe, dataset, runs.front());
    return recipe;
}

QSize sizeOf(const QString& text)
{
    const QSize size(text.section(u'x', 0, 0).toInt(), text.section(u'x', 1).toInt());
    if (size != size.expandedTo(charts::smallestPicture).boundedTo(charts::largestPicture))
        refuse(Tr::tr("--size must be from 300x200 to 8000x8000."));
    return size;
}

void save(const reports::Exhibit& exhibit, const charts::Outlines& areas, const QCommandLineParser& parser)
{
    const QString path = parser.value("out");
    const QString suffix = QFileInfo(path).suffix().toLower();
    const auto* chart = std::get_if<charts::Chart>(&exhibit);
    if (path == u"-" || shell::tableSuffixes().contains(suffix))
        return exportFrame(std::visit([](const auto& made) { return made.table(); }, exhibit), path);
    if (!chart)
        refuse(Tr::tr("This is a table, so %1 must end in .csv, .xlsx or .parquet.").arg(path));
    if (!charts::pictureSuffixes().contains(suffix))
        refuse(Tr::tr("%1 must end in .png, .svg, .pdf, .csv, .xlsx or .parquet.").arg(path));
    const QSize pixels = sizeOf(parser.value("size"));
    savePicture(pictureOf(*chart, pixels / charts::magnificationFor(pixels), shell::paletteFor(parser.isSet("dark")),
                          [&](charts::Canvas& canvas, const QRect& place) { canvas.draw(*chart, areas, place); }),
                path, pixels);
}

} // namespace

void exportExhibit(Console& console)
{
    QCommandLineParser parser;
    addExportOptions(parser);
    const bool lists = QCoreApplication::arguments().contains("--list");
    parseOrRefuse(parser, lists ? 1 : 2, 2);
    if (lists)
        return listExhibits(console);
    if (!parser.isSet("out") && !parser.isSet("add-to"))
        refuse(Tr::tr("Name the file to write with --out."));
    if (parser.isSet("out"))
        workspace::checkOutputPath(parser.value("out"));

    const workspace::Workspace workspace(parser.positionalArguments().back());
    reports::Library library(workspace, console.progress());
    const reports::Recipe recipe = recipeOf(parser, library);
    const reports::Exhibit exhibit = makeExhibit(library, recipe);
    if (parser.isSet("out"))
        save(exhibit, charts::savedAreas(workspace, library.dataset(recipe).name), parser);
    if (!parser.isSet("add-to"))
        return;
    const QString& title = reports::titleOf(exhibit);
    changeReport(library, parser.value("add-to"),
                 [&](reports::Report& report) { report.items.push_back({recipe, title, parser.value("caption")}); });
    console.showNote(Tr::tr("Added %1 to the report %2.").arg(inQuotes(title), inQuotes(parser.value("add-to"))));
}

} // namespace lifelens::app
