#pragma once

#include "core/tables/dates.h"
#include "core/tables/numbers.h"
#include "core/tables/readers/csv_dialect.h"

#include <QJsonObject>
#include <QStringList>

#include <map>

namespace lifelens::tables {

/// How a file writes what could be read in more than one way.
struct Conventions {
    std::optional<DateOrder> dateOrder;
    std::optional<DecimalMark> decimalMark;
    /// The rest have no option; only the values decide them. How many digits a clock such as 930 is padded to.
    std::optional<int> clockDigits;
    /// Whether a spreadsheet read the day of a workbook's dates as their month.
    std::optional<bool> hasSwappedDates;
    /// Whether a column of times that starts with only midnights has other times later.
    bool hasLateClocks = false;

    bool operator==(const Conventions&) const = default;
};

/// What the user says about some files. Whatever is left out is guessed, or asked for.
struct ImportOptions {
    /// A column's name or its position from 1, by role. An empty one leaves the role out.
    std::map<std::string, QString> columns;
    std::map<std::string, QString> constants;
    /// By role, what to read in place of a value.
    std::map<std::string, std::map<QString, QString>> values;
    QStringList ignored;
    QString encoding;
    QString sheet;
    std::optional<int> headerRow;
    QString timeZone;
    QString sourceZone;
    Conventions conventions;
    /// Last time's answers, used only where the file itself does not decide.
    Conventions earlierConventions;
    bool skipBadRows = false;
    /// Tried before the usual spellings; see DateFormat.
    QString dateFormat;
    /// One character, "tab" or "\\001".
    QString separator;
    std::optional<Quoting> quoting;

    /// The options of `lifelens-cli import` that say the same.
    QStringList toArguments() const;
    /// Applies `--map`, `--value` or `--quoting` in the form of toArguments(), as an error's choices give them.
    void applyArgument(const QString& argument);
    /// Refuses a `separator` that is not one character.
    std::optional<char> parseSeparator() const;

    /// The choices that are worth keeping for the next file with the same columns.
    QJsonObject toJson() const;
    /// Fills in what this does not say. Facts about the data, such as a constant city, stay within their dataset.
    void recall(const QJsonObject& remembered, bool isSameDataset);
};

const std::map<std::string, DateOrder>& dateOrderNames();
const std::map<std::string, DecimalMark>& decimalMarkNames();
const std::map<std::string, Quoting>& quotingNames();

template <typename Value>
std::optional<Value> findNamedValue(const std::map<std::string, Value>& names, const QString& name)
{
    const auto found = names.find(name.toStdString());
    return found == names.end() ? std::nullopt : std::optional(found->second);
}

template <typename Value>
QString nameOf(const std::map<std::string, Value>& names, std::optional<Value> value)
{
    for (const auto& [name, named] : names) {
        if (named == value)
            return QString::fromStdString(name);
    }
    return {};
}

} // namespace lifelens::tables
