#pragma once

#include "core/charts/chart.h"
#include "core/stages/history.h"

namespace lifelens::stages {

/// A household's months by one method, with one of them marked.
struct Replay {
    Replay(const Results& ofRun, const Record& ofHousehold, Method by, Month month);

    const Moment& marked() const { return moments.at(markedPlace); }

    const Results& results;
    const Record& record;
    Method method;
    Tracker tracker;
    std::vector<Moment> moments;
    int markedPlace;
};

/// The answer as a month by stage heat map, and under it a lane for the month alone, each track and the truth.
charts::Chart historyChart(const Replay& replay);
/// The marked month: the shifted tracks, the month's own distribution, and the track that took it.
charts::Chart stepChart(const Replay& replay);
/// Each child's birth month, as of the marked month.
charts::Chart birthChart(const Replay& replay);

} // namespace lifelens::stages
