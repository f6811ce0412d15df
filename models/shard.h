#pragma once

#include "core/random.h"

#include <QtGlobal>

#include <cstdint>
#include <functional>

namespace lifelens::models {

/// The part of a training batch that this thread works on, for as long as this object lives. Threads share one network,
/// so whatever a layer draws at random or keeps from a batch goes by this.
class Shard {
public:
    Shard(std::uint64_t seed, bool isFirst);
    ~Shard();
    Q_DISABLE_COPY_MOVE(Shard)

    static Shard& current();

    Random random;
    /// Only the first updates running statistics.
    bool isFirst;
};

/// How many threads LibTorch uses for what this thread asks of it.
void useThreads(std::int64_t count);

/// Calls `work` for each index, side by side on LibTorch's threads. Within it, each operation keeps to its own thread:
/// layers this small lose less that way than by splitting every operation.
void sideBySide(std::int64_t count, const std::function<void(std::int64_t)>& work);

} // namespace lifelens::models
