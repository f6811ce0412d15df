#include "core/upkeep/check.h"

#include "core/parallel.h"
#include "core/reports/report_store.h"
#include "core/runs/run.h"
#include "core/text.h"

namespace lifelens::upkeep {
namespace {

struct NamedFile {
    /// Whose it is, and how to get it back.
    QString advice;
    /// Throws if the file is not what it was.
    std::function<void()> read;
};
using NamedFiles = std::map<QString, NamedFile>;

void addParts(NamedFiles& files, const tables::Table& table, const QString& advice)
{
    for (const tables::Part& part : table.parts) {
        const auto read = [one = tables::Table{table.fields, {part}}] { one.readAll(); };
        files.try_emplace(part.path, NamedFile{advice, read});
    }
}

NamedFiles namedFilesOf(const workspace::Workspace& workspace)
{
    const Database& database = workspace.database();
    NamedFiles files;
    for (auto row = database.run("SELECT name, kind, is_current, table_id, rejects_id FROM versions "
                                 "JOIN datasets ON datasets.id = dataset_id ORDER BY is_current DESC");
         database.next(row);) {
        const QString advice =
            (row.value(2).toBool() ? Tr::tr("It is of the table %1 in %2: import that again, or go back to a backup.")
                                   : Tr::tr("It is of an earlier version of the table %1 in %2, which only undo and "
                                            "older runs read."))
                .arg(row.value(1).toString(), inQuotes(row.value(0).toString()));
        for (const int column : {3, 4})
            addParts(files, workspace.loadTable(row.value(column).toLongLong()), advice);
    }
    for (const runs::Run& run : runs::listRuns(workspace)) {
        if (run.status != runs::Status::Finished)
            continue;
        const QString advice =
            Tr::tr("It is of the run %1: delete that and train again, or go back to a backup.").arg(inQuotes(run.name));
        files[run.modelPath] = {advice, [path = run.modelPath] { runs::ModelFile::read(path); }};
        addParts(files, workspace.loadTable(run.predictionsId), advice);
        for (const QString& id : database.texts("SELECT table_id FROM run_tables WHERE run_id = ?", {run.id}))
            addParts(files, workspace.loadTable(id.toLongLong()), advice);
    }
    return files;
}

/// Empty if it does not fail.
QString failureOf(const std::function<void()>& read)
{
    try {
        read();
        return {};
    } catch (const Error& error) {
        return error.message();
    }
}

} // namespace

Checked checkWorkspace(const workspace::Workspace& workspace, const Progress& progress)
{
    const Database& database = workspace.database();
    if (database.scalar("PRAGMA integrity_check") != "ok" || database.scalar("PRAGMA foreign_key_check").isValid())
        return {0, {Tr::tr("The catalogue, workspace.sqlite, is damaged; go back to a backup.")}};

    const NamedFiles named = namedFilesOf(workspace);
    const std::vector<std::pair<QString, NamedFile>> files(named.begin(), named.end());
    std::vector<QString> failures(files.size());
    mapInOrder(
        files.size(), [&](std::size_t file) { return failureOf(files[file].second.read); },
        [&](std::size_t file, QString failure) {
            progress.stage(0, 1, Tr::tr("Reading every file")).report(file, files.size());
            failures[file] = std::move(failure);
        });
    Checked checked{std::ssize(files)};
    for (std::size_t file = 0; file < files.size(); ++file) {
        // Another program may have deleted a run or a table meanwhile.
        if (!failures[file].isEmpty() && workspace.names(workspace.relative(files[file].first)))
            checked.problems += failures[file] + u' ' + files[file].second.advice;
    }
    for (const QString& name : reports::reportNames(workspace)) {
        if (const QString failure = failureOf([&] { reports::loadReport(workspace, name); }); !failure.isEmpty())
            checked.problems += failure;
    }
    return checked;
}

} // namespace lifelens::upkeep
