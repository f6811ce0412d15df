#include "core/experiments/run_records.h"

#include "core/workspace/datasets.h"

namespace lifelens::experiments {

runs::Curves curvesOf(const workspace::Workspace& workspace, const runs::Run& run)
{
    const Database& database = workspace.database();
    runs::Curves curves;
    for (auto row = database.run("SELECT name, value FROM curves WHERE run_id = ? ORDER BY step", {run.id});
         database.next(row);)
        curves[row.value(0).toString()].push_back(row.value(1).isNull() ? tables::noNumber : row.value(1).toDouble());
    return curves;
}

void renameRun(const workspace::Workspace& workspace, const QString& name, const QString& newName)
{
    workspace.change([&] {
        const runs::Run run = runs::finishedRun(workspace, name);
        if (workspace::checkedName(newName) == run.name)
            return;
        const QString free = runs::freeRunName(workspace, newName, {});
        workspace.database().run("DELETE FROM runs WHERE name = ?", {free});
        workspace.database().run("UPDATE runs SET name = ? WHERE id = ?", {free, run.id});
        // An older run that holds this name means another run, which has been deleted since.
        for (const auto& [column, jsonPath] : {std::pair("details", "$.parent"), std::pair("settings", "$.stages_run")})
            workspace.database().run(
                QString("UPDATE runs SET %1 = json_set(%1, ?, ?) WHERE id > ? AND json_extract(%1, ?) = ?").arg(column),
                {jsonPath, free, run.id, jsonPath, run.name});
    });
}

void annotateRun(const workspace::Workspace& workspace, const QString& name, const QString& note)
{
    workspace.database().run("UPDATE runs SET note = ? WHERE id = ?",
                             {note.trimmed(), runs::finishedRun(workspace, name).id});
}

std::map<qint64, QString> runNotes(const workspace::Workspace& workspace)
{
    const Database& database = workspace.database();
    std::map<qint64, QString> notes;
    for (auto row = database.run("SELECT id, note FROM runs WHERE note != ''"); database.next(row);)
        notes[row.value(0).toLongLong()] = row.value(1).toString();
    return notes;
}

} // namespace lifelens::experiments
