#pragma once

#include "core/experiments/protocol.h"
#include "core/stages/fusion.h"

// Runs of predictions that were made elsewhere. The pages replay households from each month's own distribution, so the
// households are followed again from those.
namespace lifelens::stages {

/// Another model's answers are taken as they come, and not fused.
inline constexpr Method foreignMethod = Method::Memoryless;

runs::Outcome adoptScoredMonths(const experiments::Arrival& arrival);
/// A household is known from the first month in which the run that it is matched to knows it.
runs::Outcome adoptForeignMonths(const experiments::Arrival& arrival);

/// Gives rows the stage that their probabilities say, and drops the month of birth, which they do not. Rows whose
/// source is a declared birthday keep both.
void deriveAnswers(tables::Frame& frame, const std::vector<std::string>& stageNames);

} // namespace lifelens::stages
