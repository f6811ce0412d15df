#include "core/error.h"
#include "core/tables/dates.h"
#include "core/tables/kinds.h"
#include "core/tables/numbers.h"
#include "core/tables/readers/header_finder.h"
#include "core/tables/readers/row_buffer.h"
#include "core/tables/readers/xlsx_package.h"
#include "core/text.h"

#include <QRegularExpression>
#include <QScopedValueRollback>

#include <cmath>

namespace lifelens::tables {
namespace {

struct TypedCell {
    std::string text;
    CellType type = CellType::Text;
};

/// What a cell's number format says about its meaning.
struct CellStyle {
    bool isDate = false;
    /// As many as a format such as 00000 pads an id to.
    qsizetype paddedDigits = 0;
};

CellStyle styleOf(int formatId, QString code)
{
    static const QRegularExpression literals(R"("[^"]*"|\[[^\]]*\]|[\\_*].|general)",
                                             QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression dateLetters("[ymdhs]", QRegularExpression::CaseInsensitiveOption);
    if (!code.isEmpty())
        return {code.remove(literals).contains(dateLetters), code.count(u'0') == code.size() ? code.size() : 0};
    // ECMA-376 part 1, 18.8.30: the built-in formats, with those of Chinese and Japanese editions.
    const auto isIn = [&](int first, int last) { return formatId >= first && formatId <= last; };
    return {isIn(14, 22) || isIn(27, 36) || isIn(45, 47) || isIn(50, 58)};
}

std::vector<CellStyle> readStyles(XmlEntry& xml)
{
    std::map<int, QString> codes;
    std::vector<CellStyle> styles;
    xml.nextChild();
    while (xml.nextChild()) {
        const bool isFormats = xml.is(u"numFmts");
        const bool isCellStyles = xml.is(u"cellXfs");
        for (; xml.nextChild(); xml.skip()) {
            const int formatId = xml.attribute(u"numFmtId").toInt();
            if (isFormats)
                codes[formatId] = xml.attribute(u"formatCode");
            else if (isCellStyles)
                styles.push_back(styleOf(formatId, codes[formatId]));
        }
    }
    return styles;
}

/// Characters that XML cannot hold are written as _x000D_.
std::string unescaped(QString text)
{
    static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
    for (qsizetype at = text.indexOf(u"_x"); at >= 0; at = text.indexOf(u"_x", at + 1)) {
        const auto match =
            escape.match(text, at, QRegularExpression::NormalMatch, QRegularExpression::AnchorAtOffsetMatchOption);
        if (match.hasMatch())
            text.replace(at, match.capturedLength(), QChar(match.captured(1).toUShort(nullptr, 16)));
    }
    return text.toStdString();
}

/// The column of a reference such as AB12, from 0.
std::size_t columnOf(const QString& reference)
{
    std::size_t column = 0;
    for (const QChar letter : reference.left(4)) {
        if (letter >= u'A' && letter <= u'Z')
            column = column * 26 + (letter.unicode() - u'A' + 1);
    }
    return column - 1;
}

/// Repeats the value of cells that are merged downwards, which the file holds only in the first of them.
class MergedCells {
public:
    explicit MergedCells(const QStringList& ranges = {})
    {
        static const QRegularExpression letters("[A-Z]");
        const auto lineOf = [](QString reference) { return reference.remove(letters).toLongLong(); };
        for (const QString& range : ranges) {
            const QString first = range.section(u':', 0, 0);
            m_byFirstLine.emplace(lineOf(first), Span{columnOf(first), lineOf(range.section(u':', 1))});
        }
    }

    void fill(GridRow& row)
    {
        std::erase_if(m_open, [&](const Span& span) { return span.lastLine < row.line; });
        // A row with nothing of its own is only the lower half of the one above.
        for (const Span& span : std::span(m_open).first(row.cells.empty() ? 0 : m_open.size())) {
            row.cells.resize(std::max(row.cells.size(), span.column + 1));
            row.cells[span.column] = span.value.text;
            row.types.resize(row.cells.size());
            row.types[span.column] = span.value.type;
        }
        for (auto [next, end] = m_byFirstLine.equal_range(row.line); next != end; ++next) {
            if (const Span& span = next->second; span.column < row.cells.size())
                m_open.push_back({span.column, span.lastLine, {row.cells[span.column], row.types[span.column]}});
        }
    }

private:
    struct Span {
        std::size_t column = 0;
        std::int64_t lastLine = 0;
        TypedCell value;
    };

    std::multimap<std::int64_t, Span> m_byFirstLine;
    std::vector<Span> m_open;
};

class XlsxReader : public Reader {
public:
    XlsxReader(const Source& source, const ReadOptions& options) : m_source(source), m_package(source)
    {
        const std::map<QString, QString> sheetPaths = readWorkbook();
        QStringList sheets = m_found.header.sheets;
        // New workbooks come with spare sheets.
        sheets.removeIf([&](const QString& sheet) { return !m_package.open(sheetPaths.at(sheet))->findNext(u"c"); });
        QStringList candidates = sheets;
        if (options.sheet.isEmpty() && sheets.size() > 1) {
            candidates.removeIf([&](const QString& sheet) {
                return m_hiddenSheets.contains(sheet) || holdsOnlyNotes(sheetPaths.at(sheet), options);
            });
        }
        const QString chosen = chooseSheet(source, candidates.size() == 1 ? candidates : sheets, options);
        const QString& path = sheetPaths.at(chosen);
        if (options.sheet.isEmpty())
            m_unreadSheets = sheets;
        m_unreadSheets.removeAll(chosen);
        constexpr std::int64_t unpacksInABlink = 1 << 23;
        m_merged = MergedCells(m_package.mergedRanges(path, options.headOnly ? unpacksInABlink : INT64_MAX));
        readHead(path);
        if (m_head.empty())
            refuse(Tr::tr("%1 is empty.").arg(source.name()));
        m_found = findHeader(m_head, options);
        m_found.header.sheets = sheets;
        m_found.header.serialDayOffset = m_serialDayOffset;
        // The header row ends at its last heading, and columns to the right of it must still be listed.
        for (const GridRow& row : m_head) {
            if (row.line >= m_found.firstDataLine && std::ssize(row.cells) > m_found.header.names.size())
                m_found.header.names.resize(std::ssize(row.cells));
        }
    }

    const Header& header() const override { return m_found.header; }
    double fractionRead() const override { return m_sheet->fractionRead(); }

    QStringList getNotes() const override
    {
        QStringList notes;
        if (!m_unreadSheets.isEmpty())
            notes += Tr::tr("Sheets of %1 that are hidden or hold only notes, and were not read: %2.")
                         .arg(m_source.name(), m_unreadSheets.join(", "));
        if (m_hiddenRowCount > 0)
            notes +=
                Tr::tr("Rows of %1 that are hidden or filtered out in the workbook, and were read all the same: %2.")
                    .arg(m_source.name(), countText(m_hiddenRowCount));
        return notes;
    }

    std::optional<Slice> next(std::size_t bytes, const std::vector<bool>& wanted) override
    {
        GridRow row;
        // A row's XML is several times its text, and slow to read: smaller slices keep Cancel and previews quick.
        return RowBuffer::slice(bytes / 8, wanted, [&](RowBuffer& rows) {
            if (m_headUsed < m_head.size())
                row = m_head[m_headUsed++];
            else if (!readRow(row))
                return false;
            if (row.line >= m_found.firstDataLine)
                rows.add(row.line, row.cells, row.types);
            return true;
        });
    }

private:
    void readHead(const QString& sheetPath)
    {
        m_sheet = m_package.open(sheetPath);
        m_line = 0;
        m_hiddenRowCount = 0;
        m_head.clear();
        for (GridRow row; m_head.size() < headerSearchRows && readRow(row);) {
            if (std::ranges::any_of(row.cells, [](const std::string& cell) { return !trimmed(cell).empty(); }))
                m_head.push_back(row);
        }
    }

    /// A few lines of words, none of them a column's name, are no rival to the table.
    bool holdsOnlyNotes(const QString& sheetPath, const ReadOptions& options)
    {
        const QScopedValueRollback glancing(m_isGlancing, true);
        try {
            readHead(sheetPath);
        } catch (const Error&) {
            return false; // Its fault matters only if it is chosen.
        }
        return m_head.size() < headerSearchRows &&
               std::ranges::all_of(
                   m_head,
                   [&](const GridRow& row) {
                       return std::ranges::count(row.cells, "") + 1 == std::ssize(row.cells) &&
                              !options.isKnownName(toQString(row.cells.back()));
                   });
    }

    /// Finds the sheets' paths by name, and opens what they share.
    std::map<QString, QString> readWorkbook()
    {
        QString workbookPath = "xl/workbook.xml";
        for (const Relationship& relationship : m_package.readRelationships({})) {
            if (relationship.type == u"officeDocument")
                workbookPath = relationship.path;
        }
        std::map<QString, QString> targets;
        for (const auto& [id, type, path] : m_package.readRelationships(workbookPath)) {
            if (type == u"sharedStrings")
                m_unreadStrings = m_package.find(path);
            else if (type == u"styles")
                m_styles = readStyles(*m_package.open(path));
            else if (type == u"worksheet")
                targets[id] = path;
        }
        std::map<QString, QString> sheetPaths;
        const auto workbook = m_package.open(workbookPath);
        constexpr int days1900To1904 = 1462;
        workbook->nextChild();
        while (workbook->nextChild()) {
            if (workbook->is(u"workbookPr") && workbook->isAttributeTrue(u"date1904"))
                m_serialDayOffset = days1900To1904;
            for (; workbook->nextChild(); workbook->skip()) {
                if (workbook->is(u"sheet") && targets.contains(workbook->attribute(u"id"))) {
                    m_found.header.sheets += workbook->attribute(u"name");
                    if (workbook->attribute(u"state").endsWith(u"hidden", Qt::CaseInsensitive))
                        m_hiddenSheets += workbook->attribute(u"name");
                    sheetPaths[workbook->attribute(u"name")] = targets[workbook->attribute(u"id")];
                }
            }
        }
        return sheetPaths;
    }

    bool readRow(GridRow& row)
    {
        if (!m_sheet->findNext(u"row"))
            return false;
        m_line = std::max(m_line + 1, m_sheet->attribute(u"r").toLongLong());
        row.line = m_line;
        row.cells.clear();
        row.types.clear();
        const bool isHidden = m_sheet->isAttributeTrue(u"hidden");
        for (std::size_t column = 0; m_sheet->nextChild(); ++column) {
            if (const QString reference = m_sheet->attribute(u"r"); !reference.isEmpty())
                column = columnOf(reference);
            auto [text, type] = readCell();
            if (text.empty())
                continue;
            if (column >= maxColumns)
                refuseTooManyColumns(m_source);
            row.cells.resize(std::max(row.cells.size(), column + 1));
            row.cells[column] = std::move(text);
            row.types.resize(row.cells.size());
            row.types[column] = type;
        }
        m_hiddenRowCount += isHidden && !row.cells.empty() ? 1 : 0;
        m_merged.fill(row);
        return true;
    }

    TypedCell readCell()
    {
        const QString type = m_sheet->attribute(u"t");
        const std::size_t style = m_sheet->attribute(u"s").toUInt();
        QString value;
        bool hasFormula = false;
        bool hasValue = false;
        while (m_sheet->nextChild()) {
            hasFormula |= m_sheet->is(u"f");
            if (m_sheet->is(u"v") || m_sheet->is(u"is")) {
                value = m_sheet->takeText();
                hasValue = !value.isEmpty() || type == u"str";
            } else {
                m_sheet->skip();
            }
        }
        if (hasFormula && !hasValue)
            refuse(Tr::tr("Row %1 of %2 has a formula that was never worked out; open the workbook and save it again.")
                       .arg(QString::number(m_line), m_source.name()));
        if (value.isEmpty())
            return {};
        if (type == u"s")
            return {sharedString(value.toULongLong())};
        if (type == u"b")
            return {value == u"1" ? "true" : "false"};
        const std::string text = unescaped(value);
        const auto number = type.isEmpty() || type == u"n" ? parsePlainNumber(text) : std::nullopt;
        if (!number)
            return {text, type == u"d" ? CellType::Date : CellType::Text};
        return formatNumber(*number, style < m_styles.size() ? m_styles[style] : CellStyle());
    }

    TypedCell formatNumber(double number, CellStyle style) const
    {
        constexpr double beyondFifteenDigits = 1e15;
        std::string text;
        const Time time = fromSerial(number + m_serialDayOffset);
        if (style.isDate && number >= 0 && number < 1)
            return {timeText(time).toStdString().substr(std::string_view("YYYY-MM-DD ").size())};
        if (style.isDate && (isPlausible(time) || isPlaceholderTime(time))) {
            appendTime(text, time, time == dayOf(time) ? Precision::Day : Precision::Second);
            return {text, CellType::Date};
        }
        if (std::abs(number) >= beyondFifteenDigits) // A spreadsheet keeps no more, so as an id this is rounded.
            text = QString::number(number, 'E', 14).toStdString();
        else
            appendNumber(text, number);
        if (std::ranges::all_of(text, isDigit))
            text.insert(0, std::max<qsizetype>(style.paddedDigits - std::ssize(text), 0), '0');
        return {text, CellType::Number};
    }

    /// Reads no further than it must, so that a preview of a huge workbook is quick.
    std::string sharedString(std::size_t index)
    {
        // The strings of a later sheet come after all those of the sheets before it.
        constexpr std::size_t mostForAGlance = 10'000;
        if (m_isGlancing && index > mostForAGlance)
            return "…";
        while (index >= m_strings.size() && m_unreadStrings && m_unreadStrings->findNext(u"si"))
            m_strings.push_back(unescaped(m_unreadStrings->takeText()));
        if (index >= m_strings.size())
            refuse(Tr::tr("Row %1 of %2 is damaged.").arg(QString::number(m_line), m_source.name()));
        return m_strings[index];
    }

    Source m_source;
    XlsxPackage m_package;
    std::unique_ptr<XmlEntry> m_sheet;
    std::unique_ptr<XmlEntry> m_unreadStrings;
    std::vector<std::string> m_strings;
    std::vector<CellStyle> m_styles;
    int m_serialDayOffset = 0;
    QStringList m_hiddenSheets;
    QStringList m_unreadSheets;
    std::int64_t m_hiddenRowCount = 0;
    bool m_isGlancing = false;
    MergedCells m_merged;
    FoundHeader m_found;
    std::vector<GridRow> m_head;
    std::size_t m_headUsed = 0;
    qlonglong m_line = 0;
};

} // namespace

std::unique_ptr<Reader> openXlsx(const Source& source, const ReadOptions& options)
{
    return std::make_unique<XlsxReader>(source, options);
}

} // namespace lifelens::tables
