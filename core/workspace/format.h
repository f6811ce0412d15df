#pragma once

#include "core/database.h"

#include <QStringList>

#include <span>

namespace lifelens::workspace {

/// The statements that take a catalogue from one format to the next. Their count is the current format's number, so a
/// released entry is never edited.
std::span<const QStringList> formatSteps();

/// Brings the catalogue at `path` up to the last step, after a backup. Refuses a newer or foreign one untouched.
void upgrade(const Database& database, const QString& path, std::span<const QStringList> steps = formatSteps());

} // namespace lifelens::workspace
