#include "core/runs/device.h"

namespace lifelens::runs {
namespace {

Device& deviceOfProcess()
{
    static Device device = Device::Cpu;
    return device;
}

} // namespace

Device chosenDevice()
{
    return deviceOfProcess();
}

void chooseDevice(Device device)
{
    deviceOfProcess() = device;
}

} // namespace lifelens::runs
