#pragma once

#include "core/tables/kinds.h"

namespace lifelens::workspace {

/// The kind that the last file with these columns was imported as, or else the one that it looks like.
const tables::Kind& kindOfFile(const QString& workspacePath, const QString& path);

} // namespace lifelens::workspace
