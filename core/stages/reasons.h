#pragma once

#include "core/stages/history.h"

namespace lifelens::stages {

/// Something that spoke for a month's likeliest stage or, with a negative weight, against it.
struct Reason {
    QString text;
    /// For an event, the keywords that it matched.
    QStringList keywords;
    /// What it added to that stage's score, beyond the mean of what it added to all the stages'.
    double weight = 0;
    bool isChildRelated = false;
};

/// Both are the heaviest first, and have the same sum.
struct Reasons {
    std::vector<Reason> events;
    std::vector<Reason> features;
};

/// In a month with no child-related event, the events have no weight.
Reasons reasonsOf(const Results& results, const Record& record, const Moment& moment);

/// Both lists as one table, as the command line writes it.
tables::Frame reasonsFrame(const Reasons& reasons);

} // namespace lifelens::stages
