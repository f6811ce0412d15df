#include "core/tables/cell_index.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace lifelens::tables {

Code& CellIndex::slotOf(const Digest& digest)
{
    for (std::size_t at = digest.first;; ++at) {
        Code& slot = m_slots[at & (m_slots.size() - 1)];
        if (slot == noCode || m_digests[slot] == digest)
            return slot;
    }
}

Code CellIndex::insert(const Digest& digest)
{
    // Kept sparse, since every probe past the first is a branch that the processor cannot foresee.
    constexpr std::size_t slotsPerCell = 4;
    if (m_digests.size() * slotsPerCell == m_slots.size()) {
        m_slots.assign(m_slots.size() * 4, noCode);
        for (Code code = 0; code < std::ssize(m_digests); ++code)
            slotOf(m_digests[code]) = code;
    }
    m_digests.push_back(digest);
    return slotOf(digest) = static_cast<Code>(m_digests.size()) - 1;
}

[[gnu::flatten]] std::vector<Code> CellIndex::add(const TextCells& cells)
{
    // In two loops, so that the look-ups do not wait for the hashes.
    std::vector<Digest> digests(cells.size());
    std::ranges::transform(cells, digests.begin(), [](std::string_view cell) {
        const XXH128_hash_t hash = XXH3_128bits(cell.data(), cell.size());
        return Digest(hash.low64, hash.high64);
    });
    std::vector<Code> codes(cells.size());
    std::ranges::transform(digests, codes.begin(), [&](const Digest& digest) {
        const Code code = slotOf(digest);
        return code == noCode ? insert(digest) : code;
    });
    return codes;
}

} // namespace lifelens::tables
