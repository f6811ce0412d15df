#include "core/runs/run.h"

#include "core/json.h"
#include "core/terms.h"
#include "core/text.h"

#include <ranges>

namespace lifelens::runs {
namespace {

/// In the order of Status.
const QStringList& statusNames()
{
    static const QStringList names{"running", "finished", "failed", "cancelled", "interrupted"};
    return names;
}

} // namespace

QString statusName(Status status)
{
    return statusNames()[static_cast<int>(status)];
}

validation::ValidationReport Run::getValidationReport() const
{
    return validation::ValidationReport::fromJson(details["validation"].toArray());
}

QJsonObject Run::toJson() const
{
    QJsonObject measured;
    for (const auto& [metric, value] : metrics)
        measured[metric] = value;
    QJsonObject digests;
    for (const auto& [kind, digest] : inputs)
        digests[kind] = digest;
    return {{"run", name},
            {"dataset", dataset},
            {"study", study},
            {"model", model},
            {"status", statusName(status)},
            {"created_at", createdAt.toString(Qt::ISODate)},
            {"seed", static_cast<qint64>(seed)},
            {"settings", settings},
            {"inputs", digests},
            {"metrics", measured},
            {"details", details}};
}

std::vector<Run> listRuns(const workspace::Workspace& workspace)
{
    const Database& database = workspace.database();
    std::map<qint64, Run> byId;
    for (auto row = database.run(
             "SELECT runs.id, runs.name, datasets.name, study, model, seed, settings, status, created_at, details, "
             "model_path, predictions_id FROM runs LEFT JOIN datasets ON datasets.id = dataset_id");
         database.next(row);) {
        const auto text = [&](int column) { return row.value(column).toString(); };
        byId[row.value(0).toLongLong()] = {.id = row.value(0).toLongLong(),
                                           .name = text(1),
                                           .dataset = text(2),
                                           .study = text(3),
                                           .model = text(4),
                                           .seed = row.value(5).toUInt(),
                                           .settings = parseJson(text(6)).object(),
                                           .status = static_cast<Status>(statusNames().indexOf(text(7))),
                                           .createdAt = QDateTime::fromString(text(8), Qt::ISODate),
                                           .details = parseJson(text(9)).object(),
                                           .modelPath = workspace.absolute(text(10)),
                                           .predictionsId = row.value(11).toLongLong()};
    }
    for (auto row = database.run("SELECT run_id, name, value FROM metrics"); database.next(row);) {
        if (const auto run = byId.find(row.value(0).toLongLong()); run != byId.end())
            run->second.metrics[row.value(1).toString()] = row.value(2).toDouble();
    }
    for (auto row = database.run(
             "SELECT run_id, kind, digest, digest IS NOT (SELECT digest FROM versions AS now WHERE is_current AND "
             "now.dataset_id = used.dataset_id AND now.kind = used.kind) "
             "FROM run_inputs JOIN versions AS used ON used.id = version_id");
         database.next(row);) {
        if (const auto run = byId.find(row.value(0).toLongLong()); run != byId.end()) {
            run->second.inputs[row.value(1).toString()] = row.value(2).toString();
            run->second.isOutdated |= row.value(3).toBool();
        }
    }
    std::vector<Run> runs;
    std::ranges::move(byId | std::views::values, std::back_inserter(runs));
    return runs;
}

Run finishedRun(const workspace::Workspace& workspace, const QString& name)
{
    for (Run& run : listRuns(workspace)) {
        if (run.name != name.trimmed())
            continue;
        if (run.status != Status::Finished)
            refuse(Tr::tr("The run %1 has not finished; its status is %2.")
                       .arg(inQuotes(name), termText(statusName(run.status))));
        return std::move(run);
    }
    refuse(Tr::tr("There is no run %1 in this workspace.").arg(inQuotes(name)));
}

tables::Table sideTableOf(const workspace::Workspace& workspace, const Run& run, const QString& name)
{
    return workspace.loadTable(
        workspace.database()
            .scalar("SELECT table_id FROM run_tables WHERE run_id = ? AND name = ?", {run.id, name})
            .toLongLong());
}

workspace::Dataset inputsOf(const workspace::Workspace& workspace, const Run& run)
{
    const Database& database = workspace.database();
    workspace::Dataset dataset{.name = run.dataset};
    for (auto row = database.run("SELECT kind, versions.id, table_id FROM run_inputs "
                                 "JOIN versions ON versions.id = version_id WHERE run_id = ?",
                                 {run.id});
         database.next(row);)
        dataset.versions[row.value(0).toString().toStdString()] = {row.value(1).toLongLong(),
                                                                   workspace.loadTable(row.value(2).toLongLong())};
    return dataset;
}

void deleteRun(const workspace::Workspace& workspace, const QString& name)
{
    workspace.changeUsingReserve([&] {
        if (workspace.database()
                .run("DELETE FROM runs WHERE name = ? AND status != 'running'", {name.trimmed()})
                .numRowsAffected() == 0)
            refuse(Tr::tr("There is no run %1, or it is still training.").arg(inQuotes(name)));
    });
}

QString freeRunName(const workspace::Workspace& workspace, const QString& wanted, const QString& model)
{
    const QStringList taken =
        workspace.database().texts("SELECT name FROM runs WHERE status IN ('running', 'finished')");
    if (!wanted.isEmpty()) {
        if (taken.contains(workspace::checkedName(wanted)))
            refuse(Tr::tr("There is already a run %1; choose another name.").arg(inQuotes(wanted)));
        return workspace::checkedName(wanted);
    }
    int number = 1;
    while (taken.contains(model + u'-' + QString::number(number)))
        ++number;
    return model + u'-' + QString::number(number);
}

qint64 beginRun(const workspace::Workspace& workspace, const Run& run, const QString& folder,
                std::span<const qint64> inputVersions)
{
    const Database& database = workspace.database();
    qint64 id = 0;
    workspace.change([&] {
        const QString name = freeRunName(workspace, run.name, run.model);
        database.run("DELETE FROM runs WHERE name = ?", {name});
        id = database.insert("INSERT INTO runs (name, dataset_id, study, model, seed, settings, status, folder) "
                             "VALUES (?, (SELECT id FROM datasets WHERE name = ?), ?, ?, ?, ?, 'running', ?)",
                             {name, run.dataset, run.study, run.model, static_cast<qint64>(run.seed),
                              jsonText(run.settings), workspace.relative(folder)});
        for (const qint64 version : inputVersions)
            database.run("INSERT INTO run_inputs VALUES (?, ?)", {id, version});
    });
    return id;
}

void finishRun(const workspace::Workspace& workspace, qint64 id, const Outcome& outcome, const QString& modelPath)
{
    const Database& database = workspace.database();
    database.transaction([&] {
        database.run(
            "UPDATE runs SET status = 'finished', details = ?, model_path = ?, predictions_id = ? WHERE id = ?",
            {jsonText(outcome.details), workspace.relative(modelPath), workspace.storeTable(outcome.predictions), id});
        for (const auto& [name, table] : outcome.sideTables)
            database.run("INSERT INTO run_tables VALUES (?, ?, ?)", {id, name, workspace.storeTable(table)});
        for (const auto& [name, value] : outcome.metrics)
            database.run("INSERT INTO metrics VALUES (?, ?, ?)", {id, name, value});
        for (const auto& [name, values] : outcome.curves) {
            for (int step = 0; step < std::ssize(values); ++step)
                database.run("INSERT INTO curves VALUES (?, ?, ?, ?)", {id, name, step + 1, values[step]});
        }
    });
}

void abandonRun(const workspace::Workspace& workspace, qint64 id, const Error& cause)
{
    const Status status = cause.cause() == Error::Cause::Cancelled ? Status::Cancelled : Status::Failed;
    workspace.changeUsingReserve([&] {
        workspace.database().run("UPDATE runs SET status = ?, details = ? WHERE id = ?",
                                 {statusName(status), jsonText(QJsonObject{{"error", cause.message()}}), id});
    });
}

} // namespace lifelens::runs
