#include "core/upkeep/backup.h"

#include "core/files.h"

#include <QDateTime>
#include <QTemporaryDir>

namespace lifelens::upkeep {
namespace {

using workspace::Workspace;

/// Returns false if another program deleted something before its turn came.
bool copySnapshot(const Workspace& source, const QString& folder, const Progress& progress)
{
    source.database().run("VACUUM INTO ?", {QDir(folder).filePath(Workspace::catalogueName)});
    const Workspace copy(folder);
    // Their jobs go on in the original.
    copy.database().run("DELETE FROM runs WHERE status = 'running'");
    const QStringList paths = copy.namedFiles();
    std::set<QString> folders{folder};
    for (qsizetype done = 0; done < paths.size(); ++done) {
        progress.report(done, paths.size());
        QFile original(source.absolute(paths[done]));
        if (!original.open(QIODevice::ReadOnly)) {
            if (!source.names(paths[done]))
                return false;
            continue; // The check will name it.
        }
        const QString parent = QFileInfo(copy.absolute(paths[done])).path();
        QDir().mkpath(parent);
        folders.insert({parent, QFileInfo(parent).path()});
        writeFile(copy.absolute(paths[done]), bytesOf(original.readAll()));
    }
    // VACUUM INTO does not sync.
    syncPath(copy.absolute(Workspace::catalogueName));
    std::ranges::for_each(folders, syncPath);
    return true;
}

} // namespace

QString usualBackupFolder(const Workspace& workspace)
{
    return QDir::cleanPath(workspace.absolute(".")) +
           QDateTime::currentDateTime().toString("'-backup-'yyyyMMdd-hhmmss");
}

Checked backUp(const Workspace& workspace, const QString& folder, const Progress& progress)
{
    const QString path = QDir::cleanPath(QDir(folder).absolutePath());
    if (QFileInfo::exists(path))
        refuse(Tr::tr("%1 is already there; a backup needs a new folder.").arg(folder));
    if (path.startsWith(QDir::cleanPath(workspace.absolute(".")) + u'/'))
        refuse(Tr::tr("A backup cannot lie inside its workspace."));
    constexpr int attempts = 3;
    for (int attempt = 0; attempt < attempts; ++attempt) {
        QTemporaryDir partial(path + ".partial-XXXXXX");
        if (!partial.isValid())
            refuse(Tr::tr("Cannot write %1: %2.").arg(folder, partial.errorString()));
        if (!copySnapshot(workspace, partial.path(), progress.stage(0, 0.5, Tr::tr("Copying"))))
            continue;
        if (!QDir().rename(partial.path(), path))
            fail(Tr::tr("Cannot create the folder %1.").arg(folder));
        partial.setAutoRemove(false);
        syncPath(QFileInfo(path).path());
        return checkWorkspace(Workspace(path), progress.stage(0.5, 1));
    }
    fail(Tr::tr("Another program keeps deleting from the workspace; back it up when that has finished."));
}

} // namespace lifelens::upkeep
