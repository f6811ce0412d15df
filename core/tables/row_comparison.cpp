#include "core/tables/row_comparison.h"

#include "core/random.h"
#include "core/tables/source_hashes.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace lifelens::tables {
namespace {

/// By column, which of the compared parts have it.
using ColumnPresence = std::map<std::string, std::vector<bool>>;

ColumnPresence findColumnPresence(std::span<const Part* const> parts, const Kind& kind)
{
    ColumnPresence presence;
    for (std::size_t index = 0; index < parts.size(); ++index) {
        for (const std::string& name : listSuppliedColumns(*parts[index]))
            presence.try_emplace(name, parts.size()).first->second[index] = true;
    }
    for (auto& [name, isPresent] : presence) {
        // The absence of these has a meaning.
        const Role* role = kind.role(name);
        for (std::size_t index = 0; index < parts.size(); ++index) {
            if ((role && !role->fallback.empty()) ||
                (name == timeRemainderColumn && !parts[index]->origin.readings.empty()))
                isPresent[index] = true;
        }
    }
    return presence;
}

/// Whether files with the same columns were given different mappings for an optional role, which then cannot tell
/// their rows apart.
bool wasRemapped(const Role& role, std::span<const Part* const> parts, const Kind& kind)
{
    std::map<QString, QString> readingByLayout;
    return !kind.requiresValue(role) && std::ranges::any_of(parts, [&](const Part* part) {
        const auto reading = part->origin.readings.find(role.name);
        return reading != part->origin.readings.end() && !reading->second.startsWith(u'=') &&
               readingByLayout.try_emplace(part->origin.layout, reading->second).first->second != reading->second;
    });
}

bool isInEveryPart(const std::vector<bool>& isPresent)
{
    return std::ranges::all_of(isPresent, std::identity());
}

} // namespace

RowComparison::RowComparison(const Table& table, const std::vector<std::size_t>& partIndexes, const Kind& kind,
                             bool keyOnly, const std::string& orderIdColumn)
    : m_kind(kind)
{
    std::vector<const Part*> parts;
    for (const std::size_t index : partIndexes)
        parts.push_back(&table.parts[index]);
    const ColumnPresence presence = findColumnPresence(parts, kind);
    const bool hasRowId = kind.isLog && std::ranges::any_of(presence, [](const auto& column) {
                              return isRowIdColumn(column.first) && isInEveryPart(column.second);
                          });
    const bool hasRemappedRole =
        kind.isLog && std::ranges::any_of(kind.roles, [&](const Role& role) { return wasRemapped(role, parts, kind); });
    const bool hasHours = kind.isLog && table.profile().hasHours;
    m_hasSpecificIdentity = !kind.isLog || hasRowId || hasHours;

    std::map<std::tuple<std::vector<bool>, bool, bool, bool, bool>, std::vector<Field>> fieldsByPurpose;
    for (const auto& [name, isPresent] : presence) {
        const Role* role = kind.role(name);
        const bool isKey = std::ranges::count(kind.key, name) > 0;
        const bool isHidden = isHiddenColumn(name);
        if ((keyOnly && !isKey) || name == versionColumn)
            continue;
        const Field field = isHidden ? Field{name, ValueType::Number} : table.select({name}).at(0);
        const bool isMovableTime = !orderIdColumn.empty() && field.type == ValueType::Time;
        bool isValue = !isKey;
        if (isHidden)
            isValue = (hasRowId && !isRowIdColumn(name)) || (hasRemappedRole && !isInEveryPart(isPresent));
        else if (kind.isLog && !keyOnly)
            isValue = role->isRestatable || isMovableTime || wasRemapped(*role, parts, kind);
        const bool isMeasure =
            kind.otherColumns == OtherColumns::Measures && !isHidden && field.type == ValueType::Number;
        // With times of day the visible columns are a narrow key already, and rows that agree in them are reported.
        if (!isValue && isInEveryPart(isPresent) && (!isHidden || !hasHours || name == orderIdColumn))
            m_keyFields.push_back(field);
        else
            fieldsByPurpose[{isPresent, isValue, isHidden, isMeasure, isMovableTime}].push_back(field);
    }
    std::vector<std::vector<bool>> schemas(parts.size());
    for (const auto& [purpose, fields] : fieldsByPurpose) {
        const auto& [isPresent, isValue, isHidden, isMeasure, isMovableTime] = purpose;
        m_groups.push_back({fields, isValue, isHidden, isMeasure});
        for (std::size_t index = 0; index < parts.size(); ++index)
            schemas[index].push_back(isPresent[index]);
    }
    for (std::size_t index = 0; index < parts.size(); ++index)
        m_schemaByPart[partIndexes[index]] = internSchema(schemas[index]);
}

RowComparison::SchemaId RowComparison::internSchema(const std::vector<bool>& groups)
{
    const auto schema = static_cast<SchemaId>(std::ranges::find(m_schemas, groups) - m_schemas.begin());
    if (schema == m_schemas.size())
        m_schemas.push_back(groups);
    return schema;
}

const RowComparison::Pairing& RowComparison::findPairing(SchemaId earlier, SchemaId later)
{
    const auto found = m_pairings.find({earlier, later});
    return found != m_pairings.end() ? found->second : m_pairings[{earlier, later}] = makePairing(earlier, later);
}

RowComparison::Pairing RowComparison::makePairing(SchemaId earlier, SchemaId later)
{
    Pairing pairing{.allowsRestatement = m_hasSpecificIdentity};
    std::vector<bool> either;
    bool hasMeasure = false;
    bool hasCommonMeasure = false;
    for (std::size_t index = 0; index < m_groups.size(); ++index) {
        const Group& group = m_groups[index];
        const bool isInEarlier = hasGroup(earlier, index);
        const bool isInLater = hasGroup(later, index);
        either.push_back(isInEarlier || isInLater);
        hasMeasure |= group.isMeasure && either.back();
        if (isInEarlier && isInLater) {
            hasCommonMeasure |= group.isMeasure;
            pairing.commonGroups.push_back(index);
            if (group.isValue && group.fields.front().type == ValueType::Time)
                pairing.timeGroup = index;
            if (!group.isValue)
                pairing.identityGroups.push_back(index);
            if (!group.isHidden)
                pairing.visibleGroups.push_back(index);
        } else if (either.back()) {
            (isInEarlier ? pairing.earlierHasMore : pairing.laterHasMore) = true;
            // The column that one side lacks may be the one that tells the rows apart, as an A/B test's date does.
            pairing.allowsRestatement &= group.isValue || (m_kind.isLog && !group.isHidden);
        }
    }
    pairing.isComparable = hasCommonMeasure || !hasMeasure;
    pairing.unionSchema = internSchema(either);
    return pairing;
}

std::vector<std::uint64_t> hashRows(const Frame& frame, const std::vector<Field>& fields, const Kind& kind)
{
    std::vector<std::uint64_t> hashes(frame.rows());
    const auto fold = [&](const auto& values, const auto& bitsOf) {
        std::ranges::transform(hashes, values, hashes.begin(),
                               [&](std::uint64_t hash, auto value) { return mix(hash, bitsOf(value)); });
    };
    for (const Field& field : fields) {
        const Column& column = *frame.find(field.name);
        if (const auto* texts = std::get_if<Texts>(&column.values)) {
            std::vector<std::uint64_t> words;
            std::ranges::transform(texts->words, std::back_inserter(words),
                                   [](const std::string& word) { return stableHash(word); });
            const Role* role = kind.role(column.field.name);
            const std::uint64_t missing = stableHash(role ? role->fallback : std::string());
            fold(texts->codes, [&](Code code) { return code == noCode ? missing : words[code]; });
        } else if (const auto* times = std::get_if<Times>(&column.values)) {
            fold(*times, [](Time time) { return static_cast<std::uint64_t>(time.time_since_epoch().count()); });
        } else {
            fold(std::get<Numbers>(column.values),
                 [](double number) { return std::isnan(number) ? 1 : std::bit_cast<std::uint64_t>(number + 0.0); });
        }
    }
    return hashes;
}

} // namespace lifelens::tables
