#pragma once

#include "core/runs/model.h"

namespace lifelens::models {

/// A weighted sum of other models' scores, with the weights that suit the validation rows, or equal ones if there are
/// none. It has all its members' settings, and its file has all their tensors. A member whose settings clash with an
/// earlier one's has its name before both.
runs::ModelType blendType(const QString& study, const QString& name, const QString& help,
                          const std::vector<runs::ModelType>& members);

} // namespace lifelens::models
