#pragma once

#include "core/stages/results.h"

namespace lifelens::stages {

/// What a run knows of one household.
struct Record {
    std::string id;
    Month firstMonth = noMonth;
    std::vector<Evidence> evidence;
    std::vector<Birth> births;
    /// With a column for each of eventRoles(). It has no rows if the household was scored elsewhere.
    tables::Frame events;
    /// Its state before its first month.
    Household initialState;
};

/// Refuses an id that the run lacks.
Record recordOf(const Results& results, const QString& household);

/// One month of a replay.
struct Moment {
    Month month = noMonth;
    int events = 0;
    /// The month's own distribution, if it had child-related events.
    std::optional<Shares> own;
    Step step;
    Household before;
    Household after;
    Answer answer;
    std::vector<Stage> truths;
};

/// Every month from the household's first to the run's last, by any method.
std::vector<Moment> replay(const Results& results, const Record& record, const Tracker& tracker);

/// Tracks are numbered from 1 in the order in which they opened.
int trackNumber(std::span<const Moment> moments, Month opened);
/// What the month did, in a sentence.
QString stepText(std::span<const Moment> moments, const Moment& moment);

/// A row for each month, as the command line writes it.
tables::Frame historyFrame(const Results& results, std::span<const Moment> moments);

} // namespace lifelens::stages
