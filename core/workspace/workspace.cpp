#include "core/workspace/workspace.h"

#include "core/error.h"
#include "core/json.h"
#include "core/text.h"
#include "core/workspace/disk_reserve.h"
#include "core/workspace/format.h"
#include "core/workspace/job_folder.h"

#include <QScopeGuard>
#include <QSet>
#include <QTemporaryFile>

#include <sys/stat.h>

namespace lifelens::workspace {
namespace {

/// In the order of ValueType.
const QStringList& typeNames()
{
    static const QStringList names{"id", "label", "text", "time", "date", "month", "number", "probability"};
    return names;
}

QJsonObject profileToJson(const tables::Part& part)
{
    const tables::Profile& profile = part.profile;
    QJsonObject readings;
    for (const auto& [column, reading] : part.origin.readings)
        readings[toQString(column)] = reading;
    QJsonObject filled;
    for (const auto& [name, count] : profile.filled)
        filled[toQString(name)] = static_cast<qint64>(count);
    QJsonArray days;
    QJsonArray rowsByDay;
    for (const auto& [day, count] : profile.rowsByDay) {
        days += static_cast<qint64>(day.time_since_epoch().count());
        rowsByDay += static_cast<qint64>(count);
    }
    return {{"rows", static_cast<qint64>(profile.rows)},
            {"filled", filled},
            {"days", days},
            {"rows_by_day", rowsByDay},
            {"rows_by_hour", jsonArray(profile.rowsByHour)},
            {"has_hours", profile.hasHours},
            {"layout", part.origin.layout},
            {"file", part.origin.fileDigest},
            {"readings", readings}};
}

tables::Profile profileFromJson(const QJsonObject& json)
{
    tables::Profile profile{.rows = json["rows"].toInteger(), .hasHours = json["has_hours"].toBool()};
    const QJsonObject filled = json["filled"].toObject();
    for (auto column = filled.begin(); column != filled.end(); ++column)
        profile.filled[column.key().toStdString()] = column->toInteger();
    const QJsonArray days = json["days"].toArray();
    const QJsonArray rowsByDay = json["rows_by_day"].toArray();
    for (qsizetype index = 0; index < days.size(); ++index)
        profile.rowsByDay[Day(std::chrono::days(days[index].toInteger()))] = rowsByDay[index].toInteger();
    for (int hour = 0; hour < hoursPerDay; ++hour)
        profile.rowsByHour[hour] = json["rows_by_hour"][hour].toInteger();
    return profile;
}

tables::Origin originFromJson(const QJsonObject& json)
{
    tables::Origin origin{json["layout"].toString(), json["file"].toString()};
    for (const auto& [column, reading] : json["readings"].toObject().toVariantMap().toStdMap())
        origin.readings[column.toStdString()] = reading.toString();
    return origin;
}

} // namespace

Workspace::Workspace(const QString& path, IfMissing ifMissing) : m_folder(QDir(path).absolutePath())
{
    if (!exists(path)) {
        if (m_folder.exists("tables") || m_folder.exists("runs"))
            refuse(Tr::tr("%1 has the folders of a workspace, but no %2.").arg(path, catalogueName));
        if (ifMissing == IfMissing::Refuse)
            refuse(Tr::tr("There is no workspace at %1; importing a file creates one.").arg(path));
        // It would be emptied like any cache.
        if (m_folder.exists("cache"))
            refuse(
                Tr::tr("%1 already has a folder named cache, so choose another folder for the workspace.").arg(path));
        create(path);
    }
    // As after a copy that stopped there. SQLite would start it anew, and hide the loss.
    if ((m_folder.exists("tables") || m_folder.exists("runs")) && QFileInfo(absolute(catalogueName)).size() == 0)
        refuse(Tr::tr("%1 is empty, though the workspace has files; copy it again.").arg(absolute(catalogueName)));
    try {
        openCatalogue();
    } catch (const Error&) {
        removeIfNew();
        throw;
    }
    JobFolder::clearDead(*this);
    allocateDiskReserve(*this);
}

void Workspace::create(const QString& path)
{
    QDir().mkpath(QFileInfo(m_folder.path()).path());
    m_createdFolder = ::mkdir(QFile::encodeName(m_folder.path()).constData(), S_IRWXU) == 0;
    if (const int errorNumber = errno; !m_folder.exists())
        refuse(Tr::tr("Cannot create the directory %1: %2.").arg(path, qt_error_string(errorNumber)));
    // A directory that already existed keeps its mode, so the catalogue needs its own.
    QFile catalogue(absolute(catalogueName));
    m_createdCatalogue =
        catalogue.open(QIODevice::WriteOnly | QIODevice::NewOnly, QFile::ReadOwner | QFile::WriteOwner);
    if (!m_createdCatalogue && !catalogue.exists())
        fail(Tr::tr("Cannot write %1: %2.").arg(catalogue.fileName(), catalogue.errorString()));
}

bool Workspace::isReadOnly() const
{
    return !QFileInfo(absolute(catalogueName)).isWritable() || !QFileInfo(m_folder.path()).isWritable();
}

bool Workspace::createSubdirectory(const QString& name) const
{
    const QFile::Permissions readers = QFile::permissions(absolute(catalogueName));
    const mode_t mode = S_IRWXU | (readers.testFlag(QFile::ReadGroup) ? S_IRWXG : 0) |
                        (readers.testFlag(QFile::ReadOther) ? S_IRWXO : 0);
    return ::mkdir(QFile::encodeName(absolute(name)).constData(), mode) == 0 || errno == EEXIST;
}

void Workspace::openCatalogue()
{
    const QString path = absolute(catalogueName);
    m_database = std::make_unique<Database>(path);
    if (!isReadOnly() || m_database->scalar("PRAGMA user_version").toUInt() >= formatSteps().size())
        return upgrade(*m_database, path);
    // An archived workspace of an earlier format is read through a migrated copy of its catalogue.
    const QString copy = m_migratedCopyDirectory.emplace().filePath(catalogueName);
    m_database->run("VACUUM INTO ?", {copy});
    upgrade(Database(copy), copy);
    QFile::setPermissions(copy, QFile::ReadOwner);
    m_database = std::make_unique<Database>(copy);
}

Workspace::~Workspace()
{
    if (std::uncaught_exceptions() > 0)
        removeIfNew();
}

void Workspace::removeIfNew()
{
    // Each job, of this process or another, leaves a file or holds a lock in one of these.
    if (!m_createdCatalogue || m_folder.exists("tables") || m_folder.exists("runs"))
        return;
    m_database.reset();
    QDir(absolute("cache")).removeRecursively();
    m_folder.remove(catalogueName);
    if (m_createdFolder)
        QDir().rmdir(m_folder.path());
}

bool Workspace::exists(const QString& path)
{
    return QDir(path).exists(catalogueName);
}

qint64 Workspace::storeTable(const tables::Table& table) const
{
    QJsonArray fields;
    for (const tables::Field& field : table.fields)
        fields += QJsonObject{{"name", toQString(field.name)}, {"type", typeNames()[static_cast<int>(field.type)]}};
    const qint64 id = database().insert("INSERT INTO tables (fields) VALUES (?)", {jsonText(fields)});
    int position = 0;
    for (const tables::Part& part : table.parts) {
        database().run(
            "INSERT INTO parts VALUES (?, ?, ?, ?, ?, ?)",
            {id, position++, relative(part.path), part.digest, jsonText(profileToJson(part)), part.footerDigest});
    }
    return id;
}

tables::Table Workspace::loadTable(qint64 id) const
{
    tables::Table table;
    for (const auto field :
         parseJson(database().scalar("SELECT fields FROM tables WHERE id = ?", {id}).toString()).array()) {
        const qsizetype type = typeNames().indexOf(field.toObject()["type"].toString());
        table.fields.push_back(
            {field.toObject()["name"].toString().toStdString(), static_cast<tables::ValueType>(type)});
    }
    for (auto row = database().run(
             "SELECT path, digest, profile, footer_digest FROM parts WHERE table_id = ? ORDER BY position", {id});
         database().next(row);) {
        const QJsonObject profile = parseJson(row.value(2).toString()).object();
        table.parts.push_back({absolute(row.value(0).toString()), row.value(1).toString(), profileFromJson(profile),
                               row.value(3).toString(), originFromJson(profile)});
    }
    return table;
}

QString Workspace::scratchFolder() const
{
    createSubdirectory("cache");
    return QTemporaryFile(absolute("cache/XXXXXX")).open() ? absolute("cache") : QDir::tempPath();
}

QStringList Workspace::namedFiles() const
{
    QStringList paths =
        database().texts("SELECT path FROM parts UNION SELECT model_path FROM runs WHERE model_path IS NOT NULL");
    std::ranges::transform(paths, paths.begin(), QDir::cleanPath);
    paths.removeIf([](const QString& path) { return !path.startsWith("tables/") && !path.startsWith("runs/"); });
    return paths;
}

bool Workspace::names(const QString& relativePath) const
{
    return database()
        .scalar("SELECT 1 FROM parts WHERE path = ? UNION ALL SELECT 1 FROM runs WHERE model_path = ?",
                {relativePath, relativePath})
        .isValid();
}

void Workspace::changeUsingReserve(const std::function<void()>& work) const
{
    releaseDiskReserve(*this);
    change(work);
}

void Workspace::change(const std::function<void()>& work) const
{
    const auto restoreReserve = qScopeGuard([this] { allocateDiskReserve(*this); });
    QSet<QString> unnamed;
    database().transaction([&] {
        const QStringList before = namedFiles();
        work();
        database().run("DELETE FROM snapshots WHERE id NOT IN (SELECT snapshot_id FROM report_snapshots)");
        database().run(
            "WITH RECURSIVE undoable(id, previous_id) AS (SELECT id, previous_id FROM versions WHERE is_current "
            "  UNION SELECT versions.id, versions.previous_id FROM versions JOIN undoable ON versions.id = "
            "undoable.previous_id) "
            "DELETE FROM versions WHERE id NOT IN (SELECT id FROM undoable UNION SELECT version_id FROM run_inputs "
            "UNION SELECT value FROM snapshots, json_each(state, '$.versions'))");
        database().run(
            "DELETE FROM tables WHERE id NOT IN (SELECT table_id FROM versions UNION SELECT rejects_id FROM versions "
            "UNION SELECT predictions_id FROM runs WHERE predictions_id IS NOT NULL "
            "UNION SELECT table_id FROM run_tables)");
        const QStringList after = namedFiles();
        unnamed = QSet(before.begin(), before.end()) - QSet(after.begin(), after.end());
    });
    for (const QString& path : unnamed) {
        QFile::remove(absolute(path));
        m_folder.rmdir(QFileInfo(path).path());
    }
    // Whatever was derived from a deleted table holds its rows too.
    if (!unnamed.isEmpty() && !QFileInfo(absolute("cache")).isSymLink())
        QDir(absolute("cache")).removeRecursively();
}

} // namespace lifelens::workspace
