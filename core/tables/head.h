#pragma once

#include "core/tables/import_options.h"
#include "core/tables/kinds.h"
#include "core/tables/readers/reader.h"

namespace lifelens::tables {

/// The first rows of a file, as text.
struct Head {
    QString fileName;
    Header header;
    std::vector<std::vector<std::string>> columns;

    /// Its name, or its position from 1 if it has none of its own.
    QString columnName(int column) const;
    /// By its name, however it is spelled, or by its position from 1.
    std::optional<int> findColumn(const QString& name) const;
    /// The same for files that have the same columns, in any order.
    QString signature() const;
};

ReadOptions readOptionsFor(const Kind& kind, const ImportOptions& options);
Head readHead(const Source& source, const ReadOptions& options);

/// The keys under which `heading` can name a role: its nameKey(), and then that of its last component without the name
/// of a zone, so that "o.order_time (UTC)" gives "ordertime".
std::array<QString, 2> makeHeadingKeys(const QString& heading);

/// The zone or offset that `heading` states, as in "utc_time" or "Time (GMT+8)"; empty if it states none.
QString findHeadingZone(const QString& heading);

} // namespace lifelens::tables
