#pragma once

#include "core/error.h"

#include <QElapsedTimer>
#include <QJsonObject>
#include <QProcess>
#include <QTimer>

#include <deque>

namespace lifelens::shell {

enum class Program : std::uint8_t {
    Worker, ///< lifelens-cli.
    Window, ///< lifelens, for what must be painted. The job's arguments must ask it for JSON lines.
};

/// One call of a program.
struct Job {
    /// Such as "Training neon".
    QString title;
    /// Give users' text as --option=value, or after "--", so that it is never taken for an option.
    QStringList arguments;
    std::function<void(const QJsonObject& result)> onDone;
    /// Takes the place of the usual message.
    std::function<void(const Error&)> onError;
    Program program = Program::Worker;
};

/// Starts the lifelens-cli beside this program, speaking JSON lines.
void startWorker(QProcess& process, const QStringList& arguments, Program program = Program::Worker);
/// The error in one of its lines.
Error errorOf(const QJsonObject& line);

/// Runs jobs in the worker, one after another.
class Jobs : public QObject {
    Q_OBJECT

public:
    Jobs();
    ~Jobs() override;
    Q_DISABLE_COPY_MOVE(Jobs)

    void start(Job job);
    /// Asks the running job to stop, kills it if it does not, and forgets those that wait.
    void cancel();
    bool isBusy() const { return !m_queue.empty(); }
    /// The titles of those behind the running one.
    QStringList waiting() const;
    qint64 workerId() const { return m_process.processId(); }

signals:
    /// `secondsLeft` is negative until it can be told.
    void progressed(const QString& text, double fraction, double secondsLeft);
    /// The curves so far of the model in training, by name.
    void curved(const QJsonObject& curves);
    /// With the worker's own words for the result.
    void ended(const QString& message, const QStringList& notes);
    void failed(const QString& message);

private:
    void startFirst();
    void readLines();
    void finish();
    void report(const QString& stage, double fraction);

    /// The first is running.
    std::deque<Job> m_queue;
    QProcess m_process;
    QTimer m_killer;
    QElapsedTimer m_clock;
    QJsonObject m_lastLine;
    QStringList m_notes;
};

} // namespace lifelens::shell
