#include "core/needs/event_table.h"

#include "core/tables/behaviours.h"
#include "core/tables/kinds.h"

#include <algorithm>

namespace lifelens::needs {
namespace {

using tables::Texts;

/// `rowOfKey` gives, for each word of `keys`, its row in `source`, if it has one.
void fillGaps(tables::Column& target, const Texts& keys, const std::vector<std::optional<std::uint32_t>>& rowOfKey,
              const tables::Column& source)
{
    auto* texts = std::get_if<Texts>(&target.values);
    Dictionary words(texts ? texts->words : std::vector<std::string>());
    for (std::size_t row = 0; row < keys.size(); ++row) {
        const auto from = keys.codes[row] == noCode ? std::nullopt : rowOfKey[keys.codes[row]];
        if (!from || !target.isMissing(row) || source.isMissing(*from))
            continue;
        if (texts)
            texts->codes[row] = words.add(std::get<Texts>(source.values)[*from]);
        else
            std::get<tables::Numbers>(target.values)[row] = std::get<tables::Numbers>(source.values)[*from];
    }
    if (texts)
        texts->words = words.words();
}

} // namespace

EventTable::EventTable(const workspace::Dataset& dataset)
    : m_events(dataset.requireTable("events")), m_profile(m_events.profile())
{
    refer("item_id", dataset.table("items"), {"item_id", "category", "leaf_category", "title", "attributes"});
    refer("venue_id", dataset.table("places"), {"place_id", "category", "latitude", "longitude"});
}

void EventTable::refer(const std::string& eventRole, const tables::Table* table,
                       const std::vector<std::string>& idAndRoles)
{
    if (!table || !m_events.has(eventRole))
        return;
    Reference reference{eventRole, {}, {}, table->readAll(table->select(idAndRoles))};
    const auto& ids = std::get<Texts>(reference.values.columns.front().values);
    reference.ids = Dictionary(ids.words);
    reference.rowOfId.resize(ids.words.size());
    for (std::uint32_t row = 0; row < ids.size(); ++row)
        reference.rowOfId[ids.codes[row]] = row;
    reference.values.columns.erase(reference.values.columns.begin());
    m_references.push_back(std::move(reference));
}

bool EventTable::has(const std::string& role) const
{
    const auto filled = m_profile.filled.find(role);
    return (filled != m_profile.filled.end() && filled->second > 0) ||
           std::ranges::any_of(m_references, [&](const Reference& reference) { return reference.values.find(role); });
}

tables::Frame EventTable::read(std::size_t part, const std::vector<std::string>& roles) const
{
    std::vector<tables::Field> fields;
    std::ranges::transform(roles, std::back_inserter(fields),
                           [](const std::string& role) { return tables::kindNamed("events").role(role)->field(); });
    tables::Frame frame = m_events.readPart(part, fields);
    for (const Reference& reference : m_references) {
        const tables::Frame keyed = m_events.readPart(part, m_events.select({reference.eventRole}));
        const auto& keys = std::get<Texts>(keyed.columns.front().values);
        std::vector<std::optional<std::uint32_t>> rowOfKey;
        for (const std::string& key : keys.words) {
            const Code id = reference.ids.find(key);
            rowOfKey.push_back(id == noCode ? std::nullopt : std::optional(reference.rowOfId[id]));
        }
        for (tables::Column& column : frame.columns) {
            if (const tables::Column* source = reference.values.find(column.field.name))
                fillGaps(column, keys, rowOfKey, *source);
        }
    }
    for (tables::Column& column : frame.columns) {
        if (column.field.name == "behaviour")
            markRefunds(part, std::get<Texts>(column.values));
    }
    return frame;
}

void EventTable::markRefunds(std::size_t part, Texts& behaviours) const
{
    if (!m_events.has("status") && !m_events.has("amount"))
        return;
    const tables::Frame frame = m_events.readPart(part, m_events.select({"status", "amount"}));
    const auto* statuses = frame.values<Texts>("status");
    const auto* amounts = frame.values<tables::Numbers>("amount");
    // By code plus one, so that a missing status has an entry.
    std::vector<bool> isReversed(1);
    if (statuses)
        std::ranges::transform(statuses->words, std::back_inserter(isReversed), tables::isReversal);
    const auto refund =
        static_cast<Code>(std::ranges::find(behaviours.words, tables::refundBehaviour) - behaviours.words.begin());
    for (std::size_t row = 0; row < behaviours.size(); ++row) {
        if (((statuses && isReversed[statuses->codes[row] + 1]) || (amounts && (*amounts)[row] < 0)) &&
            isPurchase(behaviours[row])) {
            if (refund == std::ssize(behaviours.words))
                behaviours.words.emplace_back(tables::refundBehaviour);
            behaviours.codes[row] = refund;
        }
    }
}

const std::vector<std::string>& meaningRoles()
{
    static const std::vector<std::string> roles{"category", "leaf_category", "need", "way", "behaviour"};
    return roles;
}

std::vector<Meaning> meaningsOf(const tables::Frame& events, const Taxonomy& taxonomy)
{
    std::vector<Meaning> meanings(events.rows());
    const auto overlay = [&](const char* role, const auto& meaningOfWord, const auto& merge) {
        const Texts& texts = *events.values<Texts>(role);
        std::vector<Meaning> byWord(texts.words.size());
        std::ranges::transform(texts.words, byWord.begin(), meaningOfWord);
        for (std::size_t row = 0; row < meanings.size() && !byWord.empty(); ++row) {
            if (texts.codes[row] != noCode)
                merge(meanings[row], byWord[texts.codes[row]]);
        }
    };
    for (const char* role : {"category", "leaf_category"}) {
        overlay(
            role, [&](const std::string& word) { return taxonomy.ofCategory(word); },
            [](Meaning& meaning, Meaning finer) { meaning = finer.need == noNeed ? meaning : finer; });
    }
    overlay(
        "need", [&](const std::string& word) { return taxonomy.ofNeed(word); },
        [](Meaning& meaning, Meaning own) { meaning = own.need == meaning.need ? meaning : own; });
    overlay(
        "way", [](const std::string& word) { return Meaning{noNeed, wayNamed(word)}; },
        [](Meaning& meaning, Meaning own) { meaning.way = own.way; });
    return meanings;
}

std::optional<Error> findBehaviourQuestion(const tables::Table& events)
{
    const tables::WordCounts counts = countWords(events, "behaviour");
    std::int64_t unknownCount = 0;
    std::int64_t purchaseCount = events.rows();
    for (Code word = 0; word < counts.words.size(); ++word) {
        unknownCount += tables::isKnownBehaviour(counts.words[word]) ? 0 : counts.rows[word];
        purchaseCount -= isPurchase(counts.words[word]) ? 0 : counts.rows[word];
    }
    constexpr std::int64_t minPurchasesPerUnknown = 1000;
    if (unknownCount * minPurchasesPerUnknown <= purchaseCount)
        return std::nullopt;
    return tables::askAboutBehaviours(counts.words.words());
}

std::vector<bool> markPurchases(const Texts& behaviours)
{
    const bool hasOrders = std::ranges::count(behaviours.words, "purchase") > 0;
    std::vector<bool> marks(behaviours.size());
    for (std::size_t row = 0; row < marks.size(); ++row)
        marks[row] = isPurchase(behaviours[row]) && !(hasOrders && behaviours[row] == paymentBehaviour);
    return marks;
}

tables::Frame taxonomyRows(const workspace::Dataset& dataset)
{
    const tables::Table* table = dataset.table("taxonomy");
    return (table ? *table : tables::Table()).readAll(taxonomyFields());
}

Taxonomy taxonomyOf(const workspace::Dataset& dataset)
{
    return {taxonomyRows(dataset), countWords(dataset.requireTable("events"), "need").words.words()};
}

} // namespace lifelens::needs
