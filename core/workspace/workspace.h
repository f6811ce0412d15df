#pragma once

#include "core/database.h"
#include "core/tables/table.h"

#include <QDir>
#include <QTemporaryDir>

#include <memory>

namespace lifelens::workspace {

/// An open workspace folder. Each thread opens its own.
class Workspace {
public:
    enum class IfMissing : std::uint8_t { Refuse, Create };

    static constexpr auto catalogueName = "workspace.sqlite";

    /// Also clears what dead jobs left. A new workspace is accessible to its owner alone.
    explicit Workspace(const QString& path, IfMissing ifMissing = IfMissing::Refuse);
    /// A workspace that was created for a job which then failed is removed again.
    ~Workspace();
    Q_DISABLE_COPY_MOVE(Workspace)

    static bool exists(const QString& path);

    bool isReadOnly() const;
    /// Creates `name` in the workspace if it is missing, for those users who may read the catalogue. Returns false,
    /// with errno set, on failure.
    bool createSubdirectory(const QString& name) const;

    const Database& database() const { return *m_database; }
    QString absolute(const QString& relativePath) const { return m_folder.absoluteFilePath(relativePath); }
    QString relative(const QString& absolutePath) const { return m_folder.relativeFilePath(absolutePath); }

    /// Names the table's files in the catalogue. Call it within a transaction.
    qint64 storeTable(const tables::Table& table) const;
    tables::Table loadTable(qint64 id) const;
    /// For files that last no longer than a task: the cache, unless the workspace is read-only.
    QString scratchFolder() const;

    /// Relative paths. A catalogue may come from someone else, so any that leads out of its folders is left out.
    QStringList namedFiles() const;
    /// Whether any row of the catalogue names that file.
    bool names(const QString& relativePath) const;

    /// Makes a change in one transaction, drops the versions and tables that nothing needs after it, and only then
    /// deletes their files.
    void change(const std::function<void()>& work) const;
    /// As change(), and it succeeds on a full disk. Only for a change that frees space or ends a failed job.
    void changeUsingReserve(const std::function<void()>& work) const;

private:
    void create(const QString& path);
    void openCatalogue();
    void removeIfNew();

    QDir m_folder;
    std::optional<QTemporaryDir> m_migratedCopyDirectory;
    std::unique_ptr<Database> m_database;
    bool m_createdFolder = false;
    bool m_createdCatalogue = false;
};

} // namespace lifelens::workspace
