#pragma once

// Disk space that a workspace keeps allocated, so that on a full disk SQLite can still write the journal of a deletion.
namespace lifelens::workspace {

class Workspace;

/// Grows the reserve to fit a journal of the whole catalogue. Without the space or the permission, it does nothing.
void allocateDiskReserve(const Workspace& workspace);
void releaseDiskReserve(const Workspace& workspace);

} // namespace lifelens::workspace
