#pragma once

#include "core/reports/document.h"

#include <QPalette>

namespace lifelens::reports {

inline QStringList reportSuffixes()
{
    return {"pdf", "html", "xlsx"};
}

/// The format is that of the extension, which must be one of those. A failure leaves an existing file as it was.
void writeReport(const Document& document, const QString& path, const QPalette& palette);

} // namespace lifelens::reports
