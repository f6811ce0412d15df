#pragma once

#include "core/progress.h"

#include <QObject>
#include <QThreadPool>

#include <atomic>
#include <deque>

namespace lifelens::shell {

/// Runs work off the GUI thread, one piece at a time, and hands each result back on it. The work must own what it
/// uses: capture by value, and open a Workspace of its own.
class Background : public QObject {
public:
    /// What becomes of work that is still undone when more is asked for.
    enum class Older : std::uint8_t {
        IsDropped,  ///< It is cancelled, and its result is never shown.
        IsShown,    ///< The piece that has begun is finished and shown, so that a drag draws as it goes.
        IsFinished, ///< All of it is done, in order, even when the window closes. For writes.
    };
    using OnError = std::function<void(const Error&)>;

    explicit Background(OnError onError, Older older = Older::IsDropped);
    ~Background() override;
    Q_DISABLE_COPY_MOVE(Background)

    /// `work` takes a Progress, whose report() throws once the result is no longer wanted.
    template <typename Work, typename Done>
    void run(Work work, Done done)
    {
        enqueue([work = std::move(work), done = std::move(done)](const Progress& progress) -> Reply {
            auto result = std::make_shared<std::invoke_result_t<Work, const Progress&>>(work(progress));
            return [done, result] { done(std::move(*result)); };
        });
    }

    /// Drops all that is undone.
    void cancel();
    bool isBusy() const { return m_isRunning; }

private:
    using Reply = std::function<void()>;
    using Task = std::function<Reply(const Progress&)>;

    void enqueue(Task task);
    void startNext();

    OnError m_onError;
    Older m_older;
    std::deque<Task> m_waiting;
    bool m_isRunning = false;
    std::atomic<bool> m_isCancelled = false;
    QThreadPool m_thread;
};

} // namespace lifelens::shell
