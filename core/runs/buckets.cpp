#include "core/runs/buckets.h"

#include "core/error.h"

#include <QTemporaryFile>

#include <unistd.h>

#include <atomic>

namespace lifelens::runs {
namespace {

std::atomic<std::size_t>& heldBytesLimit()
{
    static std::atomic<std::size_t> limit = SIZE_MAX;
    return limit;
}

} // namespace

void limitHeldBytes(std::size_t bytes)
{
    heldBytesLimit() = bytes;
}

Buckets::Buckets(std::size_t count, QString scratchFolder, std::size_t memoryBudget)
    : m_buckets(count),
      m_scratchFolder(std::move(scratchFolder)),
      m_memoryBudget(std::min(memoryBudget, heldBytesLimit().load()))
{
}

void Buckets::add(std::size_t bucket, std::span<const std::byte> bytes)
{
    Bucket& target = m_buckets[bucket];
    target.held.insert(target.held.end(), bytes.begin(), bytes.end());
    target.size += bytes.size();
    m_heldBytes += bytes.size();
    if (m_heldBytes > m_memoryBudget)
        spill();
}

void Buckets::spill()
{
    if (!m_file) {
        m_file = std::make_unique<QTemporaryFile>(m_scratchFolder + "/scratch");
        m_file->open(QIODevice::ReadWrite | QIODevice::Unbuffered);
    }
    for (Bucket& bucket : m_buckets) {
        const std::vector<std::byte> held = std::exchange(bucket.held, {});
        if (held.empty())
            continue;
        bucket.spilled.push_back({m_file->pos(), held.size()});
        if (m_file->write(reinterpret_cast<const char*>(held.data()), std::ssize(held)) != std::ssize(held))
            fail(Tr::tr("Cannot write in %1: %2.").arg(m_scratchFolder, m_file->errorString()));
    }
    m_heldBytes = 0;
}

void Buckets::copy(const Bucket& bucket, std::span<std::byte> out) const
{
    for (const Extent& extent : bucket.spilled) {
        if (::pread(m_file->handle(), out.data(), extent.size, extent.offset) != static_cast<ssize_t>(extent.size))
            fail(Tr::tr("Cannot read %1: %2.").arg(m_scratchFolder, qt_error_string(errno)));
        out = out.subspan(extent.size);
    }
    std::ranges::copy(bucket.held, out.begin());
}

} // namespace lifelens::runs
