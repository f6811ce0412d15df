#pragma once

#include "core/tables/readers/reader.h"

namespace lifelens::tables {

struct GridRow {
    std::int64_t line = 0;
    std::vector<std::string> cells;
    CellTypes types;
};

/// How many rows from the top of a file are enough to find its header.
inline constexpr std::size_t headerSearchRows = 50;

struct FoundHeader {
    Header header;
    std::int64_t firstDataLine = 1;
    /// How many of the names are known ones.
    int knownNames = 0;
};

/// Tells the header from the titles above it, or finds that the data starts with none. A header of two rows gives names
/// such as "orders.delivery".
FoundHeader findHeader(const std::vector<GridRow>& rows, const ReadOptions& options);

} // namespace lifelens::tables
