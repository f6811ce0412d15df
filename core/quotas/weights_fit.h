#pragma once

#include "core/quotas/evidence.h"

namespace lifelens::quotas {

struct FittedWeights {
    /// The same as the others where there is no run.
    Weights withModel{};
    Weights withoutModel{};
};

/// The weights, in whole per cent, that give the lowest mean KLD on the validation rows, before any floors or caps.
FittedWeights fitWeights(const Evidence& evidence, const needs::Periods& periods);

} // namespace lifelens::quotas
