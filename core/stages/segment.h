#pragma once

#include "core/stages/results.h"

namespace lifelens::stages {

/// Such as "enters 6-12 months in March, at 80% or more".
struct Segment {
    enum class Rule : std::uint8_t {
        Enters, ///< The chance of the stage reaches the threshold in that month, and was below it the month before.
        IsIn,
    };

    Rule rule = Rule::Enters;
    /// noStage for any.
    Stage stage = noStage;
    /// After the run's last month, the children are shifted on from there.
    Month month = noMonth;
    double threshold = 0.8;
};

/// A known household with a child that meets the segment.
struct Member {
    std::string id;
    Stage stage = noStage;
    float probability = 0;
    Month born = noMonth;
    MonthRange birthInterval;
    int children = 0;
    Source source = Source::Model;
};

inline constexpr int mostMonthsAhead = 24;

/// The likeliest first, and once for each stage. Refuses a month before the run's, or too long after.
std::vector<Member> membersOf(const Results& results, const Segment& segment, const Progress& progress = {});
tables::Frame membersFrame(const Results& results, const Segment& segment, std::span<const Member> members);

} // namespace lifelens::stages
