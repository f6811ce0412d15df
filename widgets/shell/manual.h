#pragma once

#include <QWidget>

namespace lifelens::shell {

/// Opens the manual, which is built into the program, at one of the files of docs/.
void showManual(QWidget* parent, const QString& file);

} // namespace lifelens::shell
