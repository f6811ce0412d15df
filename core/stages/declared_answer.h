#pragma once

#include "core/stages/births.h"
#include "core/stages/fusion.h"

// Declared birthdays take precedence over the model's answer.
namespace lifelens::stages {

/// Whether the child's age in `month` is within the stages. A range of birth months counts by its middle.
bool isWithinStages(Birth birth, Month month, const Stages& stages);

/// For each stage, the share of the child's possible birth months that put it in that stage in `month`.
Shares computeDeclaredShares(Birth birth, Month month, const Stages& stages);

/// Makes `answer` that of the youngest of `births` that is within the stages in `month`. If none is, it changes
/// nothing. `births` is ordered youngest first. The model's `shares` are kept.
void applyDeclaredBirths(Answer& answer, std::span<const Birth> births, Month month, const Stages& stages);

/// The values of the `source` column, in the order of Source.
inline constexpr std::array sourceNames{"model", "declared"};
inline constexpr auto sourceColumn = "source";
inline constexpr auto modelStageColumn = "model_stage";
/// The column in which a run's store and the output of `score` hold formatBirths().
inline constexpr auto declaredBirthsColumn = "declared_births";

inline std::string_view getSourceName(Source source)
{
    return sourceNames.at(static_cast<std::size_t>(source));
}

} // namespace lifelens::stages
