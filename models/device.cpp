#include "models/device.h"

#include "core/error.h"
#include "core/runs/device.h"

#include <ATen/Context.h>

namespace lifelens::models {

c10::Device networkDevice()
{
    if (runs::chosenDevice() == runs::Device::Cpu)
        return at::kCPU;
    if (!at::hasCUDA())
        refuse(Tr::tr("CUDA needs an NVIDIA card, and a Lifelens that was built with a CUDA build of LibTorch."));
    // TensorFloat-32 moves probabilities in the third place, and some of cuDNN's methods do not repeat.
    at::globalContext().setAllowTF32CuDNN(false);
    at::globalContext().setDeterministicCuDNN(true);
    return at::kCUDA;
}

} // namespace lifelens::models
