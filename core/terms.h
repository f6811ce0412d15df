#pragma once

#include <QStringList>

namespace lifelens {

/// Some words are stored, and written for scripts, in English whatever the language: a run's status, a curve's name,
/// a kind of day. This gives one as people read it. Any other word stays as it is.
QString termText(const QString& term);
QStringList termTexts(QStringList terms);

} // namespace lifelens
