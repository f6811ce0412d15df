#pragma once

#include "core/charts/sheet.h"
#include "core/validation/date_range.h"

#include <QJsonArray>

namespace lifelens::validation {

/// One result of the data validation that precedes training and scoring.
struct ValidationEntry {
    enum class Kind : std::uint8_t {
        RowsUsed,
        RowsExcluded,
        FeatureDropped,
        StrayDates,
        DominantUser,
        Assumption,
        Join
    };

    Kind kind = Kind::RowsUsed;
    /// Identifies the check for scripts, such as `purchases_without_need`. It is stored, so it never changes.
    QString key;
    /// English text that is marked with QT_TRANSLATE_NOOP("Tr", ...), and translated when it is shown. Its
    /// placeholders take `arguments`.
    QString sourceText;
    /// The number of rows that the entry concerns; none if it is not about rows.
    std::optional<std::int64_t> rowCount;
    /// Names of columns, dates or percentages. Never a user's id: reports show these.
    QStringList arguments;
    /// If positive, `rowCount` is also shown as a share of this.
    std::int64_t totalRowCount = 0;

    QString formatDescription() const;
    /// The kind, the description and the row count, as one line.
    QString formatLine() const;
};

/// What a study used of a dataset, and what it excluded and why.
class ValidationReport {
public:
    /// Ignores an entry about zero rows, unless its kind is RowsUsed.
    void add(ValidationEntry entry);
    /// Records the rows of the table of kind `tableKind` that lie outside `range`.
    void addStrayDates(const QString& tableKind, const DateRange& range);

    /// In the order of their kinds.
    const std::vector<ValidationEntry>& entries() const { return m_entries; }
    /// Null if there is no entry with that key.
    const ValidationEntry* findEntry(const QString& key) const;
    /// A line for each entry about rows that were left out.
    QStringList formatExclusions() const;

    charts::Sheet toSheet() const;
    QJsonArray toJson() const;
    static ValidationReport fromJson(const QJsonArray& json);

private:
    std::vector<ValidationEntry> m_entries;
};

} // namespace lifelens::validation
