#pragma once

#include "core/tables/readers/reader.h"

namespace lifelens::tables {

/// Where a row of a CSV file lies in a block of its text, without its line end.
struct Record {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
    std::int64_t line = 0;
};

struct CsvScan {
    std::vector<Record> records;
    std::vector<BrokenRow> broken;
    /// False only if no record has a quote that the dialect gives a meaning.
    bool hasQuotes = false;
    /// The rest is the start of a row that goes on in the next block.
    std::size_t consumed = 0;
    std::int64_t nextLine = 0;
};

/// What scanCsv() puts in place of a backslash that escapes a character of a quoted cell. Arrow would apply its escape
/// character outside quotes too, where Spark means a backslash literally.
inline constexpr char escapeMarker = '\x1a';

/// Finds the rows and their line numbers by following the quotes. It edits the text so that Arrow then sees the same
/// rows: lines that are empty of values or have invalid quotes become bare line ends, and a padded opening quote
/// moves to the start of its cell. A NUL must follow the text.
CsvScan scanCsv(std::span<char> text, const CsvDialect& dialect, std::int64_t firstLine, bool isLast);

/// Where a character stands in the text, and then the text's size.
std::vector<std::uint32_t> positionsOf(char character, std::string_view text);

} // namespace lifelens::tables
