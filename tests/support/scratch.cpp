#include "tests/support/scratch.h"

#include "core/files.h"
#include "core/json.h"
#include "core/tables/export.h"

#include <QDirIterator>

#include <thread>

namespace lifelens::tests {

QJsonObject CliResult::json() const
{
    return parseJson(out.trimmed().section(u'\n', -1)).object();
}

QString cliPath()
{
    return QCoreApplication::applicationDirPath() + "/lifelens-cli";
}

CliResult runProgram(const QString& program, const QStringList& arguments, const Conditions& conditions)
{
    QProcess process;
    process.setChildProcessModifier(conditions.inChild);
    process.start(program, arguments);
    if (conditions.killAfter && process.waitForStarted()) {
        std::this_thread::sleep_for(*conditions.killAfter);
        process.kill();
    }
    if (!process.waitForFinished(-1) && process.error() == QProcess::FailedToStart)
        fail("Cannot start " + program);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

CliResult runCli(const QStringList& arguments, const Conditions& conditions)
{
    // Tests run side by side, and idle threads of one would spin on the cores of another.
    return runProgram(cliPath(), QStringList{"--threads=1"} + arguments, conditions);
}

CliResult runWindow(const QStringList& arguments, const Conditions& conditions)
{
    return runProgram(QCoreApplication::applicationDirPath() + "/lifelens", arguments, conditions);
}

QString sourcePath(const QString& relativePath)
{
    // From build/<preset>/bin.
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../../../" + relativePath);
}

QString sharedData(const QString& name)
{
    const QString folder = sourcePath("../shared/data/" + name);
    return QFileInfo::exists(folder) ? folder : QString();
}

QString Scratch::write(const QString& name, const QByteArray& bytes) const
{
    QDir().mkpath(QFileInfo(path(name)).path());
    writeFile(path(name), bytesOf(bytes));
    return path(name);
}

workspace::ImportRequest Scratch::request(const std::string& kind, const QStringList& paths,
                                          const tables::ImportOptions& options) const
{
    return {workspace(), "d", kind, paths, options};
}

workspace::ImportReport Scratch::importCsv(const std::string& kind, const QByteArray& csv,
                                           const tables::ImportOptions& options) const
{
    return importFiles(request(kind, {write(QString::fromStdString(kind) + ".csv", csv)}, options));
}

QString Scratch::describeImport(const std::string& kind, const QStringList& paths,
                                const tables::ImportOptions& options) const
{
    try {
        const QStringList notes = importFiles(request(kind, paths, options)).notes;
        return csvOf(kind) + notes.join(u'\n');
    } catch (const Error& error) {
        return formatWithOptions(error);
    }
}

workspace::Dataset Scratch::dataset(const QString& name) const
{
    return loadDataset(workspace::Workspace(workspace()), name);
}

QString Scratch::csvOf(const std::string& kind, const QString& datasetName) const
{
    exportTable(dataset(datasetName).requireTable(kind), path("exported.csv"));
    return QString::fromUtf8(readFile(path("exported.csv")));
}

QStringList Scratch::fingerprint() const
{
    QStringList entries;
    for (QDirIterator entry(workspace(), QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot,
                            QDirIterator::Subdirectories);
         entry.hasNext();) {
        const QFileInfo file = entry.nextFileInfo();
        entries += file.filePath() +
                   (file.isFile() ? u' ' + QString::number(stableHash(bytesOf(readFile(file.filePath())))) : QString());
    }
    entries.sort();
    return entries;
}

} // namespace lifelens::tests
