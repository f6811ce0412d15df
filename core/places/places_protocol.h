#pragma once

#include "core/experiments/protocol.h"

namespace lifelens::places {

experiments::Protocol placesProtocol();

} // namespace lifelens::places
