#pragma once

#include "core/stages/encoder.h"

namespace lifelens::stages {

/// For each family of features, how much the log loss of some held-out months rises when that family's features are
/// those of other months.
QJsonObject importanceOfFamilies(const Encoder& encoder, const runs::Samples& heldOut);

} // namespace lifelens::stages
