#pragma once

#include "core/runs/model.h"
#include "core/validation/validation_report.h"
#include "core/workspace/datasets.h"

namespace lifelens::runs {

enum class Status : std::uint8_t { Running, Finished, Failed, Cancelled, Interrupted };

/// As the catalogue and the command line write it.
QString statusName(Status status);

using Metrics = std::map<QString, double>;

struct Run {
    qint64 id = 0;
    QString name;
    QString dataset;
    QString study;
    QString model;
    std::uint32_t seed = 0;
    QJsonObject settings;
    Status status = Status::Running;
    QDateTime createdAt;
    /// What the study, the model and the machine add: the split, the features used, the thread count.
    QJsonObject details;
    Metrics metrics;
    /// The digest of each table that it read, by kind.
    std::map<QString, QString> inputs;
    /// Whether any of those tables has been imported again since.
    bool isOutdated = false;
    QString modelPath;
    qint64 predictionsId = 0;

    /// Empty for a run of format 1.
    validation::ValidationReport getValidationReport() const;
    QJsonObject toJson() const;
};

/// What finishes a run.
struct Outcome {
    Metrics metrics;
    Curves curves;
    QJsonObject details;
    ModelFile modelFile;
    tables::Table predictions;
    /// Whatever else the study keeps, by name.
    std::map<QString, tables::Table> sideTables;
    /// Set by Study::apply; train() sets it from the report that Study::train passed to its callback.
    validation::ValidationReport validation;
};

/// Oldest first.
std::vector<Run> listRuns(const workspace::Workspace& workspace);
/// Refuses a name that is no run, or a run that did not finish.
Run finishedRun(const workspace::Workspace& workspace, const QString& name);
tables::Table sideTableOf(const workspace::Workspace& workspace, const Run& run, const QString& name);
/// The tables that the run read, as they were then.
workspace::Dataset inputsOf(const workspace::Workspace& workspace, const Run& run);
void deleteRun(const workspace::Workspace& workspace, const QString& name);

/// Refuses the name of a run that is finished or running. With none given, makes one from the model's.
QString freeRunName(const workspace::Workspace& workspace, const QString& wanted, const QString& model);

/// Records a run as running in that job folder, in place of an unfinished one of its name. Returns its id.
qint64 beginRun(const workspace::Workspace& workspace, const Run& run, const QString& folder,
                std::span<const qint64> inputVersions);
void finishRun(const workspace::Workspace& workspace, qint64 id, const Outcome& outcome, const QString& modelPath);
void abandonRun(const workspace::Workspace& workspace, qint64 id, const Error& cause);

} // namespace lifelens::runs
