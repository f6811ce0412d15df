#pragma once

#include "core/workspace/workspace.h"

#include <QDateTime>
#include <QJsonObject>

#include <optional>

namespace lifelens::workspace {

/// One state of a dataset's table. It never changes: importing again makes another.
struct Version {
    qint64 id = 0;
    tables::Table table;
    /// Of the last import.
    tables::Table rejects;
    /// What the last import read.
    QString source;
    QDateTime createdAt;
    bool isAppend = false;
    bool canUndo = false;
};

struct Dataset {
    qint64 id = 0;
    QString name;
    QString timeZone;
    bool isSimulated = false;
    /// The current version of each kind that it has.
    std::map<std::string, Version> versions;

    /// Null if it has no table of that kind.
    const tables::Table* table(const std::string& kind) const;
    /// Refuses if it has none.
    const tables::Table& requireTable(const std::string& kind) const;
};

QStringList datasetNames(const Workspace& workspace);
std::optional<Dataset> findDataset(const Workspace& workspace, const QString& name);
/// Refuses a name that is no dataset, listing those that are.
Dataset loadDataset(const Workspace& workspace, const QString& name);

/// Trims a name for a dataset, a run or a view, and refuses an empty or unwieldy one.
QString checkedName(const QString& name);

/// These run within Workspace::change().
qint64 ensureDataset(const Workspace& workspace, const QString& name);
/// An append names the version that it built on, and is refused if that is no longer the current one.
void addVersion(const Workspace& workspace, qint64 datasetId, const std::string& kind, const Version& version,
                std::optional<qint64> appendedTo = std::nullopt);

void renameDataset(const Workspace& workspace, const QString& name, const QString& newName);
/// The number of entries in the dataset's log of review decisions.
std::int64_t countDecisions(const Workspace& workspace, const QString& dataset);
enum class WithDecisions : std::uint8_t { No, Yes };
/// Its runs go with it. A dataset that has review decisions is refused unless `withDecisions` is Yes.
void deleteDataset(const Workspace& workspace, const QString& name, WithDecisions withDecisions = WithDecisions::No);
/// Runs keep the version that they used.
void deleteTable(const Workspace& workspace, const QString& dataset, const std::string& kind);
/// Goes back to the version before the last import or edit.
void undoImport(const Workspace& workspace, const QString& dataset, const std::string& kind);
/// Deletes the versions that undoImport() could go back to. Runs and saved reports keep the ones that they use.
void pruneVersions(const Workspace& workspace, const QString& dataset, const std::string& kind);

/// The runs on a dataset, or only those that read a table of that kind.
QStringList dependentRuns(const Workspace& workspace, const QString& dataset, const std::string& kind = {});

/// What an analyst has chosen for a dataset, such as saved views, by name.
std::map<QString, QJsonObject> loadPreferences(const Workspace& workspace, const QString& dataset,
                                               const QString& topic);
/// An empty value removes it.
void savePreference(const Workspace& workspace, const QString& dataset, const QString& topic, const QString& name,
                    const QJsonObject& value);

} // namespace lifelens::workspace
