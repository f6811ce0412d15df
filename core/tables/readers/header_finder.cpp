#include "core/tables/readers/header_finder.h"

#include "core/error.h"
#include "core/tables/dates.h"
#include "core/tables/numbers.h"
#include "core/tables/readers/month_columns.h"
#include "core/text.h"

#include <algorithm>

namespace lifelens::tables {
namespace {

std::ptrdiff_t filledCells(const GridRow& row)
{
    return std::ranges::count_if(row.cells, [](const std::string& cell) { return !trimmed(cell).empty(); });
}

bool isValue(const std::string& cell)
{
    const std::string_view text = trimmed(cell);
    return parseNumber(text).under(DecimalMark::Point) || parseTime(text).status != ParsedTime::Status::Invalid;
}

bool holdsValues(const GridRow& row)
{
    return std::ranges::any_of(row.cells, isValue);
}

/// The number of month headings in `row`; 0 if it has any other value, or the table cannot have such columns.
int countMonthHeadings(const GridRow& row, const ReadOptions& options)
{
    int count = 0;
    for (const std::string& cell : options.isMonthName ? std::span(row.cells) : std::span<const std::string>()) {
        if (parseMonthHeading(toQString(trimmed(cell))))
            ++count;
        else if (isValue(cell))
            return 0;
    }
    return count;
}

QString getCellText(const GridRow& row, std::size_t column)
{
    return column < row.cells.size() ? toQString(trimmed(row.cells[column])) : QString();
}

int countKnownNames(const GridRow& row, const ReadOptions& options)
{
    return static_cast<int>(std::ranges::count_if(
        row.cells, [&](const std::string& cell) { return options.isKnownName(toQString(cell)); }));
}

/// Joins the rows of a header in which a heading of `upper` spans the empty cells to its right.
QStringList joinHeaderRows(const GridRow& upper, const GridRow& lower)
{
    QStringList names;
    QString group;
    for (std::size_t column = 0; column < std::max(upper.cells.size(), lower.cells.size()); ++column) {
        const QString heading = getCellText(upper, column);
        const QString subheading = getCellText(lower, column);
        const bool hasSubheading = !subheading.isEmpty() && subheading != heading;
        if (!heading.isEmpty() || !hasSubheading)
            group = heading;
        names += !hasSubheading ? heading : group.isEmpty() ? subheading : group + u'.' + subheading;
    }
    return names;
}

/// Whether `lower` only divides headings of `upper` that span several columns. Unlike a row of data, it has no
/// values, and nothing of its own under the first heading.
bool isSubheadingRow(const GridRow& upper, const GridRow& lower, const ReadOptions& options)
{
    if (lower.line != upper.line + 1 || (holdsValues(lower) && countMonthHeadings(lower, options) == 0))
        return false;
    const auto hasSubheading = [&](std::size_t column) {
        return !getCellText(lower, column).isEmpty() && getCellText(lower, column) != getCellText(upper, column);
    };
    bool hasSpan = false;
    bool hasUndividedHeading = false;
    for (std::size_t column = 0; column < lower.cells.size(); ++column) {
        const QString heading = getCellText(upper, column);
        if (!hasSubheading(column))
            hasUndividedHeading |= !heading.isEmpty();
        else if (!hasUndividedHeading)
            return false;
        else if (hasSubheading(column - 1))
            hasSpan |= heading.isEmpty() || heading == getCellText(upper, column - 1);
    }
    return hasSpan;
}

FoundHeader readHeader(const std::vector<GridRow>& rows, const GridRow& row, const ReadOptions& options)
{
    FoundHeader found{{}, row.line + 1, countKnownNames(row, options)};
    QStringList& names = found.header.names;
    names = joinHeaderRows(row, {});
    const std::size_t index = &row - rows.data();
    if (index + 1 < rows.size() && isSubheadingRow(row, rows[index + 1], options)) {
        names = joinHeaderRows(row, rows[index + 1]);
        ++found.firstDataLine;
    } else if (index > 0 && filledCells(rows[index - 1]) > 1 && getCellText(rows[index - 1], 0).isEmpty() &&
               QStringList(names).removeDuplicates() > names.count(QString())) {
        // Only the group headings above them tell repeated names apart.
        names = joinHeaderRows(rows[index - 1], row);
    }
    return found;
}

FoundHeader noHeader(const std::vector<GridRow>& rows, const GridRow& firstRow)
{
    std::size_t width = 0;
    for (const GridRow& row : rows)
        width = std::max(width, row.cells.size());
    return {{.names = QStringList(static_cast<qsizetype>(width), {}), .isPresent = false}, firstRow.line};
}

} // namespace

FoundHeader findHeader(const std::vector<GridRow>& rows, const ReadOptions& options)
{
    if (options.headerRow == 0)
        return noHeader(rows, rows.front());
    if (options.headerRow) {
        const auto named = std::ranges::find(rows, *options.headerRow, &GridRow::line);
        if (named == rows.end())
            refuse(Tr::tr("Line %1 is empty, or is not among the first %2 rows, so it cannot be the header.")
                       .arg(*options.headerRow)
                       .arg(headerSearchRows));
        return readHeader(rows, *named, options);
    }

    // Titles and export details are narrower than the table under them.
    std::vector<std::ptrdiff_t> widths;
    std::ranges::transform(rows, std::back_inserter(widths), filledCells);
    std::ranges::sort(widths);
    const std::ptrdiff_t usualWidth = widths[widths.size() / 2];
    const auto isWide = [&](const GridRow& row) { return 2 * filledCells(row) > usualWidth; };

    // None is, if every cell is only padding.
    const auto wide = std::ranges::find_if(rows, isWide);
    const GridRow& firstWide = wide == rows.end() ? rows.front() : *wide;

    const GridRow* best = nullptr;
    int bestCount = 0;
    for (const GridRow& row : rows) {
        const int count = countKnownNames(row, options);
        // One known name proves little, since a category can be called "city": the row must look the part too.
        const bool isCredible =
            count > 1 ||
            (isWide(row) && (!holdsValues(row) || countMonthHeadings(row, options) > 0) &&
             (&row == &firstWide || filledCells(row) > filledCells(firstWide) || holdsValues(rows.back())));
        if (count > bestCount && isCredible) {
            best = &row;
            bestCount = count;
        }
    }
    if (best)
        return readHeader(rows, *best, options);
    if (holdsValues(firstWide) && countMonthHeadings(firstWide, options) < 2)
        return noHeader(rows, firstWide);
    FoundHeader found = readHeader(rows, firstWide, options);
    found.header.isDoubtful = std::ranges::none_of(rows, holdsValues);
    return found;
}

} // namespace lifelens::tables
