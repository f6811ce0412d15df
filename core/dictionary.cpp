#include "core/dictionary.h"

#include "core/text.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace lifelens {

std::uint64_t stableHash(std::string_view bytes, std::uint64_t seed)
{
    return XXH3_64bits_withSeed(bytes.data(), bytes.size(), seed);
}

Code Labels::add(std::string_view label)
{
    const Code code = m_keys.add(labelKey(label));
    if (code == std::ssize(m_spellings))
        m_spellings.emplace_back(label);
    return code;
}

Code Labels::find(std::string_view label) const
{
    return m_keys.find(labelKey(label));
}

} // namespace lifelens
