#pragma once

#include "core/error.h"
#include "core/tables/head.h"

namespace lifelens::tables {

/// Where one column of a table comes from.
struct Binding {
    Role role;
    std::optional<int> column;
    /// A second column that holds the time of day.
    std::optional<int> clockColumn;
    /// Used where there is no column.
    std::string constant;
    bool isRequired = false;
    /// Ids went through a float on their way here, and all read like 42.0.
    bool hasFloatIds = false;
    /// The column's name, if it says what a row is about. A repeated header or a row of totals shows there.
    std::optional<std::string> keyHeading;
    /// The first values of a Time role are dates, even if they are written as midnight in some zone.
    bool holdsDates = false;
    /// An attribute whose first rows are all numbers.
    bool holdsNumbers = false;
    /// The zone that the column's heading states.
    QString headingZone;
};

struct Mapping {
    std::vector<Binding> bindings;
    /// What the user must settle before the file can be imported.
    std::optional<Error> question;

    std::vector<Field> fields() const;
    /// Null if the role has neither a column nor a constant.
    const Binding* findBinding(std::string_view role) const;
    std::vector<bool> wantedColumns(const Head& head) const;
};

/// Gives each role its column: the one that the options name, or else the one with a usual name.
Mapping mapColumns(const Kind& kind, const Head& head, const ImportOptions& options);

/// Gives attributes the spelling that they have among `known`, which gains the new ones.
void matchAttributes(const Kind& kind, Mapping& mapping, std::vector<Field>& known);

/// Refuses options that name a role which the kind lacks, or a column which none of the files has.
void checkOptions(const Kind& kind, std::span<const Head> heads, const ImportOptions& options);

/// The kind that a file most likely holds, from its name and its columns.
const Kind& guessKind(const Head& head);

} // namespace lifelens::tables
