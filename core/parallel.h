#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <type_traits>

namespace lifelens {

/// All the cores that this process may use, unless limited; one for work that parallelFor() has spread already.
int threadCount();
void limitThreads(int count);

/// Calls `work` once for each index below `count`, on up to `threads` threads, and rethrows the first failure.
void parallelFor(std::size_t count, const std::function<void(std::size_t)>& work, int threads = threadCount());

/// One item's way through pipeline().
struct PipelineItem {
    /// Runs beside other items.
    std::function<void()> prepare;
    /// Runs alone, after the item before it.
    std::function<void()> inOrder;
    /// Runs beside other items again. May be empty.
    std::function<void()> finish;
};

/// Takes items from `next`, which is called by one thread at a time, until it gives none. Each thread holds one item,
/// which bounds memory. Of several failures, the earliest item's is rethrown, so that errors repeat too.
void pipeline(const std::function<std::optional<PipelineItem>()>& next);

/// Computes `make(index)` in parallel and hands the results to `use` in the order of their indexes.
template <typename Make, typename Use>
void mapInOrder(std::size_t count, const Make& make, const Use& use)
{
    std::size_t next = 0;
    pipeline([&]() -> std::optional<PipelineItem> {
        if (next == count)
            return std::nullopt;
        auto result = std::make_shared<std::optional<std::invoke_result_t<Make, std::size_t>>>();
        const std::size_t index = next++;
        return PipelineItem{[&make, result, index] { result->emplace(make(index)); },
                            [&use, result, index] { use(index, std::move(result->value())); }};
    });
}

} // namespace lifelens
