#pragma once

#include "widgets/shell/page.h"

namespace lifelens::needs {

/// Three tabs: the linked views, what-ifs, and association rules.
class NeedsPage : public shell::Page {
public:
    explicit NeedsPage(shell::Workbench& workbench);

protected:
    void reload() override { showContent(); }
};

} // namespace lifelens::needs
