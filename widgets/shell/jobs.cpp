#include "widgets/shell/jobs.h"

#include <QJsonDocument>

#include <sys/prctl.h>

#include <csignal>
#include <ranges>

namespace lifelens::shell {
namespace {

constexpr std::chrono::milliseconds patience(3000);

} // namespace

void startWorker(QProcess& process, const QStringList& arguments, Program program)
{
    // A window that dies takes its workers with it.
    process.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGTERM); });
    if (program == Program::Window)
        process.start(QCoreApplication::applicationDirPath() + "/lifelens", arguments);
    else
        process.start(QCoreApplication::applicationDirPath() + "/lifelens-cli", QStringList("--json") + arguments);
}

Error errorOf(const QJsonObject& line)
{
    if (line["type"] != "error")
        return {Error::Cause::System,
                Tr::tr("The worker stopped unexpectedly, perhaps for lack of memory. Nothing saved was lost.")};
    const auto* const remedy = std::ranges::find(remedyNames, line["remedy"].toString());
    return {Error::Cause::Input, line["message"].toString(),
            remedy == remedyNames.end() ? Remedy::None : static_cast<Remedy>(remedy - remedyNames.begin()),
            line["remedy_choices"].toVariant().toStringList()};
}

Jobs::Jobs()
{
    m_killer.setSingleShot(true);
    connect(&m_killer, &QTimer::timeout, &m_process, &QProcess::kill);
    connect(&m_process, &QProcess::readyReadStandardOutput, this, &Jobs::readLines);
    connect(&m_process, &QProcess::finished, this, &Jobs::finish);
    connect(&m_process, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error != QProcess::FailedToStart)
            return;
        m_lastLine = {{"type", "error"},
                      {"message", Tr::tr("Cannot start the worker: %1").arg(m_process.errorString())}};
        QTimer::singleShot(0, this, &Jobs::finish);
    });
}

Jobs::~Jobs()
{
    m_process.disconnect(this);
    m_process.terminate();
    m_process.waitForFinished(patience.count());
}

void Jobs::start(Job job)
{
    m_queue.push_back(std::move(job));
    if (m_queue.size() == 1)
        startFirst();
}

void Jobs::cancel()
{
    if (m_queue.empty() || m_killer.isActive())
        return;
    m_queue.resize(1);
    m_process.terminate();
    m_killer.start(patience);
    report(Tr::tr("Cancelling"), 0);
}

QStringList Jobs::waiting() const
{
    QStringList titles;
    std::ranges::transform(m_queue | std::views::drop(1), std::back_inserter(titles), &Job::title);
    return titles;
}

void Jobs::startFirst()
{
    m_lastLine = {};
    m_notes.clear();
    m_clock.start();
    report({}, 0);
    startWorker(m_process, m_queue.front().arguments, m_queue.front().program);
}

void Jobs::report(const QString& stage, double fraction)
{
    QString text = stage.isEmpty() ? m_queue.front().title : Tr::tr("%1: %2").arg(m_queue.front().title, stage);
    if (m_queue.size() > 1)
        text = Tr::tr("%1 (%2 more waiting)").arg(text, QString::number(m_queue.size() - 1));
    const double seconds = static_cast<double>(m_clock.elapsed()) / 1000;
    emit progressed(text, fraction, seconds < 1 || fraction < 0.03 ? -1 : seconds * (1 - fraction) / fraction);
}

void Jobs::readLines()
{
    while (m_process.canReadLine()) {
        const QJsonObject line = QJsonDocument::fromJson(m_process.readLine()).object();
        if (line["type"] == "note")
            m_notes += line["message"].toString();
        else if (line["type"] == "curves")
            emit curved(line["curves"].toObject());
        else if (line["type"] != "progress")
            m_lastLine = line;
        else if (!m_killer.isActive())
            report(line["stage"].toString(), line["fraction"].toDouble());
    }
}

void Jobs::finish()
{
    readLines();
    // A timer that has fired has no interval left to show for it, but it keeps the one that it was started with.
    const bool wasCancelled = m_killer.interval() > 0;
    m_killer.stop();
    m_killer.setInterval(0);
    const Job job = std::move(m_queue.front());
    const QJsonObject line = m_lastLine;
    const bool isDone = line["type"] == "result";
    m_queue.pop_front();
    emit ended(isDone         ? line["message"].toString().contains(u'\n') ? Tr::tr("%1 has finished.").arg(job.title)
                                                                           : line["message"].toString()
                       : wasCancelled ? Tr::tr("%1 was cancelled.").arg(job.title)
                              : Tr::tr("%1 did not finish.").arg(job.title),
               m_notes);
    if (!m_queue.empty())
        startFirst();

    if (isDone && job.onDone)
        job.onDone(line);
    else if (!isDone && !wasCancelled && job.onError)
        job.onError(errorOf(line));
    else if (!isDone && !wasCancelled)
        emit failed(errorOf(line).message());
}

} // namespace lifelens::shell
