#pragma once

#include "core/tables/readers/reader.h"

namespace lifelens::tables {

/// Numbers the distinct cells of a column in the order of their first appearance. A Dictionary would spend most of its
/// time copying and comparing text; this keeps 128 bits of each cell's hash instead.
class CellIndex {
public:
    std::vector<Code> add(const TextCells& cells);

private:
    using Digest = std::pair<std::uint64_t, std::uint64_t>;

    /// The slot that holds the digest's code, or the free one where it belongs.
    Code& slotOf(const Digest& digest);
    Code insert(const Digest& digest);

    // Apart from each other, both stay in the processor's cache, which the buckets of a general map do not.
    std::vector<Code> m_slots = std::vector<Code>(64, noCode);
    std::vector<Digest> m_digests;
};

} // namespace lifelens::tables
