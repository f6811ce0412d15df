#pragma once

#include "app/commands/console.h"

#include <QCommandLineParser>

// What `lifelens` does with no display.
namespace lifelens::app {

/// Adds --help and --language, and refuses wrong options and the wrong number of other arguments.
void parseOrRefuse(QCommandLineParser& parser, int leastPositionals, int mostPositionals);

void exportExhibit(Console& console);
void writeReport(Console& console);

} // namespace lifelens::app
