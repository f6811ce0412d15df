#include "widgets/shell/background.h"

#include <sys/resource.h>
#include <unistd.h>

namespace lifelens::shell {

Background::Background(OnError onError, Older older) : m_onError(std::move(onError)), m_older(older)
{
    m_thread.setMaxThreadCount(1);
}

Background::~Background()
{
    if (m_older != Older::IsFinished)
        cancel();
    while (!m_waiting.empty())
        startNext();
    m_thread.waitForDone();
}

void Background::cancel()
{
    m_waiting.clear();
    m_isCancelled = m_isRunning;
}

void Background::enqueue(Task task)
{
    if (m_older == Older::IsDropped)
        cancel();
    else if (m_older == Older::IsShown)
        m_waiting.clear();
    m_waiting.push_back(std::move(task));
    if (!m_isRunning)
        startNext();
}

void Background::startNext()
{
    m_isRunning = !m_waiting.empty();
    m_isCancelled = false;
    if (!m_isRunning)
        return;
    m_thread.start([this, task = std::move(m_waiting.front())] {
        // On Linux this is for one thread and those that it starts, so the window's own keeps a core when all are busy.
        constexpr int politeness = 5;
        setpriority(PRIO_PROCESS, 0, std::max(getpriority(PRIO_PROCESS, getpid()), politeness));
        Reply reply;
        try {
            reply = task(Progress([this](const QString&, double) { return !m_isCancelled; }));
        } catch (...) {
            reply = [this, error = currentError()] { m_onError(error); };
        }
        QMetaObject::invokeMethod(this, [this, reply] {
            const bool isWanted = !m_isCancelled;
            startNext();
            if (isWanted)
                reply();
        });
    });
    m_waiting.pop_front();
}

} // namespace lifelens::shell
