#pragma once

#include "core/workspace/workspace.h"

// A snapshot records a dataset at one moment: the versions of its tables, the analyst's choices and the last review
// decision. A saved report shows its snapshots, so nothing in it moves until it is refreshed.
namespace lifelens::workspace {

/// Returns the id of a snapshot of the dataset as it is now; 0 if there is no such dataset. Call it within
/// Workspace::change(), which deletes it again unless a report is linked to it.
qint64 createSnapshot(const Workspace& workspace, qint64 datasetId);

/// Whether the dataset has changed since. False for an id that is no snapshot.
bool isSnapshotOutdated(const Workspace& workspace, qint64 snapshotId);

/// Makes every later read through `workspace` see the snapshot's dataset as it was. Changes nothing on disk, and no
/// write may follow on that connection.
void viewSnapshot(const Workspace& workspace, qint64 snapshotId);

} // namespace lifelens::workspace
