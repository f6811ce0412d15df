#pragma once

#include "core/runs/run.h"

namespace lifelens::places {

/// A checked place, as a model that had not seen it scored it.
struct Scored {
    float probability = 0;
    bool isClosed = false;
    bool isHead = false;
    float idleMonths = std::numeric_limits<float>::quiet_NaN();
};

/// The places that a threshold flags.
struct Cut {
    float threshold = 0;
    double closed = 0;
    double open = 0;
    /// The corrections of buildPopulationCurve(). The first two are the flagged places, weighted to be like the
    /// unchecked ones. The last is the odds of closure among unchecked places over those among checked ones.
    float effectiveCount = 0;
    float effectiveClosedCount = 0;
    double priorOddsRatio = 1;

    double flagged() const { return closed + open; }
    double precision() const { return closed / flagged(); }
};

/// A cut at each distinct probability, from the highest down. The last flags every place.
using Curve = std::vector<Cut>;
Curve curveOf(std::vector<Scored> scored);
/// What a threshold that need not be on the curve flags.
Cut cutAt(const Curve& curve, double threshold);

/// These need places of both kinds.
double averagePrecision(const Curve& curve);
double rocAuc(const Curve& curve);
double recallAtPrecision(const Curve& curve, double precision);

/// The one-sided 95% Clopper–Pearson lower bound of a share. The counts need not be whole.
double lowerBound(double successes, double trials);
/// Whether that bound is above the target, without finding it.
bool isSurelyAbove(double successes, double trials, double target);

/// For all places, the head and the tail, with a 95% bootstrap interval for the average precision.
runs::Metrics metricsOf(const std::vector<Scored>& scored);

} // namespace lifelens::places
