#pragma once

#include "core/runs/model.h"

namespace lifelens::runs {

/// Names who hears, in this process, how training is going. Call it before any training starts.
void listenToCurves(std::function<void(const Curves&)> listener);
/// The curves so far of the model that is being fitted.
void showCurves(const Curves& curves);

} // namespace lifelens::runs
