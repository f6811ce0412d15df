#pragma once

#include "core/experiments/protocol.h"

namespace lifelens::needs {

experiments::Protocol needsProtocol();

} // namespace lifelens::needs
