#pragma once

#include <QFile>

#include <memory>
#include <span>
#include <vector>

namespace lifelens::runs {

/// Bytes sorted into buckets, each of which is later read whole. What outgrows the budget waits in a scratch file.
class Buckets {
public:
    static constexpr std::size_t usualBudget = 512U << 20U;

    Buckets(std::size_t count, QString scratchFolder, std::size_t memoryBudget = usualBudget);

    std::size_t count() const { return m_buckets.size(); }
    /// For one thread at a time.
    void add(std::size_t bucket, std::span<const std::byte> bytes);

    /// In the order in which they were added. Safe from any thread once the adding is over.
    template <typename Value>
    std::vector<Value> read(std::size_t bucket) const
    {
        static_assert(std::is_trivially_copyable_v<Value>);
        std::vector<Value> values(m_buckets[bucket].size / sizeof(Value));
        copy(m_buckets[bucket], std::as_writable_bytes(std::span(values)));
        return values;
    }

private:
    struct Extent {
        std::int64_t offset = 0;
        std::size_t size = 0;
    };
    struct Bucket {
        std::vector<Extent> spilled;
        std::vector<std::byte> held;
        std::size_t size = 0;
    };

    void spill();
    void copy(const Bucket& bucket, std::span<std::byte> out) const;

    std::vector<Bucket> m_buckets;
    QString m_scratchFolder;
    std::size_t m_memoryBudget;
    std::size_t m_heldBytes = 0;
    std::unique_ptr<QFile> m_file;
};

/// Lowers the budget of all the buckets made from now on, for a process that shares its machine with many like it.
void limitHeldBytes(std::size_t bytes);

} // namespace lifelens::runs
