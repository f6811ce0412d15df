#pragma once

#include "core/reports/document.h"

namespace lifelens::reports {

/// A chart's picture at twice the size that it is shown in.
using PngOf = std::function<QByteArray(const Figure&)>;

/// A sheet with the sentences and the contents, and then one for each chart and table, with typed cells.
void writeWorkbook(const Document& document, const QString& path, const PngOf& pngOf);

} // namespace lifelens::reports
