#pragma once

#include "core/experiments/protocol.h"

namespace lifelens::stages {

experiments::Protocol stagesProtocol();

} // namespace lifelens::stages
