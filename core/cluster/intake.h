#pragma once

#include "core/experiments/protocol.h"
#include "core/runs/import_context.h"
#include "core/tables/arrow_pipe.h"
#include "core/tables/file_plan.h"

namespace lifelens::cluster {

/// How to read the tables that come with standard input.
struct IntakeOptions {
    /// Further tables, by kind, in any format that imports.
    std::map<std::string, QStringList> files;
    /// A column's name by role, by kind. No kind stands for the study's main one.
    std::map<std::string, std::map<std::string, QString>> columns;
    /// What holds for every table.
    tables::ImportOptions common;
};

/// The tables on standard input and in some files, read as the importer reads them, but into no workspace.
class Intake {
public:
    /// Reads standard input to its end, into `folder`. Refuses a table that the study has no use for. What `options`
    /// does not specify comes from `context`.
    Intake(const QString& study, IntakeOptions options, runs::ImportContext context, QString folder,
           const Progress& progress);

    /// Refuses a file whose rows every share of a platform would then score.
    void requireShareable() const;
    /// For each table on standard input, the columns that are read, and the one to deal its rows out by, if any.
    QJsonObject plan() const;
    /// Converts the tables, once. A stream with no rows is a table with none.
    workspace::Dataset convert(const std::function<void(const QString&)>& showNote, const Progress& progress) const;

private:
    std::vector<tables::FilePlan> plansOf(const std::string& kind, const QStringList& paths) const;

    const experiments::Protocol& m_protocol;
    IntakeOptions m_options;
    runs::ImportContext m_context;
    QString m_folder;
    std::vector<tables::Spooled> m_streams;
};

} // namespace lifelens::cluster
