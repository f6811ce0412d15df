#pragma once

#include <QFile>
#include <QTemporaryDir>

#include <optional>

namespace lifelens::workspace {

class Workspace;

/// The folder that one job writes in, with a lock beside it that only the job's death can free. When the job ends,
/// however it ends, whatever the catalogue does not name is cleared: by this object, or by the next to open the
/// workspace.
class JobFolder {
public:
    enum class Area : std::uint8_t {
        Tables,
        Runs,
        Scratch, ///< For a job that commits nothing. It is outside the workspace if that is read-only.
    };

    JobFolder(const Workspace& workspace, Area area);
    ~JobFolder();
    Q_DISABLE_COPY_MOVE(JobFolder)

    const QString& path() const { return m_path; }
    /// Call it before the commit that names the files.
    void sync() const;

    static void clearDead(const Workspace& workspace);

private:
    const Workspace& m_workspace;
    QString m_path;
    QFile m_lock;
    std::optional<QTemporaryDir> m_temporaryDirectory;
};

} // namespace lifelens::workspace
