#pragma once

#include <tsl/robin_map.h>

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

namespace lifelens {

/// The number that stands for a word of a dictionary.
using Code = std::int32_t;
inline constexpr Code noCode = -1;

/// The same on every machine and in every release, so it may decide buckets and splits.
std::uint64_t stableHash(std::string_view bytes, std::uint64_t seed = 0);

/// Numbers words in the order of their first appearance.
class Dictionary {
public:
    Dictionary() = default;
    explicit Dictionary(const std::vector<std::string>& words)
    {
        for (const std::string& word : words)
            add(word);
    }
    // The map points into the words, so a copy would point into the original.
    Dictionary(const Dictionary&) = delete;
    Dictionary& operator=(const Dictionary&) = delete;
    Dictionary(Dictionary&&) noexcept = default;
    Dictionary& operator=(Dictionary&&) = default;
    ~Dictionary() = default;

    Code add(std::string_view word)
    {
        const std::size_t hash = Hash()(word);
        if (const auto found = m_codes.find(word, hash); found != m_codes.end())
            return found->second;
        const Code code = size();
        m_codes.emplace(m_words.emplace_back(word), code);
        return code;
    }

    Code find(std::string_view word) const
    {
        const auto found = m_codes.find(word);
        return found == m_codes.end() ? noCode : found->second;
    }

    const std::string& operator[](Code code) const { return m_words[code]; }
    Code size() const { return static_cast<Code>(m_words.size()); }
    std::vector<std::string> words() const { return {m_words.begin(), m_words.end()}; }

private:
    struct Hash {
        std::size_t operator()(std::string_view word) const { return stableHash(word); }
    };

    std::deque<std::string> m_words;
    tsl::robin_map<std::string_view, Code, Hash, std::equal_to<>, std::allocator<std::pair<std::string_view, Code>>,
                   true>
        m_codes;
};

/// A dictionary in which spellings of one label are one word. It shows the first that it met.
class Labels {
public:
    Code add(std::string_view label);
    Code find(std::string_view label) const;

    const std::string& operator[](Code code) const { return m_spellings[code]; }
    Code size() const { return m_keys.size(); }
    const std::vector<std::string>& words() const { return m_spellings; }
    /// The same words in the form that does not depend on their spelling.
    const Dictionary& keys() const { return m_keys; }

private:
    Dictionary m_keys;
    std::vector<std::string> m_spellings;
};

} // namespace lifelens
