#include "core/workspace/job_folder.h"

#include "core/error.h"
#include "core/files.h"
#include "core/workspace/workspace.h"

#include <QDateTime>
#include <QRandomGenerator>
#include <QRegularExpression>

#include <sys/file.h>

namespace lifelens::workspace {
namespace {

constexpr std::array areaNames{"tables", "runs"};
constexpr QLatin1String lockSuffix(".lock");

/// A lock on a file that has just been cleared away guards nothing.
bool tryLock(QFile& lock, QIODevice::OpenMode mode)
{
    if (lock.open(QIODevice::ReadWrite | mode) && ::flock(lock.handle(), LOCK_EX | LOCK_NB) == 0 &&
        QFile::exists(lock.fileName()))
        return true;
    lock.close();
    return false;
}

/// The lock goes last, so that a clearing which is cut short is done again.
void clear(const Workspace& workspace, const QString& path)
{
    for (const QFileInfo& file : QDir(path).entryInfoList(QDir::Files | QDir::Hidden)) {
        if (!workspace.names(workspace.relative(file.filePath())))
            QFile::remove(file.filePath());
    }
    QDir().rmdir(path);
    const QVariantList folder{workspace.relative(path)};
    if (workspace.database().scalar("SELECT 1 FROM runs WHERE folder = ? AND status = 'running'", folder).isValid())
        workspace.changeUsingReserve(
            [&] { workspace.database().run("UPDATE runs SET status = 'interrupted' WHERE folder = ?", folder); });
    QFile::remove(path + lockSuffix);
    QDir().rmdir(QFileInfo(path).path());
}

} // namespace

JobFolder::JobFolder(const Workspace& workspace, Area area) : m_workspace(workspace)
{
    if (area == Area::Scratch && workspace.isReadOnly()) {
        m_path = m_temporaryDirectory.emplace().path();
        if (!m_temporaryDirectory->isValid())
            fail(Tr::tr("Cannot write in %1: %2.").arg(QDir::tempPath(), m_temporaryDirectory->errorString()));
        return;
    }
    const QString areaName = areaNames.at(static_cast<std::size_t>(area == Area::Scratch ? Area::Runs : area));
    const QString parent = workspace.absolute(areaName);
    // Between its creation and its locking, another process may take a lock for a dead job's.
    constexpr int attempts = 5;
    for (int attempt = 0; attempt < attempts; ++attempt) {
        m_path = QString("%1/%2-%3")
                     .arg(parent, QDateTime::currentDateTimeUtc().toString("yyyyMMdd-hhmmss"),
                          QString::number(QRandomGenerator::system()->generate(), 16));
        m_lock.setFileName(m_path + lockSuffix);
        if (workspace.createSubdirectory(areaName) && tryLock(m_lock, QIODevice::NewOnly) && QDir().mkdir(m_path))
            return;
        const int cause = errno;
        m_lock.remove();
        if (attempt + 1 == attempts)
            fail(Tr::tr("Cannot write in %1: %2.").arg(parent, qt_error_string(cause)));
    }
}

JobFolder::~JobFolder()
{
    if (m_temporaryDirectory)
        return;
    try {
        clear(m_workspace, m_path);
    } catch (...) {
        // The lock file stays, so the next to open the workspace clears up.
        m_lock.close();
    }
}

void JobFolder::sync() const
{
    for (const QString& folder : {m_path, QFileInfo(m_path).path(), m_workspace.absolute(".")})
        syncPath(folder);
}

void JobFolder::clearDead(const Workspace& workspace)
{
    static const QRegularExpression ours(R"(^\d{8}-\d{6}-[0-9a-f]+\.lock$)");
    for (const char* area : areaNames) {
        const QDir folder(workspace.absolute(area));
        for (const QString& name : folder.entryList(QDir::Files | QDir::NoSymLinks).filter(ours)) {
            QFile lock(folder.filePath(name));
            const QString path = lock.fileName().chopped(lockSuffix.size());
            if (!QFileInfo(path).isSymLink() && tryLock(lock, QIODevice::ExistingOnly))
                clear(workspace, path);
        }
    }
}

} // namespace lifelens::workspace
