#pragma once

#include "core/progress.h"

namespace lifelens::sample {

inline constexpr auto datasetName = "sample";

struct Request {
    std::int64_t events = 200'000;
    std::uint32_t seed = 0;
    /// With 0, the city's venues and a few thousand more.
    std::int64_t places = 0;
};

/// Writes a simulated city as the dataset `sample`, a part at a time. Creates the workspace if need be.
void writeSample(const QString& workspacePath, const Request& request, const Progress& progress = {});

} // namespace lifelens::sample
