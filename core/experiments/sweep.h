#pragma once

#include "core/experiments/protocol.h"

namespace lifelens::experiments {

inline constexpr int mostSweptRuns = 200;

/// A variant for each combination of values. An assignment lists them with commas, as in dropout=0.1,0.3; those that do
/// go into the variant's name. Refuses a value that its setting does not take.
std::vector<Variant> sweepOf(const runs::ModelType& model, const QString& name, const QStringList& assignments);

/// Every model of the study with its defaults, and then the study's ablations. `assignments` apply to all of them, so
/// one of a setting that is not the study's own is refused.
std::vector<Variant> lineupOf(std::span<const runs::ModelType> models, const QString& study,
                              const QStringList& assignments);

struct SweepRequest {
    QString study;
    QString dataset;
    std::vector<Variant> variants;
    std::vector<std::uint32_t> seeds{0};
    std::function<void(const QString&)> showNote = [](const QString&) {};
};

/// Trains each variant with each seed. A run that would only repeat a finished one on the same data is not made again,
/// so a sweep that was cancelled goes on where it stopped.
std::vector<runs::Run> runSweep(const workspace::Workspace& workspace, std::span<const runs::ModelType> models,
                                const SweepRequest& request, const Progress& progress = {});

} // namespace lifelens::experiments
