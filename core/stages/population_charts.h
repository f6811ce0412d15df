#pragma once

#include "core/charts/chart.h"
#include "core/stages/segment.h"

namespace lifelens::stages {

/// A stage keeps its colour in every chart.
QStringList monthNames(MonthRange months);

charts::Chart stagesByMonth(const Results& results, const Flows& flows, Month marked);
/// From the month before to that one.
charts::Chart flowsChart(const Results& results, const Flows& flows, Month month);
/// How many of the members of a segment of any stage each stage has.
charts::Chart entrantsChart(const Results& results, const Segment& segment, std::span<const Member> members);

enum class Measure : std::uint8_t { Accuracy, Precision, Recall };
inline constexpr std::array measureNames{"accuracy", "precision", "recall"};
QStringList measureTitles();

/// These show the test households, under every model or, for the last, the run's.
charts::Chart qualityByMonth(const Results& results, const Scorecard::Counts& cases, Measure measure);
charts::Chart qualityByBusyness(const Results& results, const Scorecard::Counts& cases, Measure measure);
charts::Chart confusionChart(const Results& results, const Scorecard::Counts& cases);

} // namespace lifelens::stages
