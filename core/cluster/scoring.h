#pragma once

#include "core/cluster/intake.h"

// A model file at work with no workspace, between standard input and standard output.
namespace lifelens::cluster {

struct Request {
    QString model;
    IntakeOptions intake;
    /// A file of what summarise() wrote of all the shares; empty if the input is all there is.
    QString summary;
    runs::Shipping shipping;
    std::function<void(const QString&)> showNote = [](const QString&) {};
};

/// What a job must know to deal out the tables whose first rows are on standard input.
QJsonObject plan(const Request& request, const Progress& progress);

/// Writes the totals of one share.
void summarise(const Request& request, const Progress& progress);

/// Writes the predictions, and none before all the input has proved good. Returns their number.
std::int64_t score(const Request& request, std::span<const runs::ModelType> models, const Progress& progress);

} // namespace lifelens::cluster
