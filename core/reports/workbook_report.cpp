#include "core/reports/workbook_report.h"

#include "core/error.h"
#include "core/reports/exhibits.h"
#include "core/tables/workbook.h"

namespace lifelens::reports {
namespace {

using tables::Workbook;

constexpr Workbook::Style titleStyle{.isBold = true, .fontSize = 14};

void writeText(Workbook& workbook, Workbook::Place place, const QString& text, const Workbook::Style& style = {})
{
    if (!text.isEmpty())
        workbook.write(place, text.toStdString(), style);
}

void writeCell(Workbook& workbook, Workbook::Place place, const charts::Cell& cell)
{
    // In the order of charts::Unit.
    constexpr std::array formats{"#,##0", "0.0%", "+0.0%;-0.0%;0.0%", "0.0000"};
    if (cell.day)
        workbook.write(place, Time(*cell.day), {"yyyy-mm-dd"});
    else if (cell.isNumber())
        workbook.write(place, cell.number, {formats.at(static_cast<std::size_t>(cell.unit))});
    else
        writeText(workbook, place, cell.text, {"@"});
}

QString sheetName(int number, const Figure& figure)
{
    return QString::number(number) + u' ' + titleOf(figure.exhibit);
}

void writeSummary(Workbook& workbook, const Document& document)
{
    workbook.addSheet(Tr::tr("Summary"));
    workbook.setColumn(0, 130, {});
    writeText(workbook, {0, 0}, document.title, titleStyle);
    writeText(workbook, {1, 0}, document.subtitle);
    std::size_t row = 2;
    int figures = 0;
    for (const Section& section : document.sections) {
        writeText(workbook, {++row, 0}, section.heading, {.isBold = true, .fontSize = 12});
        for (const Topic& topic : section.topics) {
            if (!topic.name.isEmpty())
                writeText(workbook, {++row, 0}, topic.name, {.isBold = true});
            for (const QString& sentence : topic.sentences)
                writeText(workbook, {++row, 0}, sentence, {.wraps = true});
        }
        for (const Figure& figure : section.figures)
            writeText(workbook, {++row, 0}, Tr::tr("Sheet %1").arg(sheetName(++figures, figure)));
        ++row;
    }
}

void writeFigure(Workbook& workbook, const Figure& figure, const PngOf& pngOf)
{
    const auto* chart = std::get_if<charts::Chart>(&figure.exhibit);
    const charts::Sheet sheet =
        chart ? charts::Sheet{chart->title, chart->subtitle, cellsOf(*chart), chart->noData, chart->source}
              : std::get<charts::Sheet>(figure.exhibit);
    QStringList notes{chart ? chart->valueTitle : QString(), sheet.subtitle, sheet.source};
    notes.removeAll(QString());
    const std::size_t columns = sheet.noData.isEmpty() && !sheet.rows.empty() ? sheet.rows.front().size() : 0;
    for (std::size_t column = 0; column < columns; ++column) {
        // A Chinese character is as wide as two Latin ones, and has three bytes.
        qsizetype width = 8;
        for (const std::vector<charts::Cell>& row : sheet.rows) {
            const QString& text = column < row.size() ? row[column].text : QString();
            width = std::max(width, (text.size() + text.toUtf8().size()) / 2);
        }
        workbook.setColumn(column, static_cast<double>(std::min<qsizetype>(width, 60) + 3), {});
    }
    constexpr std::size_t headerRow = 4;
    writeText(workbook, {0, 0}, sheet.title, titleStyle);
    writeText(workbook, {1, 0}, notes.join(" · "));
    writeText(workbook, {2, 0}, figure.caption);
    if (columns == 0)
        return writeText(workbook, {headerRow, 0}, sheet.noData);
    for (std::size_t row = 0; row < sheet.rows.size(); ++row) {
        for (std::size_t column = 0; column < sheet.rows[row].size(); ++column) {
            if (row == 0)
                writeText(workbook, {headerRow, column}, sheet.rows[row][column].text, {.isBold = true});
            else
                writeCell(workbook, {headerRow + row, column}, sheet.rows[row][column]);
        }
    }
    if (chart)
        workbook.insertPicture({headerRow, columns + 1}, pngOf(figure), 0.5);
}

} // namespace

void writeWorkbook(const Document& document, const QString& path, const PngOf& pngOf)
{
    Workbook workbook(path);
    writeSummary(workbook, document);
    int figures = 0;
    for (const Section& section : document.sections) {
        for (const Figure& figure : section.figures) {
            workbook.addSheet(sheetName(++figures, figure));
            writeFigure(workbook, figure, pngOf);
        }
    }
    workbook.commit();
}

} // namespace lifelens::reports
