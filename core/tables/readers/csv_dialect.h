#pragma once

#include <cstddef>
#include <cstdint>

namespace lifelens::tables {

/// How a text file writes a quote inside a quoted cell.
enum class Quoting : std::uint8_t {
    Doubled,   ///< As `""`, following RFC 4180.
    Backslash, ///< As `\"`, which is Spark's default.
    None,      ///< No cell is quoted, as in the output of Hive and MySQL.
};

struct CsvDialect {
    char separator = ',';
    Quoting quoting = Quoting::Doubled;
    /// The number of cells in a row; 0 until it is known.
    std::size_t columnCount = 0;
};

/// The default separator of Hive's text tables.
inline constexpr char hiveSeparator = '\x01';

} // namespace lifelens::tables
