#pragma once

#include "core/progress.h"

#include <QElapsedTimer>
#include <QJsonObject>

#include <mutex>

namespace lifelens::app {

/// Where a command speaks: to a person, or in JSON lines to a script or the window.
class Console {
public:
    /// From here, Ctrl+C and SIGTERM cancel the job at its next report.
    Console();

    void useJson() { m_isJson = true; }
    bool isJson() const { return m_isJson; }
    /// Refuses to mix CSV with JSON lines.
    void writesTo(const QString& out);
    /// The same for Arrow on standard output.
    void writesArrow();

    Progress progress();
    void showNote(const QString& text);
    /// Only a program that reads JSON lines has a use for them.
    void showCurves(const std::map<QString, std::vector<double>>& curves);
    /// `text` is for a person, and goes to standard output unless a table does.
    void showResult(const QString& text, QJsonObject json);
    void showError(const Error& error);

private:
    bool report(const QString& stage, double fraction);
    void eraseBar();

    std::mutex m_mutex;
    QElapsedTimer m_sinceReport;
    QString m_stage;
    bool m_isJson = false;
    bool m_isOutputTaken = false;
    bool m_hasBar = false;
};

/// Flushes standard output. If any write to it failed, a successful `exitCode` becomes 1 and the cause is reported.
int finishStandardOutput(int exitCode);

/// Rows of cells as aligned columns.
QString textTable(const std::vector<QStringList>& rows);

} // namespace lifelens::app
