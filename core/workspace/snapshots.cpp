#include "core/workspace/snapshots.h"

namespace lifelens::workspace {

qint64 createSnapshot(const Workspace& workspace, qint64 datasetId)
{
    const Database& database = workspace.database();
    database.run("INSERT INTO snapshots (dataset_id, state) SELECT dataset_id, state FROM dataset_states "
                 "WHERE dataset_id = ? EXCEPT SELECT dataset_id, state FROM snapshots",
                 {datasetId});
    return database
        .scalar("SELECT id FROM snapshots JOIN dataset_states USING (dataset_id, state) WHERE dataset_id = ?",
                {datasetId})
        .toLongLong();
}

bool isSnapshotOutdated(const Workspace& workspace, qint64 snapshotId)
{
    return workspace.database()
        .scalar("SELECT snapshots.state != dataset_states.state FROM snapshots JOIN dataset_states USING (dataset_id) "
                "WHERE id = ?",
                {snapshotId})
        .toBool();
}

void viewSnapshot(const Workspace& workspace, qint64 snapshotId)
{
    // SQLite resolves a name among a connection's temporary tables first, so these hide the catalogue's own.
    const Database& database = workspace.database();
    database.run("CREATE TEMP TABLE viewed_snapshot AS SELECT dataset_id, state FROM snapshots WHERE id = ?",
                 {snapshotId});
    for (const char* statement :
         {"CREATE TEMP TABLE versions AS SELECT * FROM main.versions",
          "UPDATE temp.versions SET is_current = id IN (SELECT value FROM viewed_snapshot, json_each(state, "
          "'$.versions')) "
          "WHERE dataset_id IN (SELECT dataset_id FROM viewed_snapshot)",
          "CREATE TEMP TABLE preferences AS SELECT * FROM main.preferences "
          "WHERE dataset_id NOT IN (SELECT dataset_id FROM viewed_snapshot) OR topic IN ('chosen_run', 'views', 'map')",
          "INSERT INTO temp.preferences SELECT dataset_id, json_extract(value, '$[0]'), json_extract(value, '$[1]'), "
          "json_extract(value, '$[2]') FROM viewed_snapshot, json_each(state, '$.preferences')",
          "CREATE TEMP VIEW decisions AS SELECT * FROM main.decisions "
          "WHERE dataset_id NOT IN (SELECT dataset_id FROM viewed_snapshot) "
          "OR id <= (SELECT json_extract(state, '$.last_decision') FROM viewed_snapshot)"})
        database.run(statement);
}

} // namespace lifelens::workspace
