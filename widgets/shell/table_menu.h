#pragma once

#include "core/charts/sheet.h"

#include <QTableView>

namespace lifelens::shell {

/// With cells apart by tabs, as spreadsheets paste them, and none of them a formula.
void copyTable(const tables::Frame& frame);

/// Lets its rows be added to a report or copied: by a right click, or by a button that shows under the pointer.
void addTableMenu(QTableView& view);

} // namespace lifelens::shell
