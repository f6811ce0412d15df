#pragma once

#include "core/experiments/bootstrap.h"

namespace lifelens::experiments {

/// A run, or several that differ only in their seeds and count as their mean.
struct Entrant {
    QString name;
    std::vector<runs::Run> runs;
    /// Of its first run.
    runs::Curves curves;
    /// By the truth, then the answer.
    std::vector<std::vector<double>> confusion;
    /// By tenths of the claimed probability: the rows, the sum of their claims, and how many came true.
    std::array<std::array<double, 3>, 10> calibration{};
};

/// One figure for each entrant.
struct Contest {
    QString name;
    std::int64_t rows = 0;
    std::vector<Estimate> values;
    /// Each less the first entrant's, on the same resamples.
    std::vector<Estimate> differences;
};

struct Comparison {
    struct Breakdown {
        QString name;
        /// The main criterion, for each of the slice's values.
        std::vector<Contest> contests;
    };

    /// The first is the one that the others are held against.
    std::vector<Entrant> entrants;
    QStringList classes;
    /// Without their values, and with a contest each.
    std::vector<Criterion> criteria;
    std::vector<Contest> contests;
    std::vector<Breakdown> breakdowns;
    std::int64_t units = 0;
    /// Whether some test rows were left out, because not all of the runs had them.
    bool isOnCommonRows = false;
};

/// Thrown when the runs were tested on different rows of which some are common.
class DifferentRows : public Error {
public:
    using Error::Error;
};

/// Refuses runs of different studies or classes, and unless `onCommonRows`, runs whose test rows differ.
Comparison compare(const workspace::Workspace& workspace, const std::vector<runs::Run>& runs, bool onCommonRows,
                   const Progress& progress = {});

/// The figures of one run on all its test rows, by their keys.
runs::Metrics metricsOf(const TestRows& test);

} // namespace lifelens::experiments
