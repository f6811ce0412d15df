#pragma once

#include <QString>

namespace lifelens::workspace {

/// Throws an input error if `path` is, or links to, a path that any workspace manages: its catalogue with the journal
/// and the copies of it, or anything under tables/, runs/ and cache/. Other names in a workspace's directory are free.
void checkOutputPath(const QString& path);

} // namespace lifelens::workspace
