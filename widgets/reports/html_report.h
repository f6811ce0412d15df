#pragma once

#include "core/reports/document.h"

#include <QPalette>

namespace lifelens::reports {

/// One file with its charts as SVG. It has no script, and may fetch nothing.
QByteArray htmlOf(const Document& document, const QPalette& palette);

} // namespace lifelens::reports
