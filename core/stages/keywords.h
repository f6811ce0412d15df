#pragma once

#include "core/stages/stage_list.h"

#include <optional>

namespace lifelens::stages {

struct Keyword {
    /// One phrase, or several joined by `&` that a text must all have.
    std::string text;
    /// With none, it shows a child but no age.
    std::optional<AgeRange> ages;
    /// A text that has it matches no keyword, as "dog" says of diapers.
    bool excludes = false;
};

/// Finds age keywords in titles and searches, as whole words, whatever their case, width, punctuation or plural s.
class Keywords {
public:
    /// From the rows of a `keywords` table. Refuses a range that makes no sense.
    explicit Keywords(const tables::Frame& rows);

    const Keyword& operator[](Code keyword) const { return m_keywords[keyword]; }

    /// In the list's order. Of two phrases that overlap, only the longer counts: "6-12 months" is not "12 months".
    std::vector<Code> match(std::string_view text) const;
    /// The ages that all of them allow or, if they disagree, that any does.
    std::optional<AgeRange> agesOf(std::span<const Code> keywords) const;

private:
    struct Phrase {
        std::vector<Code> words;
        std::vector<Code> keywords;
    };

    Code addPhrase(std::string_view text);

    std::vector<Keyword> m_keywords;
    std::vector<std::vector<Code>> m_phrasesOfKeyword;
    std::vector<Phrase> m_phrases;
    Dictionary m_words;
    std::vector<std::vector<Code>> m_phrasesByFirstWord;
};

} // namespace lifelens::stages
