#pragma once

#include "widgets/shell/page.h"

namespace lifelens::shell {

struct PageType {
    /// For --page, and the name of its icon.
    QString name;
    QString title;
    /// Whose runs the bar above it offers; empty for none.
    QString study;
    /// Whether that bar shows the filter too.
    bool obeysFilter = false;
    std::function<Page*(Workbench&)> make;
    /// Where the manual describes it.
    QString manual;
};

/// In the order of the sidebar.
const std::vector<PageType>& pageTypes();
/// Each study's own page, which has its name.
std::vector<PageType> studyPages();

} // namespace lifelens::shell
