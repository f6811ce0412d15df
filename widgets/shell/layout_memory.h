#pragma once

#include <QWidget>

namespace lifelens::shell {

/// Puts a page's tabs and splitters as the user last left them, and keeps track of them from now on.
void rememberLayout(QWidget* page);

} // namespace lifelens::shell
