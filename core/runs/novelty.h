#pragma once

#include "core/runs/model_file.h"

#include <QStringList>

// How the data that a model scores differs from the data that it learned from. A note is one sentence or two, or none.
namespace lifelens::runs {

/// How many orders, households or places are in each class, by its name.
using Census = std::map<QString, double>;

/// That of the data which the model was trained on.
void saveCensus(ModelFile& file, const Census& census);
/// Empty if the file has none.
Census loadCensus(const ModelFile& file);

/// Of the inputs that the model was trained with.
QStringList lackingNote(const QString& dataset, const QStringList& lacking);

/// `sentence` has %1 for the share that would have to change class to make one census the other. The class that moved
/// most is named after it.
QStringList driftNote(const QString& sentence, Census then, Census now);

} // namespace lifelens::runs
