#include "core/workspace/datasets.h"

#include "app/commands/commands.h"
#include "core/coverage/joins.h"
#include "core/coverage/readiness.h"
#include "core/text.h"

namespace lifelens::app {
namespace {

QJsonObject describeTable(const std::string& kind, const workspace::Version& version, std::vector<QStringList>& rows)
{
    tables::Profile profile = version.table.profile();
    QJsonObject missing;
    for (const tables::Field& field : version.table.fields)
        missing[toQString(field.name)] = static_cast<qint64>(profile.rows - profile.filled[field.name]);
    QJsonObject json{{"rows", static_cast<qint64>(profile.rows)},
                     {"rows_rejected", static_cast<qint64>(version.rejects.rows())},
                     {"missing", missing},
                     {"digest", version.table.digest()},
                     {"has_hours", profile.hasHours}};
    rows.push_back({"  " + toQString(kind), countText(profile.rows), countText(version.rejects.rows())});
    if (!profile.rowsByDay.empty()) {
        json["first_day"] = timeText(profile.rowsByDay.begin()->first, Precision::Day);
        json["last_day"] = timeText(profile.rowsByDay.rbegin()->first, Precision::Day);
        rows.back() << json["first_day"].toString() << json["last_day"].toString();
        // A day with no birthday or holiday is no gap.
        if (version.table.has("time")) {
            json["days_without_rows"] = static_cast<qint64>(profile.daysWithoutRows());
            rows.back() << countText(profile.daysWithoutRows());
        }
    }
    return json;
}

QJsonObject describeDataset(const workspace::Dataset& dataset, const Progress& progress, QStringList& lines)
{
    lines += dataset.isSimulated ? Tr::tr("%1 (simulated)").arg(dataset.name) : dataset.name;
    std::vector<QStringList> rows{{"  " + Tr::tr("table"), Tr::tr("rows"), Tr::tr("rejected"), Tr::tr("from"),
                                   Tr::tr("to"), Tr::tr("empty days")}};
    QJsonObject tables;
    for (const auto& [kind, version] : dataset.versions)
        tables[toQString(kind)] = describeTable(kind, version, rows);
    lines += textTable(rows);
    QJsonObject joins;
    const std::vector<coverage::Join> allJoins = coverage::joinsOf(dataset, {}, progress);
    for (const coverage::Join& join : allJoins) {
        joins[join.name] = join.share();
        lines += "  " + join.sentence();
    }
    for (const coverage::Readiness& readiness : coverage::readinessOf(dataset, allJoins))
        lines += QString("  %1: %2").arg(readiness.study, readiness.sentence());
    return {{"name", dataset.name},
            {"simulated", dataset.isSimulated},
            {"time_zone", dataset.timeZone},
            {"tables", tables},
            {"joins", joins}};
}

} // namespace

void addDatasets(CLI::App& program, Console& console)
{
    const Command<TableArguments> command(
        program, "datasets", Tr::tr("List the tables, how well they match, and what each study lacks."),
        [&](TableArguments& given) {
            const workspace::Workspace workspace(given.workspace);
            QStringList lines;
            QJsonArray datasets;
            for (const QString& name : given.dataset.isEmpty() ? datasetNames(workspace) : QStringList(given.dataset))
                datasets += describeDataset(loadDataset(workspace, name),
                                            console.progress().stage(0, 1, Tr::tr("Checking the tables")), lines);
            console.showResult(lines.isEmpty() ? Tr::tr("There are no datasets yet.") : lines.join(u'\n'),
                               {{"datasets", datasets}});
        });
    command.workspace(command->workspace);
    command.dataset(command->dataset);
}

} // namespace lifelens::app
