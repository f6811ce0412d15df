#include "core/stages/deeds.h"

#include "core/needs/event_table.h"
#include "core/random.h"
#include "core/terms.h"
#include "core/text.h"

namespace lifelens::stages {
namespace {

constexpr std::string_view featureJoint = " · ";
constexpr std::string_view yearOldSource = "purchase a year before";

/// What each distinct word of a column comes to, worked out once.
template <typename Meaning>
class Meanings {
public:
    template <typename MeaningOf, typename HashOf>
    Meanings(const tables::Texts& texts, const MeaningOf& meaningOf, const HashOf& hashOf) : m_codes(texts.codes)
    {
        m_meanings.push_back(meaningOf(std::string_view()));
        for (const std::string& word : texts.words)
            m_meanings.push_back(meaningOf(word));
        std::ranges::transform(m_meanings, std::back_inserter(m_hashes), hashOf);
    }

    const Meaning& operator[](std::size_t row) const { return m_meanings[m_codes[row] + 1]; }
    std::uint64_t hash(std::size_t row) const { return m_hashes[m_codes[row] + 1]; }

private:
    const std::vector<Code>& m_codes;
    std::vector<Meaning> m_meanings;
    std::vector<std::uint64_t> m_hashes;
};

std::vector<std::string_view> attributesIn(std::string_view text)
{
    std::vector<std::string_view> attributes;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of(";,|"), text.size());
        if (const std::string_view attribute = trimmed(text.substr(0, end)); !attribute.empty())
            attributes.push_back(attribute);
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return attributes;
}

} // namespace

std::vector<Code> Deed::keywords() const
{
    std::vector<Code> all;
    std::ranges::set_union(titleKeywords, searchKeywords, std::back_inserter(all));
    return all;
}

const std::vector<std::string>& eventRoles()
{
    static const std::vector<std::string> roles{"user_id",       "time",       "behaviour", "category",
                                                "leaf_category", "attributes", "title",     "query"};
    return roles;
}

Deeds deedsOf(const tables::Frame& events, const Keywords& keywords)
{
    const auto labels = [&](const char* role, bool isBehaviour = false) {
        return Meanings<std::string>(
            *events.values<tables::Texts>(role),
            [&](std::string_view word) { return labelKey(isBehaviour && needs::isPurchase(word) ? "purchase" : word); },
            [](const std::string& key) { return stableHash(key); });
    };
    const auto matches = [&](const char* role) {
        return Meanings<std::vector<Code>>(
            *events.values<tables::Texts>(role), [&](std::string_view text) { return keywords.match(text); },
            [](const std::vector<Code>& found) { return std::accumulate(found.begin(), found.end(), 0UL, mix); });
    };
    const auto behaviours = labels("behaviour", true);
    const auto categories = labels("category");
    const auto leaves = labels("leaf_category");
    const auto attributes = labels("attributes");
    const auto titles = matches("title");
    const auto searches = matches("query");

    Deeds deeds{{}, std::vector<Code>(events.rows())};
    tsl::robin_map<std::uint64_t, Code> codes;
    for (std::size_t row = 0; row < deeds.ofRow.size(); ++row) {
        const std::uint64_t hash =
            mix(mix(mix(behaviours.hash(row), categories.hash(row)), mix(leaves.hash(row), attributes.hash(row))),
                mix(titles.hash(row), searches.hash(row)));
        const auto [entry, isNew] = codes.try_emplace(hash, static_cast<Code>(deeds.distinct.size()));
        if (isNew)
            deeds.distinct.push_back(
                {behaviours[row], categories[row], leaves[row], attributes[row], titles[row], searches[row], hash});
        deeds.ofRow[row] = entry->second;
    }
    return deeds;
}

std::vector<std::string_view> listValues(const Deed& deed)
{
    std::vector<std::string_view> values = attributesIn(deed.attributes);
    values.insert(values.end(), {deed.category, deed.leaf});
    std::erase(values, std::string_view());
    return values;
}

std::vector<std::string> featuresOf(const Deed& deed, When when, const Keywords& keywords,
                                    const Dictionary* allowedValues)
{
    if (when == When::YearBefore && !deed.isPurchase())
        return {};
    std::vector<std::string> features;
    const std::string_view source = when == When::YearBefore ? yearOldSource : deed.behaviour;
    const auto add = [&](std::string_view family, std::string_view value) {
        if (!value.empty())
            features.push_back(
                std::string(source).append(featureJoint).append(family).append(featureJoint).append(value));
    };
    const auto isAllowed = [&](std::string_view value) {
        return !allowedValues || allowedValues->find(value) != noCode;
    };
    if (isAllowed(deed.category))
        add("category", deed.category);
    if (isAllowed(deed.leaf))
        add("leaf category", deed.leaf);
    const std::string& finest = deed.leaf.empty() ? deed.category : deed.leaf;
    for (const std::string_view attribute : attributesIn(deed.attributes)) {
        if (!isAllowed(attribute))
            continue;
        add("attribute", attribute);
        if (!finest.empty() && isAllowed(finest))
            add("category × attribute", (finest + " × ").append(attribute));
    }
    for (const Code keyword : deed.searchKeywords)
        add("search word", keywords[keyword].text);
    for (const Code keyword : deed.titleKeywords)
        add("title word", keywords[keyword].text);
    return features;
}

std::string_view familyOf(std::string_view feature)
{
    if (feature.starts_with(yearOldSource))
        return yearOldSource;
    feature.remove_prefix(feature.find(featureJoint) + featureJoint.size());
    return feature.substr(0, feature.find(featureJoint));
}

QString featureText(std::string_view feature)
{
    // The rest is the user's own text.
    const QStringList parts = toQString(feature).split(toQString(featureJoint));
    return (termTexts(parts.mid(0, 2)) + parts.mid(2)).join(toQString(featureJoint));
}

} // namespace lifelens::stages
