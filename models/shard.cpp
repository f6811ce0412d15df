#include "models/shard.h"

#include <ATen/Parallel.h>
#include <omp.h>

namespace lifelens::models {
namespace {

thread_local Shard* shardOfThread = nullptr;

} // namespace

Shard::Shard(std::uint64_t seed, bool isFirst) : random(seed), isFirst(isFirst)
{
    shardOfThread = this;
}

Shard::~Shard()
{
    shardOfThread = nullptr;
}

Shard& Shard::current()
{
    TORCH_CHECK(shardOfThread, "A network is being trained outside a shard.");
    return *shardOfThread;
}

void useThreads(std::int64_t count)
{
    // at::set_num_threads() is for the whole process. LibTorch applies that to each thread once, before this.
    at::internal::lazy_init_num_threads();
    omp_set_num_threads(static_cast<int>(count));
}

void sideBySide(std::int64_t count, const std::function<void(std::int64_t)>& work)
{
    at::parallel_for(0, count, 1, [&](std::int64_t index, std::int64_t end) {
        for (; index < end; ++index)
            work(index);
    });
}

} // namespace lifelens::models
