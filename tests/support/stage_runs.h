#pragma once

#include "core/stages/results.h"
#include "tests/support/households.h"
#include "tests/support/order_log.h"

// Trains and reads runs of the stages study on the dataset "d".
namespace lifelens::tests {

/// Throws if the command fails.
inline CliResult requireCli(const QStringList& arguments)
{
    return requireSuccess(runCli(arguments));
}

/// Returns the run as JSON.
inline QJsonObject trainStages(const Scratch& scratch, const QString& runName)
{
    return requireCli({"--json", "train", scratch.workspace(), "stages", "--data=d", "--name", runName}).json();
}

/// The lines that `predict` writes, sorted, without the header.
inline QStringList predictLines(const Scratch& scratch, const QStringList& runAndOptions)
{
    QStringList lines = requireCli(QStringList{"predict", scratch.workspace(), "--out=-"} + runAndOptions)
                            .out.split(u'\n', Qt::SkipEmptyParts)
                            .mid(1);
    lines.sort();
    return lines;
}

inline stages::Results loadResults(const Scratch& scratch, const QString& runName)
{
    return {workspace::Workspace(scratch.workspace()), runName};
}

inline void appendCsv(const Scratch& scratch, const std::string& kind, const QByteArray& csv)
{
    workspace::ImportRequest request = scratch.request(kind, {scratch.write("appended.csv", csv)});
    request.append = true;
    importFiles(request);
}

} // namespace lifelens::tests
