#pragma once

#include "core/charts/chart.h"

namespace lifelens::charts {

/// What people read, with the value behind it for a spreadsheet.
struct Cell {
    Cell(QString words = {}) : text(std::move(words)) {}
    Cell(double value, Unit of) : Cell(value, of, valueText(value, of)) {}
    Cell(double value, Unit of, QString shown) : text(std::move(shown)), number(value), unit(of) {}
    explicit Cell(Day date);

    bool isNumber() const { return !std::isnan(number); }

    QString text;
    double number = tables::noNumber;
    Unit unit = Unit::Number;
    std::optional<Day> day;
};

/// Row after row; the first is the header. A row may be short.
using Cells = std::vector<std::vector<Cell>>;

/// A table as a value, as a Chart is a chart.
struct Sheet {
    QString title;
    QString subtitle;
    Cells rows;
    /// If set, it is shown in place of the rows.
    QString noData;
    /// The dataset and the run.
    QString source;

    void dropEmptyColumns();
    /// Whether any of its cells is a number, so that they stand to the right.
    bool holdsFigures(std::size_t column) const;
    /// A column is of numbers if all that it has are.
    tables::Frame table() const;
};

Cells cellsOf(const tables::Frame& frame);
/// The same as Chart::table(), with units.
Cells cellsOf(const Chart& chart);
std::vector<QStringList> textsOf(const Cells& rows);

} // namespace lifelens::charts
