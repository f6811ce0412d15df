#pragma once

#include "core/cube/cube.h"
#include "core/cube/sources.h"

#include <mutex>

namespace lifelens::cube {

/// Makes cubes, and keeps them in the workspace's cache and the last one in memory. Safe from any thread.
class CubeStore {
public:
    /// The run's scenes with their predictions, or with no run the dataset's real orders. Refuses if there are none.
    std::shared_ptr<const Cube> load(const workspace::Workspace& workspace, const Source& source,
                                     const Progress& progress = {});

private:
    std::mutex m_mutex;
    QString m_path;
    std::shared_ptr<const Cube> m_cube;
};

/// Puts a new run's cube into the cache if it is a large one of needs, so that the window opens on it at once.
void cacheAhead(const workspace::Workspace& workspace, const runs::Run& run);

} // namespace lifelens::cube
