#pragma once

#include "core/tables/frame.h"
#include "core/tables/readers/csv_dialect.h"
#include "core/tables/readers/sources.h"

#include <QStringList>

#include <deque>
#include <functional>
#include <memory>
#include <optional>

namespace lifelens::tables {

using TextCells = std::vector<std::string_view>;
struct TimeCells {
    Times times;
    bool isUtc = false;
};
/// A column as the file has it: text, or one of Parquet's own types.
using Cells = std::variant<TextCells, Numbers, TimeCells>;

/// Any cells as text, which `storage` keeps alive.
TextCells asText(const Cells& cells, std::deque<std::string>& storage);

/// The type that a file gives to a cell which its reader has formatted as text.
enum class CellType : std::uint8_t { Text, Number, Date };
/// One entry per cell, or none if all are text.
using CellTypes = std::vector<CellType>;

inline CellType getCellType(const CellTypes& types, std::size_t index)
{
    return index < types.size() ? types[index] : CellType::Text;
}

/// A row that could not even be cut into cells.
struct BrokenRow {
    std::int64_t line = 0;
    QString reason;
    std::string text;
    /// The quoting under which the row would be valid, if that is the cause.
    std::optional<Quoting> validQuoting;
};

/// A few thousand rows, which fit the processor's cache. Its text lives only as long as the call that it is given to.
struct Batch {
    std::vector<Cells> columns;      ///< One per column of the file; empty unless it was wanted.
    std::vector<std::int64_t> lines; ///< Where each row starts, counted from 1.
    std::vector<BrokenRow> broken;
    std::vector<CellTypes> types;  ///< By column; empty if the format has only text.
    std::size_t sliceRowCount = 0; ///< The rows of its whole slice, if the reader knows.

    const CellTypes& getTypes(std::size_t column) const;
};

/// A stretch of a file that any thread can decode, on its own, into batches.
using Slice = std::function<void(const std::function<void(const Batch&)>& use)>;

struct ReadOptions {
    QString encoding; ///< If empty, the one that a byte-order mark names, or else UTF-8.
    QString sheet;    ///< Of a workbook, or the table of a database.
    /// The line of the header, or 0 for none. Found from the file if not given.
    std::optional<int> headerRow;
    /// Helps to tell the header from titles and data.
    std::function<bool(const QString&)> isKnownName = [](const QString&) { return false; };
    /// Reads no further than a preview can wait for.
    bool headOnly = false;
    /// Of a text file. Both are found from the file if not given.
    std::optional<char> separator;
    std::optional<Quoting> quoting;
    /// Set if the table may have a column per month: whether a heading names the column of months instead.
    std::function<bool(const QString&)> isMonthName;
    /// A row may omit the unnamed columns from this index on.
    std::size_t requiredCellCount = SIZE_MAX;
};

struct Header {
    /// Columns that the file does not name have an empty name.
    QStringList names;
    bool isPresent = true;
    QStringList sheets;
    /// Whether 1.234 may well mean more than a thousand here, as in a file with semicolons.
    bool suggestsDecimalComma = false;
    /// The names are unknown words above other words, so they may as well be the first row.
    bool isDoubtful = false;
    /// How many of the last columns come from the names of a Hive folder.
    qsizetype partitionColumns = 0;
    /// Columns that are not among `names`, because no cell can represent their type.
    QStringList unreadableColumns;
    /// The local time zone that the file states for its instants.
    QString timeZone;
    /// Set for a workbook: the days to add to its serial numbers to count them from 1900.
    std::optional<int> serialDayOffset;
    /// Each cell of the file's month columns is read as a row.
    bool isUnpivoted = false;
};

class Reader {
public:
    Reader() = default;
    virtual ~Reader() = default;
    Q_DISABLE_COPY_MOVE(Reader)

    virtual const Header& header() const = 0;
    /// The next rows, about as many as that much text would hold; none at the end. Skips empty rows. The slice may
    /// use the reader, which must outlive it.
    virtual std::optional<Slice> next(std::size_t bytes, const std::vector<bool>& wanted) = 0;
    virtual double fractionRead() const = 0;
    /// Sentences about how the file was read, or what was not read. Complete only after the last slice.
    virtual QStringList getNotes() const { return {}; }
};

/// Opens `source` in its format, with its partition values as columns and its month columns as rows.
std::unique_ptr<Reader> openReader(const Source& source, const ReadOptions& options);

std::unique_ptr<Reader> openArrowStream(const Source& source, const ReadOptions& options);
std::unique_ptr<Reader> openCsv(const Source& source, const ReadOptions& options);
std::unique_ptr<Reader> openJson(const Source& source, const ReadOptions& options);
std::unique_ptr<Reader> openParquet(const Source& source, const ReadOptions& options);
std::unique_ptr<Reader> openSqlite(const Source& source, const ReadOptions& options);
std::unique_ptr<Reader> openXlsx(const Source& source, const ReadOptions& options);

/// Returns `reader` with a column for each partition value of `source` that it lacks.
std::unique_ptr<Reader> addPartitionColumns(std::unique_ptr<Reader> reader, const Source& source);

/// Returns `bytes` if they are UTF-8, and otherwise their hexadecimal digits.
std::string formatBytes(std::string_view bytes);

/// The only sheet or table, or the one that the options name. Asks if there are several.
QString chooseSheet(const Source& source, const QStringList& sheets, const ReadOptions& options);

[[noreturn]] void refuseTooManyColumns(const Source& source);
[[noreturn]] void refuseLongCell(const QString& file, std::int64_t line);

} // namespace lifelens::tables
