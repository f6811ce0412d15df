#pragma once

#include "widgets/shell/controls.h"
#include "widgets/shell/workbench.h"

namespace lifelens::shell {

/// Makes the simulated city, trains on it and shows its needs.
void startSample(Workbench& workbench);

/// Stands in for every page while the workspace has no dataset.
class WelcomePage : public QWidget {
public:
    WelcomePage(Workbench& workbench, const std::function<void()>& openWorkspace);
};

} // namespace lifelens::shell
