#pragma once

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariant>

#include <functional>

namespace lifelens {

/// One connection to a SQLite file, for one thread at a time. Every failure is thrown.
class Database {
public:
    enum class Mode : std::uint8_t {
        Own,
        ForeignFile, ///< A user's file: read only, and its faults are bad input.
    };

    explicit Database(const QString& path, Mode mode = Mode::Own);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    /// Values always go in as parameters, never as SQL.
    QSqlQuery run(const QString& sql, const QVariantList& parameters = {}) const;
    bool next(QSqlQuery& query) const;
    /// The first column of the first row; invalid if there is none.
    QVariant scalar(const QString& sql, const QVariantList& parameters = {}) const;
    /// The first column of every row.
    QStringList texts(const QString& sql, const QVariantList& parameters = {}) const;
    qint64 insert(const QString& sql, const QVariantList& parameters) const;

    /// Commits if `work` returns, and rolls back if it throws. The write lock is taken at once, so that two processes
    /// wait for each other and never deadlock.
    void transaction(const std::function<void()>& work) const;

private:
    [[noreturn]] void throwError(const QSqlError& error) const;

    QString m_path;
    Mode m_mode;
    QSqlDatabase m_database;
};

} // namespace lifelens
