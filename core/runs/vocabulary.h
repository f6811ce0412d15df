#pragma once

#include "core/dictionary.h"
#include "core/runs/samples.h"

namespace lifelens::runs {

/// The words that have an embedding of their own. All others share the unknown one, which the rare words train.
class Vocabulary {
public:
    Vocabulary() = default;
    explicit Vocabulary(const std::vector<std::string>& words) : m_words(words) {}

    /// The commonest of the words that were counted often enough to learn anything of.
    static Vocabulary fit(const Dictionary& words, std::span<const std::int64_t> counts, std::int64_t leastCount = 5,
                          std::size_t mostWords = 20'000);

    int size() const { return firstKnownId + m_words.size(); }
    std::vector<std::string> words() const { return m_words.words(); }

    std::int32_t idOf(std::string_view word) const;
    /// The id of each of a dataset's words.
    std::vector<std::int32_t> idsOf(const Dictionary& words) const;

private:
    Dictionary m_words;
};

} // namespace lifelens::runs
