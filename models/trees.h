#pragma once

#include "core/runs/model.h"

namespace lifelens::models {

/// Gradient-boosted trees by LightGBM, for two classes or many. They read every number that is not in a series, and
/// every id of a sequence with a small vocabulary, as a category. With validation rows, they stop early by them.
/// `initial` changes the settings' initial values for that study.
runs::ModelType treesType(const QString& study, const QString& name, const QString& help,
                          const QStringList& initial = {});

} // namespace lifelens::models
