#pragma once

#include <QWidget>

#include <functional>

namespace lifelens::charts {

/// Asks for a picture's size in pixels, offering the one on the screen and those of slides and pages.
void askSize(QWidget* parent, QSize onScreen, const std::function<void(QSize)>& onSize);

} // namespace lifelens::charts
