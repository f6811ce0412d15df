#include "core/workspace/datasets.h"

#include "core/error.h"
#include "core/json.h"
#include "core/text.h"

namespace lifelens::workspace {

const tables::Table* Dataset::table(const std::string& kind) const
{
    const auto found = versions.find(kind);
    return found == versions.end() ? nullptr : &found->second.table;
}

const tables::Table& Dataset::requireTable(const std::string& kind) const
{
    const tables::Table* found = table(kind);
    if (!found)
        refuse(Tr::tr("The dataset %1 has no %2 table; import one first.").arg(inQuotes(name), toQString(kind)));
    return *found;
}

QStringList datasetNames(const Workspace& workspace)
{
    return workspace.database().texts("SELECT name FROM datasets ORDER BY name");
}

std::optional<Dataset> findDataset(const Workspace& workspace, const QString& name)
{
    const Database& database = workspace.database();
    // While this query is open, the reads below it see one state of the catalogue.
    QSqlQuery row =
        database.run("SELECT id, name, time_zone, is_simulated FROM datasets WHERE name = ?", {name.trimmed()});
    if (!database.next(row))
        return std::nullopt;
    Dataset dataset{row.value(0).toLongLong(), row.value(1).toString(), row.value(2).toString(), row.value(3).toBool()};
    for (auto version =
             database.run("SELECT kind, id, table_id, rejects_id, source, created_at, is_append, previous_id "
                          "FROM versions WHERE dataset_id = ? AND is_current",
                          {dataset.id});
         database.next(version);) {
        dataset.versions[version.value(0).toString().toStdString()] = {
            version.value(1).toLongLong(),
            workspace.loadTable(version.value(2).toLongLong()),
            workspace.loadTable(version.value(3).toLongLong()),
            version.value(4).toString(),
            QDateTime::fromString(version.value(5).toString(), Qt::ISODate),
            version.value(6).toBool(),
            !version.isNull(7)};
    }
    return dataset;
}

Dataset loadDataset(const Workspace& workspace, const QString& name)
{
    if (auto dataset = findDataset(workspace, name))
        return std::move(*dataset);
    const QStringList names = datasetNames(workspace);
    refuse(names.isEmpty()
               ? Tr::tr("There is no dataset %1; the workspace is empty.").arg(inQuotes(name))
               : Tr::tr("There is no dataset %1; the workspace has %2.").arg(inQuotes(name), names.join(", ")));
}

QString checkedName(const QString& name)
{
    constexpr int longest = 100;
    QString clean = name.trimmed();
    if (clean.isEmpty() || clean.size() > longest || std::ranges::any_of(clean, [](QChar each) {
            return each.category() == QChar::Other_Control || each.isNonCharacter();
        }))
        refuse(Tr::tr("A name needs 1 to %1 characters, on one line.").arg(longest));
    return clean;
}

qint64 ensureDataset(const Workspace& workspace, const QString& name)
{
    const QVariant id = workspace.database().scalar("SELECT id FROM datasets WHERE name = ?", {checkedName(name)});
    return id.isValid() ? id.toLongLong()
                        : workspace.database().insert("INSERT INTO datasets (name) VALUES (?)", {checkedName(name)});
}

void addVersion(const Workspace& workspace, qint64 datasetId, const std::string& kind, const Version& version,
                std::optional<qint64> appendedTo)
{
    const Database& database = workspace.database();
    const QVariant current = database.scalar("SELECT id FROM versions WHERE dataset_id = ? AND kind = ? AND is_current",
                                             {datasetId, toQString(kind)});
    if (appendedTo && current.toLongLong() != *appendedTo)
        fail(Tr::tr("Another job changed the %1 table meanwhile, so nothing was added; try again.")
                 .arg(toQString(kind)));
    database.run("UPDATE versions SET is_current = 0 WHERE id = ?", {current});
    database.run("INSERT INTO versions (dataset_id, kind, is_current, previous_id, is_append, table_id, rejects_id, "
                 "digest, source, earlier_mappings) "
                 "VALUES (?, ?, 1, ?, ?, ?, ?, ?, ?, (SELECT json_group_array(json_array(signature, choices)) "
                 "FROM (SELECT * FROM mappings WHERE dataset_id = ? AND kind = ? ORDER BY id)))",
                 {datasetId, toQString(kind), current, appendedTo && current.isValid(),
                  workspace.storeTable(version.table), workspace.storeTable(version.rejects), version.table.digest(),
                  version.source, datasetId, toQString(kind)});
}

void renameDataset(const Workspace& workspace, const QString& name, const QString& newName)
{
    workspace.change([&] {
        const qint64 id = loadDataset(workspace, name).id;
        if (workspace.database()
                .scalar("SELECT 1 FROM datasets WHERE name = ? AND id != ?", {checkedName(newName), id})
                .isValid())
            refuse(Tr::tr("There is already a dataset %1.").arg(inQuotes(newName)));
        workspace.database().run("UPDATE datasets SET name = ? WHERE id = ?", {checkedName(newName), id});
    });
}

std::int64_t countDecisions(const Workspace& workspace, const QString& dataset)
{
    return workspace.database()
        .scalar("SELECT count(*) FROM decisions JOIN datasets ON datasets.id = dataset_id WHERE name = ?",
                {dataset.trimmed()})
        .toLongLong();
}

void deleteDataset(const Workspace& workspace, const QString& name, WithDecisions withDecisions)
{
    workspace.changeUsingReserve([&] {
        if (const std::int64_t count = countDecisions(workspace, name); count > 0 && withDecisions == WithDecisions::No)
            refuse(Tr::tr("%1 has review decisions, which no import can restore (log entries: %2). Export them with "
                          "`review --log --out FILE`, and add --with-decisions to delete them too.")
                       .arg(inQuotes(name), countText(count)));
        const QVariantList id{loadDataset(workspace, name).id};
        if (workspace.database().scalar("SELECT 1 FROM runs WHERE dataset_id = ? AND status = 'running'", id).isValid())
            refuse(Tr::tr("A run is training on %1; wait for it, or cancel it.").arg(inQuotes(name)));
        workspace.database().run("DELETE FROM runs WHERE dataset_id = ?", id);
        workspace.database().run("DELETE FROM datasets WHERE id = ?", id);
    });
}

void deleteTable(const Workspace& workspace, const QString& dataset, const std::string& kind)
{
    workspace.changeUsingReserve([&] {
        const Dataset found = loadDataset(workspace, dataset);
        found.requireTable(kind);
        workspace.database().run("UPDATE versions SET is_current = 0 WHERE id = ?", {found.versions.at(kind).id});
    });
}

void undoImport(const Workspace& workspace, const QString& dataset, const std::string& kind)
{
    workspace.changeUsingReserve([&] {
        const Dataset found = loadDataset(workspace, dataset);
        found.requireTable(kind);
        const Version& version = found.versions.at(kind);
        if (!version.canUndo)
            refuse(Tr::tr("The %1 table has no earlier version to go back to.").arg(toQString(kind)));
        // The next file must not be read with the choices of an import that was taken back.
        workspace.database().run(
            "DELETE FROM mappings WHERE (dataset_id, kind) IN "
            "(SELECT dataset_id, kind FROM versions WHERE id = ? AND earlier_mappings IS NOT NULL)",
            {version.id});
        workspace.database().run("INSERT INTO mappings (dataset_id, kind, signature, choices) "
                                 "SELECT dataset_id, kind, json_extract(value, '$[0]'), json_extract(value, '$[1]') "
                                 "FROM versions, json_each(earlier_mappings) WHERE versions.id = ? ORDER BY key",
                                 {version.id});
        workspace.database().run("UPDATE versions SET is_current = 0 WHERE id = ?", {version.id});
        workspace.database().run(
            "UPDATE versions SET is_current = 1 WHERE id = (SELECT previous_id FROM versions WHERE id = ?)",
            {version.id});
    });
}

void pruneVersions(const Workspace& workspace, const QString& dataset, const std::string& kind)
{
    workspace.changeUsingReserve([&] {
        const Dataset found = loadDataset(workspace, dataset);
        found.requireTable(kind);
        workspace.database().run("UPDATE versions SET previous_id = NULL WHERE id = ?", {found.versions.at(kind).id});
    });
}

QStringList dependentRuns(const Workspace& workspace, const QString& dataset, const std::string& kind)
{
    return workspace.database().texts(
        "SELECT name FROM runs WHERE dataset_id = (SELECT id FROM datasets WHERE name = ?) AND (? = '' OR id IN "
        "(SELECT run_id FROM run_inputs JOIN versions ON versions.id = version_id WHERE kind = ?)) ORDER BY id",
        {dataset.trimmed(), toQString(kind), toQString(kind)});
}

std::map<QString, QJsonObject> loadPreferences(const Workspace& workspace, const QString& dataset, const QString& topic)
{
    std::map<QString, QJsonObject> values;
    for (auto row = workspace.database().run("SELECT name, value FROM preferences WHERE topic = ? AND dataset_id = "
                                             "(SELECT id FROM datasets WHERE name = ?)",
                                             {topic, dataset});
         workspace.database().next(row);)
        values[row.value(0).toString()] = parseJson(row.value(1).toString()).object();
    return values;
}

void savePreference(const Workspace& workspace, const QString& dataset, const QString& topic, const QString& name,
                    const QJsonObject& value)
{
    const QVariant id = workspace.database().scalar("SELECT id FROM datasets WHERE name = ?", {dataset});
    if (value.isEmpty())
        workspace.database().run("DELETE FROM preferences WHERE dataset_id = ? AND topic = ? AND name = ?",
                                 {id, topic, name});
    else
        workspace.database().run("INSERT INTO preferences VALUES (?, ?, ?, ?)",
                                 {id, topic, checkedName(name), jsonText(value)});
}

} // namespace lifelens::workspace
