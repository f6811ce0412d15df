#pragma once

#include "core/stages/child_categories.h"

namespace lifelens::stages {

/// What an editor of stages, keywords or child categories starts from. For the last, that is every category of the
/// dataset: the child categories, as `learned` and the corrections have them, and then the others.
tables::Frame rowsToEdit(const workspace::Dataset& dataset, const std::string& kind, const ChildCategories& learned);

/// Refuses rows that training would. Of the categories, it saves only those that correct what was learned, so that
/// the others are learned afresh by the next run.
void saveEdits(const workspace::Workspace& workspace, const QString& dataset, const std::string& kind,
               const tables::Frame& rows, const ChildCategories& learned);

} // namespace lifelens::stages
