#include "core/database.h"

#include "core/error.h"

#include <QSqlError>

#include <atomic>

namespace lifelens {

Database::Database(const QString& path, Mode mode) : m_path(path), m_mode(mode)
{
    static std::atomic<int> connections = 0;
    const QString name = QString("lifelens-%1").arg(connections++);
    m_database = QSqlDatabase::addDatabase("QSQLITE", name);
    m_database.setDatabaseName(path);
    m_database.setConnectOptions(mode == Mode::Own ? "QSQLITE_BUSY_TIMEOUT=20000" : "QSQLITE_OPEN_READONLY");
    if (!m_database.open())
        throwError(m_database.lastError());
    run(mode == Mode::Own ? "PRAGMA foreign_keys = ON" : "PRAGMA trusted_schema = OFF");
    // Deleting the journal is the commit, and only EXTRA syncs that. Otherwise a power cut could roll back to rows
    // whose files have been deleted since.
    if (mode == Mode::Own)
        run("PRAGMA synchronous = EXTRA");
}

Database::~Database()
{
    const QString name = m_database.connectionName();
    m_database = {};
    QSqlDatabase::removeDatabase(name);
}

QSqlQuery Database::run(const QString& sql, const QVariantList& parameters) const
{
    QSqlQuery query(m_database);
    query.setForwardOnly(true);
    if (!query.prepare(sql))
        throwError(query.lastError());
    for (const QVariant& parameter : parameters) {
        // Qt would bind an empty QString that was never given a value as NULL.
        const bool isEmptyText = parameter.typeId() == QMetaType::QString && parameter.toString().isEmpty();
        query.addBindValue(isEmptyText ? QVariant("") : parameter);
    }
    if (!query.exec())
        throwError(query.lastError());
    return query;
}

bool Database::next(QSqlQuery& query) const
{
    const bool hasRow = query.next();
    if (!hasRow && query.lastError().isValid())
        throwError(query.lastError());
    return hasRow;
}

QVariant Database::scalar(const QString& sql, const QVariantList& parameters) const
{
    QSqlQuery query = run(sql, parameters);
    return next(query) ? query.value(0) : QVariant();
}

QStringList Database::texts(const QString& sql, const QVariantList& parameters) const
{
    QStringList result;
    for (QSqlQuery query = run(sql, parameters); next(query);)
        result += query.value(0).toString();
    return result;
}

qint64 Database::insert(const QString& sql, const QVariantList& parameters) const
{
    return run(sql, parameters).lastInsertId().toLongLong();
}

void Database::transaction(const std::function<void()>& work) const
{
    run("BEGIN IMMEDIATE");
    try {
        work();
        run("COMMIT");
    } catch (...) {
        // Unchecked: after a full disk, SQLite has already rolled back.
        QSqlQuery(m_database).exec("ROLLBACK");
        throw;
    }
}

void Database::throwError(const QSqlError& error) const
{
    const QString cause = error.databaseText().isEmpty() ? error.text() : error.databaseText();
    if (m_mode == Mode::ForeignFile)
        refuse(Tr::tr("Cannot read %1: %2.").arg(m_path, cause));
    fail(Tr::tr("Cannot use %1: %2.").arg(m_path, cause));
}

} // namespace lifelens
