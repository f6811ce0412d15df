#pragma once

#include "core/runs/model_file.h"
#include "core/workspace/datasets.h"

namespace lifelens::stages {

/// The dataset's table of that kind, with a column for every role. If it has none, the rows that Lifelens comes with.
tables::Frame rowsOf(const workspace::Dataset& dataset, const std::string& kind);
tables::Frame defaultRows(const std::string& kind);

/// From the text of each cell, a column for each role of the kind. Refuses a number that is none.
tables::Frame rowsFromCells(const std::string& kind, const std::vector<std::vector<std::string>>& columns);

/// A model keeps the rows that it was trained with.
void saveRows(runs::ModelFile& file, const std::string& kind, const tables::Frame& rows);
tables::Frame loadRows(const runs::ModelFile& file, const std::string& kind);

} // namespace lifelens::stages
