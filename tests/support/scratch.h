#pragma once

#include "core/workspace/import.h"

#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace lifelens::tests {

struct CliResult {
    int exitCode = -1;
    QString out;
    QString err;

    /// The last line of standard output.
    QJsonObject json() const;
};

/// What a program has to put up with.
struct Conditions {
    /// Runs in the new process before the program does.
    std::function<void()> inChild;
    std::optional<std::chrono::microseconds> killAfter;
};

/// The exit code is -1 if a signal ended it.
CliResult runProgram(const QString& program, const QStringList& arguments, const Conditions& conditions = {});
/// The real lifelens-cli, and the real lifelens.
CliResult runCli(const QStringList& arguments, const Conditions& conditions = {});
CliResult runWindow(const QStringList& arguments, const Conditions& conditions = {});
QString cliPath();

#ifdef LIFELENS_SANITIZED
inline constexpr bool isSanitized = true;
#else
inline constexpr bool isSanitized = false;
#endif

/// Of a file of the checkout.
QString sourcePath(const QString& relativePath);
/// The folder of a real dataset beside the checkout; empty if it is not there.
QString sharedData(const QString& name);

/// A temporary folder, with room for a workspace that holds the dataset "d".
class Scratch {
public:
    QString path(const QString& name) const { return m_folder.filePath(name); }
    QString workspace() const { return path("ws"); }

    /// Returns the file's path.
    QString write(const QString& name, const QByteArray& bytes) const;

    workspace::ImportRequest request(const std::string& kind, const QStringList& paths,
                                     const tables::ImportOptions& options = {}) const;
    workspace::ImportReport importCsv(const std::string& kind, const QByteArray& csv,
                                      const tables::ImportOptions& options = {}) const;
    /// The table that the files import as, or the refusal with its options; and then each note on a line of its own.
    QString describeImport(const std::string& kind, const QStringList& paths,
                           const tables::ImportOptions& options = {}) const;
    workspace::Dataset dataset(const QString& name = "d") const;
    /// The table as `lifelens-cli table` writes it.
    QString csvOf(const std::string& kind, const QString& datasetName = "d") const;

    /// Every file and folder of the workspace, with a hash of its bytes.
    QStringList fingerprint() const;

private:
    QTemporaryDir m_folder;
};

} // namespace lifelens::tests
