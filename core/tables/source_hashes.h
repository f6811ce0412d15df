#pragma once

#include "core/tables/mapping.h"
#include "core/tables/table.h"

// Two source rows can differ only in what the table does not keep: an order number, or the day within a month. So an
// imported part has hidden columns, outside Table::fields, that let a later import tell them apart.
namespace lifelens::tables {

/// The seconds that the date in a row's key lost when it was cut to a day or month; missing for 0.
inline constexpr auto timeRemainderColumn = "_source:time remainder";
/// When the row was exported or last updated, in seconds. It is not compared, but says which of two versions is newer.
inline constexpr auto versionColumn = "_source:row version";

bool isHiddenColumn(std::string_view name);
/// Whether a hidden column is the hash of an order's or event's own id.
bool isRowIdColumn(std::string_view name);
/// The same without a plain `id`, which may be a row number that restarts in each file.
bool isOrderIdColumn(std::string_view name);

/// A hidden column that holds the hash of some columns that have no role.
struct HashedColumn {
    std::string name;
    std::vector<int> sourceColumns;
    /// Its dates are hashed by their value, whatever their spelling.
    bool holdsDates = false;

    void appendHashes(const Batch& batch, Numbers& hashes) const;
};

struct SourceHashPlan {
    std::vector<HashedColumn> columns;
    /// The role that fills timeRemainderColumn, if any.
    std::string truncatedRole;
    Origin origin;
};

/// Ids and dates are hashed one by one, so that they still count when a later export has other columns. Ignored
/// columns are not hashed, nor are those that describe the export, such as a row number.
SourceHashPlan planSourceHashes(const Kind& kind, const Source& source, const Head& head, const Mapping& mapping,
                                const ImportOptions& options);

/// Writes `frame`, which may have hidden columns, as a part from `origin`.
Part writeImportedPart(const QString& directory, const Frame& frame, Origin origin);

/// The columns that the source of `part` supplied, hidden ones included.
std::vector<std::string> listSuppliedColumns(const Part& part);

} // namespace lifelens::tables
