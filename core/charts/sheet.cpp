#include "core/charts/sheet.h"

#include "core/text.h"

#include <ranges>

namespace lifelens::charts {
namespace {

Cell cellOf(const tables::Column& column, std::size_t row)
{
    if (column.isMissing(row))
        return {};
    if (const auto* numbers = std::get_if<tables::Numbers>(&column.values)) {
        const double number = (*numbers)[row];
        return {number, number == std::round(number) ? Unit::Count : Unit::Number};
    }
    if (const auto* shares = std::get_if<tables::Probabilities>(&column.values))
        return {(*shares)[row], Unit::Share};
    if (column.field.type == tables::ValueType::Date)
        return Cell(dayOf(std::get<tables::Times>(column.values)[row]));
    return column.text(row);
}

} // namespace

Cell::Cell(Day date) : text(dateText(date)), day(date) {}

void Sheet::dropEmptyColumns()
{
    for (auto column = std::ssize(rows.front()) - 1; column > 0; --column) {
        const auto has = [&](const std::vector<Cell>& row) { return column < std::ssize(row); };
        if (std::ranges::any_of(rows | std::views::drop(1),
                                [&](const auto& row) { return has(row) && !row[column].text.isEmpty(); }))
            continue;
        for (std::vector<Cell>& row : rows | std::views::filter(has))
            row.erase(row.begin() + column);
    }
}

bool Sheet::holdsFigures(std::size_t column) const
{
    bool hasNumber = false;
    for (const std::vector<Cell>& row : rows | std::views::drop(1))
        hasNumber |= column < row.size() && row[column].isNumber();
    return hasNumber;
}

tables::Frame Sheet::table() const
{
    tables::Frame frame;
    for (std::size_t column = 0; !rows.empty() && column < rows.front().size(); ++column) {
        tables::TextsBuilder texts;
        tables::Numbers numbers;
        bool hasWords = !holdsFigures(column);
        for (const std::vector<Cell>& row : rows | std::views::drop(1)) {
            const Cell cell = column < row.size() ? row[column] : Cell();
            texts.add((cell.day ? timeText(*cell.day, Precision::Day) : cell.text).toStdString());
            numbers.push_back(cell.number);
            hasWords |= !cell.isNumber() && !cell.text.isEmpty() && cell.text != valueText(cell.number, cell.unit);
        }
        const std::string name = rows.front()[column].text.toStdString();
        frame.columns.push_back(hasWords ? tables::Column{{name}, texts.finish()}
                                         : tables::Column{{name, tables::ValueType::Number}, numbers});
    }
    return frame;
}

Cells cellsOf(const tables::Frame& frame)
{
    Cells rows(frame.rows() + 1);
    for (const tables::Column& column : frame.columns) {
        rows.front().emplace_back(toQString(column.field.name));
        for (std::size_t row = 0; row < frame.rows(); ++row)
            rows[row + 1].push_back(cellOf(column, row));
    }
    return rows;
}

Cells cellsOf(const Chart& chart)
{
    const tables::Frame frame = chart.table();
    Cells rows = cellsOf(frame);
    for (std::size_t column = 0; column < frame.columns.size(); ++column) {
        const auto* numbers = std::get_if<tables::Numbers>(&frame.columns[column].values);
        if (!numbers || std::ranges::count(chart.series, *numbers, &Series::counts) > 0)
            continue;
        for (std::vector<Cell>& row : rows | std::views::drop(1)) {
            if (row[column].isNumber())
                row[column] = {row[column].number, chart.unit};
        }
    }
    return rows;
}

std::vector<QStringList> textsOf(const Cells& rows)
{
    std::vector<QStringList> texts;
    for (const std::vector<Cell>& row : rows)
        std::ranges::transform(row, std::back_inserter(texts.emplace_back()), &Cell::text);
    return texts;
}

} // namespace lifelens::charts
