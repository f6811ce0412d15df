#pragma once

#include "core/charts/sheet.h"
#include "core/cube/lens.h"

namespace lifelens::reports {

/// A chart or a table.
using Exhibit = std::variant<charts::Chart, charts::Sheet>;

/// All that it takes to make an exhibit again. Runs never change, so it gives the same until it is aimed anew.
struct Recipe {
    /// One of exhibitTypes().
    QString exhibit;
    /// These are ids, which outlast a change of name.
    qint64 dataset = 0;
    std::vector<qint64> runs;
    cube::SavedView view;
    /// Whatever else its type lists, such as the month.
    std::map<QString, QString> choices;
    std::optional<charts::MapFrame> frame;
    /// The snapshot of the dataset that a saved report shows; 0 for the dataset as it is now.
    qint64 snapshot = 0;

    QString choice(const QString& key) const { return choices.contains(key) ? choices.at(key) : QString(); }
    /// The place of a choice among those that it can have; 0 if it was not made. Refuses any other.
    qsizetype choiceAmong(const QString& key, const QStringList& allowed) const;

    bool operator==(const Recipe&) const = default;
};

template <typename Names>
QStringList listOf(const Names& names)
{
    return {names.begin(), names.end()};
}

} // namespace lifelens::reports
