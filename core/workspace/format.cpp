#include "core/workspace/format.h"

#include "core/error.h"

#include <QFile>

namespace lifelens::workspace {
namespace {

constexpr int applicationId = 0x4C464C53; // "LFLS"

constexpr auto firstFormat = R"(
CREATE TABLE datasets (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE,
    time_zone TEXT NOT NULL DEFAULT '',
    is_simulated INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    fields TEXT NOT NULL
);
CREATE TABLE parts (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    position INTEGER NOT NULL,
    path TEXT NOT NULL,
    digest TEXT NOT NULL,
    profile TEXT NOT NULL,
    footer_digest TEXT NOT NULL,
    PRIMARY KEY (table_id, position)
);
CREATE INDEX parts_by_path ON parts (path);
CREATE TABLE versions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    dataset_id INTEGER NOT NULL REFERENCES datasets ON DELETE CASCADE,
    kind TEXT NOT NULL,
    is_current INTEGER NOT NULL,
    previous_id INTEGER REFERENCES versions ON DELETE SET NULL,
    is_append INTEGER NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables,
    rejects_id INTEGER NOT NULL REFERENCES tables,
    digest TEXT NOT NULL,
    source TEXT NOT NULL,
    created_at TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ', 'now'))
);
CREATE UNIQUE INDEX current_versions ON versions (dataset_id, kind) WHERE is_current;
CREATE TABLE mappings (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    dataset_id INTEGER NOT NULL REFERENCES datasets ON DELETE CASCADE,
    kind TEXT NOT NULL,
    signature TEXT NOT NULL,
    choices TEXT NOT NULL,
    UNIQUE (dataset_id, kind, signature) ON CONFLICT REPLACE
);
CREATE TABLE runs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE,
    note TEXT NOT NULL DEFAULT '',
    dataset_id INTEGER REFERENCES datasets ON DELETE CASCADE,
    study TEXT NOT NULL,
    model TEXT NOT NULL,
    seed INTEGER NOT NULL,
    settings TEXT NOT NULL,
    status TEXT NOT NULL CHECK (status IN ('running', 'finished', 'failed', 'cancelled', 'interrupted')),
    folder TEXT NOT NULL,
    created_at TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ', 'now')),
    details TEXT NOT NULL DEFAULT '{}',
    model_path TEXT,
    predictions_id INTEGER REFERENCES tables
);
CREATE TABLE run_inputs (
    run_id INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    version_id INTEGER NOT NULL REFERENCES versions,
    PRIMARY KEY (run_id, version_id)
);
CREATE TABLE run_tables (
    run_id INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    name TEXT NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables,
    PRIMARY KEY (run_id, name)
);
CREATE TABLE metrics (
    run_id INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    name TEXT NOT NULL,
    value REAL,
    PRIMARY KEY (run_id, name)
);
CREATE TABLE curves (
    run_id INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    name TEXT NOT NULL,
    step INTEGER NOT NULL,
    value REAL,
    PRIMARY KEY (run_id, name, step)
);
CREATE TABLE decisions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    dataset_id INTEGER NOT NULL REFERENCES datasets ON DELETE CASCADE,
    place_id TEXT NOT NULL,
    verdict TEXT NOT NULL,
    reason TEXT NOT NULL,
    note TEXT NOT NULL,
    reviewer TEXT NOT NULL,
    made_at INTEGER NOT NULL,
    as_of TEXT NOT NULL,
    is_audit INTEGER NOT NULL
);
CREATE TABLE preferences (
    dataset_id INTEGER NOT NULL REFERENCES datasets ON DELETE CASCADE,
    topic TEXT NOT NULL,
    name TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (dataset_id, topic, name) ON CONFLICT REPLACE
);
CREATE TABLE reports (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE,
    content BLOB NOT NULL
))";

constexpr auto secondFormat = R"(
ALTER TABLE versions ADD COLUMN earlier_mappings TEXT;
CREATE TABLE snapshots (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    dataset_id INTEGER NOT NULL REFERENCES datasets ON DELETE CASCADE,
    state TEXT NOT NULL
);
CREATE TABLE report_snapshots (
    report_id INTEGER NOT NULL REFERENCES reports ON DELETE CASCADE,
    snapshot_id INTEGER NOT NULL REFERENCES snapshots ON DELETE CASCADE,
    PRIMARY KEY (report_id, snapshot_id) ON CONFLICT IGNORE
);
CREATE VIEW dataset_states AS SELECT datasets.id AS dataset_id, json_object(
    'versions', json((SELECT json_group_array(id) FROM (
        SELECT id FROM versions WHERE dataset_id = datasets.id AND is_current ORDER BY id))),
    'preferences', json((SELECT json_group_array(json_array(topic, name, value)) FROM (
        SELECT * FROM preferences WHERE dataset_id = datasets.id AND topic NOT IN ('chosen_run', 'views', 'map')
        ORDER BY topic, name))),
    'last_decision', (SELECT coalesce(max(id), 0) FROM decisions WHERE dataset_id = datasets.id)
) AS state FROM datasets;

UPDATE runs SET details = replace(replace(details, char(65534), '\ufffe'), char(65535), '\uffff');
UPDATE tables SET fields = replace(replace(fields, char(65534), '\ufffe'), char(65535), '\uffff');
UPDATE parts SET profile = replace(replace(profile, char(65534), '\ufffe'), char(65535), '\uffff');
UPDATE preferences SET value = replace(replace(value, char(65534), '\ufffe'), char(65535), '\uffff');

UPDATE runs SET settings = json_patch(settings, '{"location":"order","session_gap":0}')
WHERE study = 'needs' AND model != 'imported';

DELETE FROM preferences WHERE topic = 'chosen_run' AND EXISTS (
    SELECT 1 FROM runs WHERE runs.dataset_id = preferences.dataset_id AND study = preferences.name
    AND status = 'finished' AND runs.id > json_extract(value, '$.latest'));

INSERT INTO preferences SELECT dataset_id, topic, 'plan', value FROM preferences AS plans WHERE topic = 'quotas'
ORDER BY name IN (SELECT 'run ' || json_extract(value, '$.id') FROM preferences WHERE topic = 'chosen_run'),
    CAST(substr(name, 5) AS INTEGER);

INSERT INTO preferences (dataset_id, topic, name, value)
SELECT dataset_id, 'place_thresholds', CAST(id AS TEXT), json_extract(details, '$.thresholds') FROM runs
WHERE study = 'places' AND dataset_id IS NOT NULL AND json_extract(details, '$.thresholds') IS NOT NULL
AND NOT EXISTS (
    SELECT 1 FROM preferences WHERE topic = 'place_thresholds' AND preferences.name = CAST(runs.id AS TEXT));

INSERT INTO preferences (dataset_id, topic, name, value)
SELECT dataset_id, 'place_target', 'precision', json_object('target', json_extract(value, '$.target'))
FROM preferences WHERE topic = 'place_thresholds' AND json_extract(value, '$.target') != 0.95
AND name IN (SELECT CAST(id AS TEXT) FROM runs) ORDER BY CAST(name AS INTEGER);

INSERT INTO snapshots (dataset_id, state) SELECT dataset_id, state FROM dataset_states
WHERE EXISTS (SELECT 1 FROM reports);
INSERT INTO report_snapshots SELECT reports.id, snapshots.id FROM reports, snapshots)";

} // namespace

std::span<const QStringList> formatSteps()
{
    static const std::vector<QStringList> steps{QString(firstFormat).split(u';'), QString(secondFormat).split(u';')};
    return steps;
}

void upgrade(const Database& database, const QString& path, std::span<const QStringList> steps)
{
    const auto checkedFormat = [&] {
        // One statement, so that a catalogue which another process is creating is seen whole or not at all.
        QSqlQuery state = database.run("SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master) "
                                       "FROM pragma_user_version, pragma_application_id");
        database.next(state);
        if (state.value(2).toInt() > 0 && state.value(1).toInt() != applicationId)
            refuse(Tr::tr("%1 is not the catalogue of a Lifelens workspace.").arg(path));
        const std::size_t format = state.value(0).toUInt();
        if (format > steps.size())
            refuse(Tr::tr("A newer Lifelens saved %1; update Lifelens to open it.").arg(path));
        return format;
    };
    if (checkedFormat() == steps.size())
        return;

    database.transaction([&] {
        const std::size_t format = checkedFormat();
        if (format > 0 && format < steps.size()) {
            // With the write lock held and nothing written yet, the file is a whole catalogue. Another connection
            // copies it: closing a plain handle on the file would drop this process's lock.
            const QString backup = QString("%1.format-%2").arg(path, QString::number(format));
            QFile::remove(backup);
            QFile(backup).open(QIODevice::WriteOnly | QIODevice::NewOnly, QFile::permissions(path));
            Database(path).run("VACUUM INTO ?", {backup});
        }
        for (const QStringList& step : steps.subspan(format)) {
            for (const QString& statement : step)
                database.run(statement);
        }
        database.run(QString("PRAGMA application_id = %1").arg(applicationId));
        database.run(QString("PRAGMA user_version = %1").arg(steps.size()));
    });
}

} // namespace lifelens::workspace
