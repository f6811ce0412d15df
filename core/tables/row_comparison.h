#pragma once

#include "core/tables/kinds.h"
#include "core/tables/table.h"

#include <optional>

namespace lifelens::tables {

/// Says which columns decide whether two rows of a table are the same row. Parts can have different columns, and two
/// rows are compared on those that both have. So columns that the same parts have, and that serve the same purpose,
/// are hashed together as a group, and a schema is a set of groups.
class RowComparison {
public:
    using SchemaId = std::uint32_t;
    using Groups = std::vector<std::size_t>;

    /// How rows of an earlier and a later schema compare.
    struct Pairing {
        /// False for activity that measures different things.
        bool isComparable = true;
        Groups commonGroups;
        /// The common groups that say which row it is, as opposed to its values.
        Groups identityGroups;
        /// The common groups without hidden columns.
        Groups visibleGroups;
        /// Whether equal identity groups are enough to show a restatement.
        bool allowsRestatement = false;
        /// The group of the time, if an order id makes it a value.
        std::optional<std::size_t> timeGroup;
        bool earlierHasMore = false;
        bool laterHasMore = false;
        SchemaId unionSchema = 0;
    };

    /// Compares the parts of `table` at `partIndexes`. With `keyOnly`, nothing but the kind's key is compared. With an
    /// `orderIdColumn`, that identifies a row in place of its time.
    RowComparison(const Table& table, const std::vector<std::size_t>& partIndexes, const Kind& kind, bool keyOnly,
                  const std::string& orderIdColumn);

    /// The columns that identify a row and that every part has. Only rows that agree in these can match.
    const std::vector<Field>& getKeyFields() const { return m_keyFields; }
    std::size_t getGroupCount() const { return m_groups.size(); }
    const std::vector<Field>& getGroupFields(std::size_t group) const { return m_groups[group].fields; }

    SchemaId getSchema(std::size_t partIndex) const { return m_schemaByPart.at(partIndex); }
    bool hasGroup(SchemaId schema, std::size_t group) const { return m_schemas[schema][group]; }
    const Pairing& findPairing(SchemaId earlier, SchemaId later);

private:
    struct Group {
        std::vector<Field> fields;
        bool isValue = false;
        bool isHidden = false;
        bool isMeasure = false;
    };

    SchemaId internSchema(const std::vector<bool>& groups);
    Pairing makePairing(SchemaId earlier, SchemaId later);

    const Kind& m_kind;
    /// Whether the identity of a row is specific enough for other values under it to be a restatement.
    bool m_hasSpecificIdentity = true;
    std::vector<Field> m_keyFields;
    std::vector<Group> m_groups;
    std::vector<std::vector<bool>> m_schemas;
    std::map<std::size_t, SchemaId> m_schemaByPart;
    std::map<std::pair<SchemaId, SchemaId>, Pairing> m_pairings;
};

/// 64 bits of each row of `frame`, over the columns `fields`.
std::vector<std::uint64_t> hashRows(const Frame& frame, const std::vector<Field>& fields, const Kind& kind);

} // namespace lifelens::tables
