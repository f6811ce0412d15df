#include "core/tables/row_matcher.h"

#include "core/parallel.h"
#include "core/random.h"
#include "core/tables/order_ids.h"
#include "core/tables/row_comparison.h"
#include "core/tables/source_hashes.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace lifelens::tables {
namespace {

using SchemaId = RowComparison::SchemaId;

/// The role that gives matching rows the same day; null if they need not have one.
const Role* findDayRole(const Kind& kind)
{
    const auto dated = std::ranges::find_if(kind.roles, [](const Role& role) {
        return std::holds_alternative<Times>(missingColumn(role.field(), 0).values);
    });
    return dated != kind.roles.end() && kind.requiresValue(*dated) && std::ranges::count(kind.key, dated->name) > 0
               ? &*dated
               : nullptr;
}

/// The days that more than one export has rows on, in order.
std::vector<Day> findSharedDays(const Table& table, const std::vector<std::size_t>& exportByPart)
{
    std::map<Day, std::pair<std::size_t, std::size_t>> exportRangeByDay;
    for (std::size_t part = 0; part < table.parts.size(); ++part) {
        for (const Day day : table.parts[part].profile.rowsByDay | std::views::keys)
            exportRangeByDay.try_emplace(day, exportByPart[part], 0).first->second.second = exportByPart[part];
    }
    std::vector<Day> days;
    for (const auto& [day, exports] : exportRangeByDay) {
        if (exports.first != exports.second)
            days.push_back(day);
    }
    return days;
}

std::vector<std::size_t> listPartsToCompare(const Table& table, const Role* dayRole, const std::vector<Day>& sharedDays)
{
    std::vector<std::size_t> indexes;
    for (std::size_t part = 0; part < table.parts.size(); ++part) {
        if (!dayRole || std::ranges::any_of(table.parts[part].profile.rowsByDay, [&](const auto& day) {
                return std::ranges::binary_search(sharedDays, day.first);
            }))
            indexes.push_back(part);
    }
    return indexes;
}

/// Sorts the rows that can match by their key, and settles each run of equal keys on its own.
class RowMatcher {
public:
    RowMatcher(const Table& table, const std::vector<std::size_t>& exportByPart, const Kind& kind, Overlap overlap,
               MergeCounts& counts)
        : m_table(table),
          m_exportByPart(exportByPart),
          m_kind(kind),
          m_overlap(overlap),
          m_counts(counts),
          m_orderIdColumn(kind.isLog && overlap != Overlap::Replace ? findOrderIdColumn(table) : ""),
          m_dayRole(m_orderIdColumn.empty() ? findDayRole(kind) : nullptr),
          m_sharedDays(findSharedDays(table, exportByPart)),
          m_partIndexes(listPartsToCompare(table, m_dayRole, m_sharedDays)),
          m_comparison(table, m_partIndexes, kind, overlap == Overlap::Replace, m_orderIdColumn),
          m_parts(table.parts.size()),
          m_edits(table)
    {
    }

    RowEdits run(const Progress& progress)
    {
        const auto firstLater =
            std::ranges::find_if(m_partIndexes, [&](std::size_t part) { return m_exportByPart[part] > 0; });
        hashParts({firstLater, m_partIndexes.end()}, progress.stage(0, 0.5));
        // An order can come again with any time, so its key must do what the day does for other rows.
        if (!m_orderIdColumn.empty()) {
            m_laterKeys.resize(16 * m_entries.size() + 1);
            for (const Entry& entry : m_entries)
                m_laterKeys[entry.key % m_laterKeys.size()] = true;
        }
        hashParts({m_partIndexes.begin(), firstLater}, progress.stage(0.5, 1));
        std::ranges::sort(m_entries);
        m_keysIdentifyRows = m_kind.latestWins || checkKeysIdentifyRows();
        for (std::span rest(m_entries); !rest.empty();) {
            const std::span<const Entry> group = takeRun(rest, [](const Entry& entry) { return entry.key; });
            if (group.size() > 1)
                mergeGroup(group);
        }
        return std::move(m_edits);
    }

private:
    struct Entry {
        std::uint64_t key = 0;
        std::uint32_t part = 0;
        /// Among the part's HashedRows.
        std::uint32_t index = 0;

        auto operator<=>(const Entry&) const = default;
    };
    struct HashedRows {
        SchemaId schema = 0;
        std::vector<std::uint32_t> rows;
        /// By row, and then by group.
        std::vector<std::uint64_t> groupHashes;
        /// Empty if the part has no versionColumn.
        Numbers versions;
    };
    struct Candidate {
        RowAddress address;
        /// Its own, and the one that it has with its donors' columns.
        SchemaId schema = 0;
        SchemaId mergedSchema = 0;
        std::span<std::uint64_t> groupHashes;
        double version = noNumber;
        std::vector<RowAddress> donors;
        bool isPaired = false;
        bool isDropped = false;
    };
    using HashedCandidates = std::vector<std::pair<std::uint64_t, Candidate*>>;

    /// Removes from `rest` the leading entries for which `project` is equal, and returns them.
    template <typename Entries, typename Projection>
    static Entries takeRun(Entries& rest, const Projection& project)
    {
        std::size_t size = 1;
        while (size < rest.size() && project(rest[size]) == project(rest.front()))
            ++size;
        return std::exchange(rest, rest.subspan(size)).first(size);
    }

    void hashParts(std::span<const std::size_t> parts, const Progress& progress)
    {
        mapInOrder(
            parts.size(), [&](std::size_t index) { return hashPart(parts[index]); },
            [&](std::size_t index, const std::vector<Entry>& entries) {
                progress.report(index, parts.size());
                m_entries.insert(m_entries.end(), entries.begin(), entries.end());
            });
    }

    std::vector<std::uint64_t> hashKeys(const Frame& frame) const
    {
        std::vector<std::uint64_t> keys = hashRows(frame, m_comparison.getKeyFields(), m_kind);
        // Views have no order id, so their time still identifies them.
        const auto* orderIds = frame.values<Numbers>(m_orderIdColumn);
        const auto* times = frame.values<Times>("time");
        for (std::size_t row = 0; orderIds && times && row < keys.size(); ++row) {
            if (std::isnan((*orderIds)[row]))
                keys[row] = mix(keys[row], (*times)[row].time_since_epoch().count());
        }
        return keys;
    }

    std::vector<Entry> hashPart(std::size_t part)
    {
        const std::size_t groupCount = m_comparison.getGroupCount();
        Table compared{m_comparison.getKeyFields()};
        for (std::size_t group = 0; group < groupCount; ++group)
            compared.addFields(m_comparison.getGroupFields(group));
        if (m_table.parts[part].origin.readings.contains(versionColumn))
            compared.addFields({{versionColumn, ValueType::Number}});
        Frame frame = m_table.readPart(part, compared.fields);
        const Times* times = m_dayRole ? frame.values<Times>(m_dayRole->name) : nullptr;
        const std::vector<std::uint64_t> keys = hashKeys(frame);
        HashedRows& hashed = m_parts[part];
        hashed.schema = m_comparison.getSchema(part);
        std::vector<Entry> entries;
        for (std::uint32_t row = 0; row < keys.size(); ++row) {
            if (times ? std::ranges::binary_search(m_sharedDays, dayOf((*times)[row]))
                      : m_laterKeys.empty() || m_laterKeys[keys[row] % m_laterKeys.size()]) {
                entries.push_back(
                    {keys[row], static_cast<std::uint32_t>(part), static_cast<std::uint32_t>(entries.size())});
                hashed.rows.push_back(row);
            }
        }
        if (hashed.rows.size() < frame.rows())
            frame = takeRows(frame, hashed.rows);
        hashed.groupHashes.resize(entries.size() * groupCount);
        for (std::size_t group = 0; group < groupCount; ++group) {
            const std::vector<std::uint64_t> hashes = hashRows(frame, m_comparison.getGroupFields(group), m_kind);
            for (std::size_t index = 0; index < entries.size(); ++index)
                hashed.groupHashes[index * groupCount + group] = hashes[index];
        }
        if (const auto* versions = frame.values<Numbers>(versionColumn))
            hashed.versions = *versions;
        return entries;
    }

    std::span<std::uint64_t> getGroupHashes(const Entry& entry)
    {
        const std::size_t groupCount = m_comparison.getGroupCount();
        return std::span(m_parts[entry.part].groupHashes).subspan(entry.index * groupCount, groupCount);
    }

    /// If one export often has several values for a key, its rows are transactions, and none restates another.
    bool checkKeysIdentifyRows()
    {
        std::size_t conflictCount = 0;
        for (std::size_t index = 1; index < m_entries.size(); ++index) {
            const Entry& previous = m_entries[index - 1];
            const Entry& entry = m_entries[index];
            const SchemaId schema = m_parts[entry.part].schema;
            if (entry.key != previous.key || m_exportByPart[entry.part] != m_exportByPart[previous.part] ||
                schema != m_parts[previous.part].schema)
                continue;
            const auto isEqual = [&](std::size_t group) {
                return getGroupHashes(entry)[group] == getGroupHashes(previous)[group];
            };
            const RowComparison::Pairing& pairing = m_comparison.findPairing(schema, schema);
            if (std::ranges::all_of(pairing.identityGroups, isEqual) &&
                !std::ranges::all_of(pairing.commonGroups, isEqual))
                ++conflictCount;
        }
        constexpr std::size_t minRowsPerConflict = 100;
        return conflictCount * minRowsPerConflict <= m_entries.size();
    }

    void mergeGroup(std::span<const Entry> group)
    {
        m_earlier.clear();
        for (std::optional<std::size_t> previousExport; !group.empty();) {
            const auto getExport = [&](const Entry& entry) { return m_exportByPart[entry.part]; };
            const std::span<const Entry> arrivals =
                m_kind.latestWins ? std::exchange(group, group.subspan(1)).first(1) : takeRun(group, getExport);
            m_isRepeatInExport =
                std::exchange(previousExport, getExport(arrivals.front())) == getExport(arrivals.front());
            m_later.clear();
            for (const Entry& entry : arrivals) {
                const HashedRows& hashed = m_parts[entry.part];
                m_later.push_back({{entry.part, hashed.rows[entry.index]},
                                   hashed.schema,
                                   hashed.schema,
                                   getGroupHashes(entry),
                                   hashed.versions.empty() ? noNumber : hashed.versions[entry.index]});
            }
            listSchemas(m_earlier, m_earlierSchemas);
            listSchemas(m_later, m_laterSchemas);
            for (const SchemaId later : m_laterSchemas) {
                for (const SchemaId earlier : m_earlierSchemas)
                    matchSchemas(earlier, later);
            }
            std::ranges::move(m_later, std::back_inserter(m_earlier));
            std::erase_if(m_earlier, [](const Candidate& candidate) { return candidate.isDropped; });
            for (Candidate& candidate : m_earlier) {
                candidate.schema = candidate.mergedSchema;
                candidate.isPaired = false;
            }
        }
        for (const Candidate& candidate : m_earlier) {
            for (const RowAddress donor : candidate.donors)
                m_edits.addDonor(candidate.address, donor);
        }
    }

    static void listSchemas(const std::vector<Candidate>& candidates, std::vector<SchemaId>& schemas)
    {
        schemas.clear();
        for (const Candidate& candidate : candidates) {
            if (std::ranges::count(schemas, candidate.schema) == 0)
                schemas.push_back(candidate.schema);
        }
    }

    void matchSchemas(SchemaId earlierSchema, SchemaId laterSchema)
    {
        const RowComparison::Pairing& pairing = m_comparison.findPairing(earlierSchema, laterSchema);
        if (!pairing.isComparable)
            return;
        const auto forEachPair = [&](const RowComparison::Groups& groups, const auto& use) {
            hashUnpaired(m_earlier, earlierSchema, groups, m_earlierHashes);
            hashUnpaired(m_later, laterSchema, groups, m_laterHashes);
            auto earlier = m_earlierHashes.begin();
            for (const auto& [hash, later] : m_laterHashes) {
                earlier = std::ranges::lower_bound(earlier, m_earlierHashes.end(), hash, {},
                                                   &HashedCandidates::value_type::first);
                if (earlier != m_earlierHashes.end() && earlier->first == hash)
                    use(*earlier++->second, *later);
            }
        };
        forEachPair(pairing.commonGroups, [&](Candidate& earlier, Candidate& later) {
            ++(m_isRepeatInExport || (m_kind.latestWins && pairing.laterHasMore) ? m_counts.superseded
                                                                                 : m_counts.shared);
            earlier.isPaired = later.isPaired = true;
            if (m_overlap == Overlap::Skip && pairing.laterHasMore)
                replaceRow(earlier, later, pairing);
            else if (m_overlap == Overlap::Skip)
                dropRow(later);
        });
        if (m_overlap == Overlap::Replace) {
            for (const auto& [hash, earlier] : m_earlierHashes) {
                if (std::ranges::binary_search(m_laterHashes, hash, {}, &HashedCandidates::value_type::first))
                    supersedeRow(*earlier);
            }
        }
        if (m_overlap != Overlap::Skip)
            return;
        if (m_keysIdentifyRows && pairing.allowsRestatement &&
            std::ranges::count(m_earlier, earlierSchema, &Candidate::schema) == 1 &&
            std::ranges::count(m_later, laterSchema, &Candidate::schema) == 1) {
            forEachPair(pairing.identityGroups,
                        [&](Candidate& earlier, Candidate& later) { restateRow(earlier, later, pairing); });
        }
        if (pairing.visibleGroups.size() < pairing.commonGroups.size())
            forEachPair(pairing.visibleGroups, [&](Candidate&, Candidate&) { ++m_counts.lookalikes; });
    }

    static void hashUnpaired(std::vector<Candidate>& candidates, SchemaId schema, const RowComparison::Groups& groups,
                             HashedCandidates& hashes)
    {
        hashes.clear();
        for (Candidate& candidate : candidates) {
            if (candidate.schema != schema || candidate.isPaired || candidate.isDropped)
                continue;
            std::uint64_t hash = 0;
            for (const std::size_t group : groups)
                hash = mix(hash, candidate.groupHashes[group]);
            hashes.emplace_back(hash, &candidate);
        }
        std::ranges::sort(hashes);
    }

    void dropRow(Candidate& candidate)
    {
        candidate.isDropped = true;
        m_edits.dropRow(candidate.address);
    }

    void supersedeRow(Candidate& candidate)
    {
        ++m_counts.superseded;
        dropRow(candidate);
    }

    void restateRow(Candidate& earlier, Candidate& later, const RowComparison::Pairing& pairing)
    {
        if (later.version < earlier.version) {
            ++m_counts.outdated;
            return dropRow(later);
        }
        ++m_counts.superseded;
        if (const auto group = pairing.timeGroup; group && earlier.groupHashes[*group] != later.groupHashes[*group])
            ++m_counts.retimed;
        replaceRow(earlier, later, pairing);
    }

    /// Keeps `later`, with the values that only `earlier` has.
    void replaceRow(Candidate& earlier, Candidate& later, const RowComparison::Pairing& pairing)
    {
        dropRow(earlier);
        // A row of several measures can replace one earlier row for each of them.
        later.isPaired = m_kind.otherColumns != OtherColumns::Measures;
        const Profile& profile = m_table.parts[later.address.part].profile;
        const bool mayHaveGaps = m_kind.latestWins && std::ranges::any_of(profile.filled, [&](const auto& column) {
                                     return column.second < profile.rows;
                                 });
        if (!pairing.earlierHasMore && !mayHaveGaps)
            return;
        later.donors.push_back(earlier.address);
        later.donors.insert(later.donors.end(), earlier.donors.begin(), earlier.donors.end());
        for (std::size_t group = 0; group < later.groupHashes.size(); ++group) {
            if (!m_comparison.hasGroup(later.mergedSchema, group))
                later.groupHashes[group] = earlier.groupHashes[group];
        }
        later.mergedSchema = m_comparison.findPairing(earlier.schema, later.mergedSchema).unionSchema;
    }

    const Table& m_table;
    const std::vector<std::size_t>& m_exportByPart;
    const Kind& m_kind;
    Overlap m_overlap;
    MergeCounts& m_counts;
    std::string m_orderIdColumn;
    const Role* m_dayRole;
    /// A Bloom filter of the keys of the later exports; empty if it is not used.
    std::vector<bool> m_laterKeys;
    std::vector<Day> m_sharedDays;
    std::vector<std::size_t> m_partIndexes;
    RowComparison m_comparison;
    std::vector<HashedRows> m_parts;
    std::vector<Entry> m_entries;
    RowEdits m_edits;
    bool m_keysIdentifyRows = false;

    // The state of one group. These are members so that millions of groups do not each allocate.
    std::vector<Candidate> m_earlier, m_later;
    std::vector<SchemaId> m_earlierSchemas, m_laterSchemas;
    HashedCandidates m_earlierHashes, m_laterHashes;
    bool m_isRepeatInExport = false;
};

} // namespace

RowEdits matchRows(const Table& table, const std::vector<std::size_t>& exportByPart, const Kind& kind, Overlap overlap,
                   MergeCounts& counts, const Progress& progress)
{
    return RowMatcher(table, exportByPart, kind, overlap, counts).run(progress);
}

} // namespace lifelens::tables
