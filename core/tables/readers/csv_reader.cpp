#include "core/tables/arrow_support.h"
#include "core/tables/formula_guard.h"
#include "core/tables/kinds.h"
#include "core/tables/readers/csv_scan.h"
#include "core/tables/readers/header_finder.h"
#include "core/tables/readers/text_stream.h"
#include "core/text.h"

#include <QRegularExpression>

#include <arrow/csv/parser.h>

#include <ranges>

namespace lifelens::tables {
namespace {

constexpr std::size_t headBytes = 1U << 18U;
constexpr std::size_t maxRowBytes = 1U << 25U;
constexpr std::size_t batchRows = 2048;

arrow::csv::ParseOptions parseOptions(const CsvDialect& dialect)
{
    auto options = arrow::csv::ParseOptions::Defaults();
    options.delimiter = dialect.separator;
    options.quoting = dialect.quoting != Quoting::None;
    options.escaping = dialect.quoting == Quoting::Backslash;
    options.escape_char = escapeMarker;
    options.newlines_in_values = true;
    return options;
}

std::string_view cellOf(const std::uint8_t* data, std::uint32_t size)
{
    return withoutFormulaGuard({reinterpret_cast<const char*>(data), size});
}

std::string_view textOf(std::span<const char> text, const Record& first, const Record& last)
{
    return {text.data() + first.begin, last.end - first.begin};
}

std::vector<std::string> splitRow(std::string_view row, const CsvDialect& dialect)
{
    arrow::csv::BlockParser parser(parseOptions(dialect), -1, -1, 1);
    std::uint32_t parsed = 0;
    check(parser.ParseFinal(row, &parsed));
    std::vector<std::string> cells;
    check(parser.VisitLastRow([&](const std::uint8_t* data, std::uint32_t size, bool) {
        cells.emplace_back(cellOf(data, size));
        return arrow::Status::OK();
    }));
    return cells;
}

/// How the start of a file reads in one dialect.
struct Layout {
    CsvDialect dialect;
    FoundHeader found;
    /// The share of the first rows that have as many cells as the header.
    double evenness = 0;
    std::vector<BrokenRow> brokenRows;

    auto merit() const
    {
        return std::tuple(found.knownNames, found.header.names.size() > 1, evenness, found.header.names.size());
    }
};

class CsvReader : public Reader {
public:
    CsvReader(const Source& source, const ReadOptions& options)
        : m_source(source), m_stream(source, options.encoding), m_requiredCellCount(options.requiredCellCount)
    {
        std::optional<Layout> best;
        for (std::size_t bytes = headBytes; !best; bytes *= 4) {
            const TextBlock head = m_stream.read(bytes);
            m_stream.putBack(head.text);
            // A comma comes last among equals, since it is the one that values hold.
            for (const char separator : options.separator ? std::vector{*options.separator}
                                                          : std::vector{'\t', ';', '|', hiveSeparator, ','}) {
                const Quoting quoting =
                    options.quoting.value_or(separator == hiveSeparator ? Quoting::None : Quoting::Doubled);
                const std::optional<Layout> layout = tryLayout(head, {separator, quoting}, options);
                if (layout && (!best || layout->merit() > best->merit() ||
                               (separator == ',' && best->found.header.names.size() == 1)))
                    best = layout;
            }
            if (best && !options.quoting)
                best = chooseQuoting(head, *best, options);
            if (!best && head.isLast)
                refuse(Tr::tr("%1 is empty.").arg(source.name()));
            if (!best && head.text.size() > maxRowBytes)
                refuseLongCell(source.name(), 1);
        }
        m_layout = *best;
        m_layout.found.header.suggestsDecimalComma = m_layout.dialect.separator == ';';
    }

    const Header& header() const override { return m_layout.found.header; }
    double fractionRead() const override { return m_stream.fractionRead(); }

    std::optional<Slice> next(std::size_t bytes, const std::vector<bool>& wanted) override
    {
        while (true) {
            const TextBlock block = m_stream.read(bytes);
            if (block.text.empty() && block.isLast)
                return std::nullopt;
            auto scan = std::make_shared<CsvScan>(scanCsv(block.text, m_layout.dialect, m_line, block.isLast));
            m_stream.putBack(block.text.subspan(scan->consumed));
            m_line = scan->nextLine;
            if (scan->consumed > 0)
                return [this, block, scan, wanted](const auto& use) { decode(block, *scan, wanted, use); };
            if (block.text.size() > maxRowBytes)
                refuseLongCell(m_source.name(), m_line);
        }
    }

private:
    /// Returns `layout`, or the one whose quoting makes its broken rows valid.
    Layout chooseQuoting(const TextBlock& head, const Layout& layout, const ReadOptions& options) const
    {
        // The second scan knows the number of columns.
        const Layout rescanned = tryLayout(head, layout.dialect, options).value_or(layout);
        const std::vector<BrokenRow>& broken = rescanned.brokenRows;
        CsvDialect dialect = layout.dialect;
        if (std::ranges::count(broken, Quoting::Backslash, &BrokenRow::validQuoting) > 0)
            dialect.quoting = Quoting::Backslash;
        else if (dialect.separator == '\t' && countQuotedCells(head) < std::ssize(broken))
            dialect.quoting = Quoting::None;
        else
            return layout;
        const std::optional<Layout> other = tryLayout(head, dialect, options);
        return other && other->brokenRows.size() < broken.size() ? *other : layout;
    }

    /// The cells of tab-separated text that both start and end with a quote.
    static std::ptrdiff_t countQuotedCells(const TextBlock& head)
    {
        static const QRegularExpression cellEnd("[\t\r\n]");
        return std::ranges::count_if(
            QString::fromUtf8(head.text.data(), std::ssize(head.text)).split(cellEnd),
            [](const QString& cell) { return cell.size() > 1 && cell.startsWith(u'"') && cell.endsWith(u'"'); });
    }

    std::optional<Layout> tryLayout(const TextBlock& head, const CsvDialect& dialect, const ReadOptions& options) const
    {
        std::string text(head.text.begin(), head.text.end());
        const CsvScan scan = scanCsv(text, dialect, 1, head.isLast);
        std::vector<GridRow> rows;
        for (const Record& record : scan.records | std::views::take(headerSearchRows)) {
            m_stream.checkDecoded(textOf(text, record, record), record.line);
            rows.push_back({record.line, splitRow(textOf(text, record, record), dialect)});
            // Enough to be refused, and no more work than that.
            rows.back().cells.resize(std::min<std::size_t>(rows.back().cells.size(), maxColumns + 1));
        }
        if (rows.empty())
            return std::nullopt;
        Layout layout{dialect, findHeader(rows, options), 0, scan.broken};
        layout.dialect.columnCount = layout.found.header.names.size();
        const auto isEven = [&](const GridRow& row) {
            return std::ssize(row.cells) == layout.found.header.names.size();
        };
        layout.evenness = static_cast<double>(std::ranges::count_if(rows, isEven)) / static_cast<double>(rows.size());
        return layout;
    }

    void decode(const TextBlock& block, const CsvScan& scan, const std::vector<bool>& wanted,
                const std::function<void(const Batch&)>& use) const
    {
        const std::int64_t firstLine = m_layout.found.firstDataLine;
        Batch batch;
        batch.columns.resize(wanted.size());
        batch.sliceRowCount = scan.records.size();
        for (const BrokenRow& row : scan.broken) {
            m_stream.checkDecoded(row.text, row.line);
            if (row.line >= firstLine)
                batch.broken.push_back(row);
        }
        if (!batch.broken.empty())
            use(batch);

        std::span records(std::ranges::lower_bound(scan.records, firstLine, {}, &Record::line), scan.records.end());
        while (!records.empty()) {
            const auto some = records.first(std::min(batchRows, records.size()));
            checkRecords(block.text, some);
            const bool hasQuotes =
                scan.hasQuotes && textOf(block.text, some.front(), some.back()).find('"') != std::string_view::npos;
            if (!hasQuotes && cutPlainRows(block.text, some, wanted, batch))
                use(batch);
            else
                decodeBatch(block.text, some, wanted, batch, use);
            records = records.subspan(some.size());
        }
    }

    void checkRecords(std::span<const char> text, std::span<const Record> records) const
    {
        try {
            m_stream.checkDecoded(textOf(text, records.front(), records.back()), records.front().line);
        } catch (const Error&) {
            // The scan has blanked lines between the records, so only a record's own line number is right.
            for (const Record& record : records)
                m_stream.checkDecoded(textOf(text, record, record), record.line);
        }
        for (const Record& record : records) {
            if (record.end - record.begin > maxCellBytes &&
                std::ranges::any_of(splitRow(textOf(text, record, record), m_layout.dialect),
                                    [](const std::string& cell) { return cell.size() > maxCellBytes; }))
                refuseLongCell(m_source.name(), record.line);
        }
    }

    /// Rows with no quote and the right number of cells need no parser, which would copy them byte by byte.
    bool cutPlainRows(std::span<const char> text, std::span<const Record> records, const std::vector<bool>& wanted,
                      Batch& batch) const
    {
        const std::string_view rows = textOf(text, records.front(), records.back());

        const std::vector<std::uint32_t> cuts = positionsOf(m_layout.dialect.separator, rows);
        const std::size_t cutsPerRow = wanted.size() - 1;
        if (cuts.size() - 1 != cutsPerRow * records.size())
            return false;
        const std::uint32_t origin = records.front().begin;
        for (std::size_t row = 0; row < records.size() && cutsPerRow > 0; ++row) {
            if (origin + cuts[row * cutsPerRow] < records[row].begin ||
                origin + cuts[(row + 1) * cutsPerRow - 1] >= records[row].end)
                return false;
        }
        for (std::size_t column = 0; column < wanted.size(); ++column) {
            auto& cells = std::get<TextCells>(batch.columns[column]);
            cells.resize(wanted[column] ? records.size() : 0);
            for (std::size_t row = 0, cut = column; row < cells.size(); ++row, cut += cutsPerRow) {
                const std::uint32_t begin = column == 0 ? records[row].begin : origin + cuts[cut - 1] + 1;
                const std::uint32_t end = column == cutsPerRow ? records[row].end : origin + cuts[cut];
                cells[row] = withoutFormulaGuard({text.data() + begin, end - begin});
            }
        }
        batch.broken.clear();
        batch.lines.resize(records.size());
        std::ranges::transform(records, batch.lines.begin(), &Record::line);
        return true;
    }

    void decodeBatch(std::span<const char> text, std::span<const Record> records, const std::vector<bool>& wanted,
                     Batch& batch, const std::function<void(const Batch&)>& use) const
    {
        const auto width = static_cast<int>(wanted.size());
        std::vector<std::int64_t> uneven;
        auto options = parseOptions(m_layout.dialect);
        options.invalid_row_handler = [&](const arrow::csv::InvalidRow& row) {
            uneven.push_back(row.number);
            return arrow::csv::InvalidRowResult::Skip;
        };
        arrow::csv::BlockParser parser(options, width, 0, static_cast<int>(records.size()));
        std::uint32_t parsed = 0;
        check(parser.ParseFinal(textOf(text, records.front(), records.back()), &parsed));
        if (parser.total_num_rows() != std::ssize(records))
            refuse(Tr::tr("The quotes of %1 make no sense near line %2.")
                       .arg(m_source.name(), QString::number(records.front().line)));

        for (int column = 0; column < width; ++column) {
            auto& cells = std::get<TextCells>(batch.columns[column]);
            cells.resize(wanted[column] ? parser.num_rows() : 0);
            if (wanted[column]) {
                check(parser.VisitColumn(
                    column, [cell = cells.data()](const std::uint8_t* data, std::uint32_t size, bool) mutable {
                        *cell++ = cellOf(data, size);
                        return arrow::Status::OK();
                    }));
            }
        }
        batch.lines.clear();
        batch.broken.clear();
        std::deque<std::vector<std::string>> mended;
        auto nextUneven = uneven.begin();
        for (const Record& record : records) {
            if (nextUneven == uneven.end() || &record != &records[*nextUneven]) {
                batch.lines.push_back(record.line);
                continue;
            }
            ++nextUneven;
            const std::string_view row = textOf(text, record, record);
            addUneven(mended.emplace_back(splitRow(row, m_layout.dialect)), {record.line, {}, std::string(row)}, wanted,
                      batch);
        }
        use(batch);
    }

    /// A row may end early or late as long as no named column is lost and no value is left over.
    void addUneven(std::vector<std::string>& cells, BrokenRow row, const std::vector<bool>& wanted, Batch& batch) const
    {
        const QStringList& names = header().names;
        const auto isLost = [&](std::size_t column) {
            return (wanted[column] && column < m_requiredCellCount) || !names[static_cast<qsizetype>(column)].isEmpty();
        };
        const auto isLeftOver = [](const std::string& cell) { return !trimmed(cell).empty(); };
        if (std::ranges::any_of(std::views::iota(std::min(cells.size(), wanted.size()), wanted.size()), isLost) ||
            std::ranges::any_of(cells | std::views::drop(wanted.size()), isLeftOver)) {
            row.reason = Tr::tr("the row has %1 cells where the table has %2").arg(cells.size()).arg(wanted.size());
            batch.broken.push_back(std::move(row));
            return;
        }
        cells.resize(wanted.size());
        for (std::size_t column = 0; column < wanted.size(); ++column) {
            auto& target = std::get<TextCells>(batch.columns[column]);
            if (wanted[column])
                target.insert(target.begin() + std::ssize(batch.lines), cells[column]);
        }
        batch.lines.push_back(row.line);
    }

    Source m_source;
    TextStream m_stream;
    std::size_t m_requiredCellCount;
    Layout m_layout;
    std::int64_t m_line = 1;
};

} // namespace

std::unique_ptr<Reader> openCsv(const Source& source, const ReadOptions& options)
{
    return std::make_unique<CsvReader>(source, options);
}

} // namespace lifelens::tables
