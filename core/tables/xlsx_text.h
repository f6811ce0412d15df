#pragma once

#include <string>

namespace lifelens::tables {

/// UTF-8 `text` as the ST_Xstring of a cell (ECMA-376 part 1, 22.9.2.19): what XML cannot hold is written as _xHHHH_,
/// and so is an underscore that would start such an escape. Text that is longer than a cell is cut, and ends in "…".
std::string encodeXlsxText(const std::string& text);

} // namespace lifelens::tables
