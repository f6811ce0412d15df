#pragma once

#include <cstdint>

namespace lifelens::runs {

/// Where networks train and score. Trees, rules and features always use the processor.
enum class Device : std::uint8_t { Cpu, Cuda };

Device chosenDevice();
void chooseDevice(Device device);

} // namespace lifelens::runs
