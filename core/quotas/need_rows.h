#pragma once

#include "core/needs/taxonomy.h"

namespace lifelens::quotas {

/// A table whose rows each name a need, or a category that meets one.
struct NeedRows {
    /// With a column for every role of its kind.
    tables::Frame frame;
    /// noNeed where the taxonomy does not know the row's.
    std::vector<needs::Need> needs;

    const tables::Texts& texts(std::string_view role) const { return *frame.values<tables::Texts>(role); }
    const tables::Numbers& numbers(std::string_view role) const { return *frame.values<tables::Numbers>(role); }
    const tables::Times& times(std::string_view role) const { return *frame.values<tables::Times>(role); }
};

/// With a column for every role of its kind, whether or not it was imported.
tables::Frame readRoles(const tables::Table& table, const std::string& kind);

/// Refuses a table in which no row has a known need, and adds a note if only some have none.
NeedRows readNeedRows(const tables::Table& table, const std::string& kind, const needs::Taxonomy& taxonomy,
                      QStringList& notes);

/// For each row, what `codeOf` makes of its word; noCode where it has none.
template <typename CodeOf>
std::vector<Code> recoded(const tables::Texts& texts, const CodeOf& codeOf)
{
    std::vector<Code> byWord(texts.words.size());
    std::ranges::transform(texts.words, byWord.begin(), codeOf);
    std::vector<Code> codes(texts.size());
    std::ranges::transform(texts.codes, codes.begin(), [&](Code code) { return code == noCode ? code : byWord[code]; });
    return codes;
}

/// By row of stored scenes, the number of its Way; noCode, like Way::Unknown, where it has none.
std::vector<Code> waysOf(const tables::Frame& scenes);

/// The rows' words as codes of a dictionary, which gains those that it lacks.
template <typename Words>
std::vector<Code> codesIn(Words& words, const tables::Texts& texts)
{
    return recoded(texts, [&](const std::string& word) { return words.add(word); });
}

} // namespace lifelens::quotas
