#pragma once

#include "core/reports/standing.h"

namespace lifelens::reports {

struct Item {
    /// Names no exhibit if the item is kept.
    Recipe recipe;
    /// As it was when it was added, for when it cannot be made.
    QString title;
    /// The analyst's. With none, the exhibit says how it is read.
    QString caption;
    /// What no recipe can make again, such as a what-if, as it was on the screen.
    std::optional<Exhibit> kept;
};

/// Charts and tables in order. Once saved, it shows the same runs and snapshots until it is refreshed.
struct Report {
    /// Empty for a ready one.
    QString name;
    bool opensWithFindings = true;
    std::vector<Item> items;
    /// One for each study of each dataset that the items show, and the day on which they were taken.
    std::vector<Standing> standings;
    Day day;
    /// The same before the last refresh, each with its dataset as it is now.
    std::vector<Standing> earlier;
    Day earlierDay;
};

/// A study of a dataset, with the run that the items show.
struct Subject {
    QString study;
    Recipe origin;

    bool is(const Standing& standing) const
    {
        return standing.study == study && standing.origin.dataset == origin.dataset;
    }
};
/// In the order of their first items.
std::vector<Subject> subjectsOf(const Report& report);

/// Of the studies that have something to show. With no study it has them all, and with no dataset every one.
Report readyReport(Library& library, const QString& study, const workspace::Dataset* dataset);

/// Takes the standings that its items lack, and drops those that they no longer need.
void completeStandings(Library& library, Report& report);

/// Whether a refresh would show anything else.
bool isOutOfDate(const Library& library, const Report& report);

/// A run that must first score a dataset as it is now.
struct Application {
    QString run;
    QString dataset;
};
/// With a dataset, the report moves to it. Refuses that for a report of several.
std::vector<Application> applicationsBeforeRefresh(const Library& library, const Report& report,
                                                   const workspace::Dataset* onto);
/// Aims the items at the data and the choices as they are now, and at the runs that the pages show.
/// Returns false, and keeps the last changes, if nothing is new.
bool refresh(Library& library, Report& report, const workspace::Dataset* onto);

} // namespace lifelens::reports
