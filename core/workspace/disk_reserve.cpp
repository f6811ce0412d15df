#include "core/workspace/disk_reserve.h"

#include "core/workspace/workspace.h"

#include <fcntl.h>
#include <unistd.h>

namespace lifelens::workspace {
namespace {

constexpr auto reservePath = "cache/reserve";

/// A workspace may come from somebody else, so a link must not lead a write out of it.
bool canHoldReserve(const Workspace& workspace)
{
    return !workspace.isReadOnly() && !QFileInfo(workspace.absolute("cache")).isSymLink();
}

} // namespace

void allocateDiskReserve(const Workspace& workspace)
{
    constexpr qint64 granularity = 1 << 20;
    // Twice the catalogue covers the journal's headers, and pages that the transaction adds.
    const qint64 size =
        (2 * QFileInfo(workspace.absolute(Workspace::catalogueName)).size() / granularity + 1) * granularity;
    const QString path = workspace.absolute(reservePath);
    if (QFileInfo(path).size() >= size || !canHoldReserve(workspace))
        return;
    workspace.createSubdirectory("cache");
    const int handle = ::open(QFile::encodeName(path).constData(), O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0666);
    if (handle < 0)
        return;
    ::posix_fallocate(handle, 0, size);
    ::close(handle);
}

void releaseDiskReserve(const Workspace& workspace)
{
    if (canHoldReserve(workspace))
        QFile::remove(workspace.absolute(reservePath));
}

} // namespace lifelens::workspace
