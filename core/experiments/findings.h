#pragma once

#include "core/charts/sheet.h"
#include "core/experiments/comparison.h"

// A comparison in words, tables and charts. The window and `compare` show the same.
namespace lifelens::experiments {

/// Which rows it is on, and how the intervals were made.
QString basisOf(const Comparison& comparison);
/// Of an entrant against the first, on the main criterion, in a few words.
QString verdictOf(const Comparison& comparison, std::size_t entrant);

/// The paper's table: a row for each entrant, with its figures, its difference from the first and the verdict.
charts::Cells resultCells(const Comparison& comparison);
/// The same as text.
tables::Frame resultsTable(const Comparison& comparison);
/// Every figure, overall and by slice, as numbers: one row for each entrant and contest.
tables::Frame figuresTable(const Comparison& comparison);
/// A row for each setting or input in which the entrants differ, and a column for each entrant.
tables::Frame differencesTable(const Comparison& comparison);

/// With several entrants, how each differs from the first.
charts::Chart breakdownChart(const Comparison& comparison, std::size_t breakdown);
charts::Chart confusionChart(const Comparison& comparison, std::size_t entrant);
charts::Chart calibrationChart(const Comparison& comparison);
charts::Chart importanceChart(const Comparison& comparison);
/// Those that any entrant has, the most telling first.
QStringList curveNames(const Comparison& comparison);
charts::Chart curveChart(const Comparison& comparison, const QString& curve);
/// One curve of each of some named runs, overlaid.
charts::Chart curveChart(const std::vector<std::pair<QString, runs::Curves>>& runs, const QString& curve);

} // namespace lifelens::experiments
