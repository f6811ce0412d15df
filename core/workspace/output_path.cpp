#include "core/workspace/output_path.h"

#include "core/error.h"
#include "core/workspace/workspace.h"

#include <QRegularExpression>

#include <filesystem>

namespace lifelens::workspace {

void checkOutputPath(const QString& path)
{
    static const QRegularExpression managedName(R"(^(workspace\.sqlite([-.].*)?|tables|runs|cache)$)");
    const std::filesystem::path absolutePath = QFileInfo(path).filesystemAbsoluteFilePath();
    // A path that cannot be resolved cannot be written either, and the write reports why.
    std::error_code ignoredError;
    // The unresolved path matters where a workspace's own directory is a link to another disk.
    for (std::filesystem::path entry :
         {absolutePath, std::filesystem::weakly_canonical(QFile::encodeName(path).toStdString(), ignoredError)}) {
        for (; entry.has_relative_path(); entry = entry.parent_path()) {
            const QString directory = QFile::decodeName(entry.parent_path().c_str());
            if (QFile::decodeName(entry.filename().c_str()).contains(managedName) && Workspace::exists(directory))
                refuse(Tr::tr("%1 is inside the files of the workspace %2; choose another output path.")
                           .arg(path, QDir(directory).absolutePath()));
        }
    }
}

} // namespace lifelens::workspace
