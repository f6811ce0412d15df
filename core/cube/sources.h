#pragma once

#include "core/cube/lens.h"
#include "core/runs/run.h"
#include "core/workspace/datasets.h"

namespace lifelens::cube {

/// Where a lens takes its scenes from. A run has every order with its predictions, but once the data has changed, real
/// orders come from the data.
struct Source {
    Source(workspace::Dataset shown, std::optional<runs::Run> chosen, const Lens& lens);

    QString text() const;

    workspace::Dataset dataset;
    std::optional<runs::Run> run;
    bool namesRun = false;
};

/// Such as "nyc, run first"; the run may be null.
QString sourceText(const workspace::Dataset& dataset, const runs::Run* run);

} // namespace lifelens::cube
