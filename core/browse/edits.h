#pragma once

#include "core/workspace/datasets.h"

// The two tables that can be edited by hand. Each edit makes a new version, as an import does.
namespace lifelens::browse {

/// A row for each category of the events or of the taxonomy: `category`, `purchases`, `need`, `way`, and the need
/// that its name `suggests` if it has none. Those with no need come first, and among them the busiest.
tables::Frame categoryNeeds(const workspace::Dataset& dataset);

struct Assignment {
    QString category;
    /// Empty takes the category out of the taxonomy.
    QString need;
    /// Empty leaves it to the need.
    QString way;
};
void assignNeeds(const workspace::Workspace& workspace, const QString& dataset,
                 const std::vector<Assignment>& assignments);

struct Holiday {
    Day day;
    QString name;
    bool isWorking = false;
};
/// By date: `date`, `name` and `working`.
tables::Frame holidaysOf(const workspace::Dataset& dataset);
/// An added day takes the place of one that is there.
void changeHolidays(const workspace::Workspace& workspace, const QString& dataset, const std::vector<Holiday>& added,
                    const std::vector<Day>& removed);

} // namespace lifelens::browse
