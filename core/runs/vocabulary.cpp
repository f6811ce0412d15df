#include "core/runs/vocabulary.h"

#include <algorithm>
#include <ranges>

namespace lifelens::runs {

Vocabulary Vocabulary::fit(const Dictionary& words, std::span<const std::int64_t> counts, std::int64_t leastCount,
                           std::size_t mostWords)
{
    std::vector<Code> common;
    for (Code code = 0; code < words.size(); ++code) {
        if (counts[code] >= leastCount)
            common.push_back(code);
    }
    // Ties go by the word, since its code depends on rows that are not training rows.
    std::ranges::sort(common, {}, [&](Code code) { return std::pair(-counts[code], std::string_view(words[code])); });
    Vocabulary vocabulary;
    for (const Code code : common | std::views::take(mostWords))
        vocabulary.m_words.add(words[code]);
    return vocabulary;
}

std::int32_t Vocabulary::idOf(std::string_view word) const
{
    const Code known = m_words.find(word);
    return known == noCode ? unknownId : firstKnownId + known;
}

std::vector<std::int32_t> Vocabulary::idsOf(const Dictionary& words) const
{
    std::vector<std::int32_t> ids(words.size());
    for (Code code = 0; code < words.size(); ++code)
        ids[code] = idOf(words[code]);
    return ids;
}

} // namespace lifelens::runs
