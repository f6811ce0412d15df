#pragma once

#include <c10/core/Device.h>

namespace lifelens::models {

/// The one that the user chose. Refuses CUDA if this LibTorch or this machine has none.
c10::Device networkDevice();

} // namespace lifelens::models
