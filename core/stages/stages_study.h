#pragma once

#include "core/runs/study.h"

namespace lifelens::stages {

inline constexpr auto studyName = "stages";

/// Which life stage is each household in?
runs::Study stagesStudy();

/// Refuses a name that is no finished run of this study.
runs::Run stagesRun(const workspace::Workspace& workspace, const QString& name);

} // namespace lifelens::stages
