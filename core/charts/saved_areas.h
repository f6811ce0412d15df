#pragma once

#include "core/charts/outlines.h"
#include "core/workspace/datasets.h"

namespace lifelens::charts {

/// The GeoJSON areas that the analyst gave for a dataset's maps.
Outlines savedAreas(const workspace::Workspace& workspace, const QString& dataset);
/// Copies them from a file; with none, removes them.
void saveAreas(const workspace::Workspace& workspace, const QString& dataset, const QString& geoJsonPath);

} // namespace lifelens::charts
