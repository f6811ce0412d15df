#include "core/parallel.h"

#include <QScopedValueRollback>
#include <QThread>

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <vector>

namespace lifelens {
namespace {

// Each thread of a pipeline holds about 100 MiB, and the disk is the limit before this many are busy.
constexpr int maxPipelineThreads = 8;

std::atomic<int>& threadLimit()
{
    static std::atomic<int> limit = QThread::idealThreadCount();
    return limit;
}

/// Whether this thread is one of several in parallelFor().
thread_local bool isOneOfSeveral = false;

void onThreads(int count, const std::function<void()>& work)
{
    std::vector<std::jthread> others;
    for (int thread = 1; thread < count; ++thread)
        others.emplace_back(work);
    work();
}

/// Keeps the failure of the lowest index.
class FirstFailure {
public:
    void record(std::size_t index)
    {
        const std::scoped_lock lock(m_mutex);
        if (index < m_index) {
            m_index = index;
            m_failure = std::current_exception();
        }
    }
    bool isBefore(std::size_t index) const { return m_index < index; }
    void rethrow() const
    {
        if (m_failure)
            std::rethrow_exception(m_failure);
    }

private:
    std::mutex m_mutex;
    std::atomic<std::size_t> m_index = SIZE_MAX;
    std::exception_ptr m_failure;
};

} // namespace

int threadCount()
{
    return isOneOfSeveral ? 1 : threadLimit().load();
}

void limitThreads(int count)
{
    threadLimit() = std::max(count, 1);
}

void parallelFor(std::size_t count, const std::function<void(std::size_t)>& work, int threads)
{
    std::atomic<std::size_t> next = 0;
    FirstFailure failure;
    const int workers = static_cast<int>(std::clamp<std::size_t>(count, 1, threads));
    onThreads(workers, [&] {
        const QScopedValueRollback within(isOneOfSeveral, isOneOfSeveral || workers > 1);
        for (std::size_t index = next++; index < count && !failure.isBefore(index); index = next++) {
            try {
                work(index);
            } catch (...) {
                failure.record(index);
            }
        }
    });
    failure.rethrow();
}

void pipeline(const std::function<std::optional<PipelineItem>()>& next)
{
    std::mutex sourceMutex;
    std::mutex turnMutex;
    std::condition_variable turnChanged;
    std::size_t taken = 0;
    std::size_t turn = 0;
    FirstFailure failure;

    onThreads(std::min(threadCount(), maxPipelineThreads), [&] {
        std::size_t index = 0;
        try {
            while (true) {
                std::unique_lock source(sourceMutex);
                index = taken++;
                const std::optional<PipelineItem> item = failure.isBefore(index) ? std::nullopt : next();
                source.unlock();
                if (!item)
                    return;
                item->prepare();

                std::unique_lock waiting(turnMutex);
                turnChanged.wait(waiting, [&] { return turn == index || failure.isBefore(index); });
                if (failure.isBefore(index))
                    return;
                item->inOrder();
                ++turn;
                waiting.unlock();
                turnChanged.notify_all();

                if (item->finish)
                    item->finish();
            }
        } catch (...) {
            const std::scoped_lock waiting(turnMutex);
            failure.record(index);
            turnChanged.notify_all();
        }
    });
    failure.rethrow();
}

} // namespace lifelens
