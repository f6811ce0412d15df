#include "core/tables/import_options.h"

#include "core/error.h"
#include "core/text.h"

#include <QJsonArray>

namespace lifelens::tables {
namespace {

QJsonObject byRole(const std::map<std::string, QString>& texts)
{
    QJsonObject object;
    for (const auto& [role, text] : texts)
        object[toQString(role)] = text;
    return object;
}

} // namespace

const std::map<std::string, DateOrder>& dateOrderNames()
{
    static const std::map<std::string, DateOrder> names{
        {"dmy", DateOrder::DayFirst}, {"mdy", DateOrder::MonthFirst}, {"ymd", DateOrder::YearFirst}};
    return names;
}

const std::map<std::string, DecimalMark>& decimalMarkNames()
{
    static const std::map<std::string, DecimalMark> names{{"point", DecimalMark::Point}, {"comma", DecimalMark::Comma}};
    return names;
}

const std::map<std::string, Quoting>& quotingNames()
{
    static const std::map<std::string, Quoting> names{
        {"doubled", Quoting::Doubled}, {"backslash", Quoting::Backslash}, {"none", Quoting::None}};
    return names;
}

void ImportOptions::applyArgument(const QString& argument)
{
    const QString option = argument.section(u'=', 0, 0);
    const QString key = argument.section(u'=', 1, 1);
    const QString value = argument.section(u'=', 2);
    if (option == u"--map")
        columns[key.toStdString()] = value;
    else if (option == u"--value")
        values[key.section(u':', 0, 0).toStdString()][key.section(u':', 1)] = value;
    else if (option == u"--quoting")
        quoting = findNamedValue(quotingNames(), key);
}

std::optional<char> ImportOptions::parseSeparator() const
{
    if (separator.isEmpty())
        return std::nullopt;
    if (separator == u"tab" || separator == u"\\t")
        return '\t';
    if (separator == u"\\001" || separator == u"\\x01" || separator == u"\\u0001")
        return hiveSeparator;
    const std::string bytes = separator.toStdString();
    if (bytes.size() != 1 || std::string_view("\"\r\n").find(bytes) != std::string_view::npos)
        refuse(Tr::tr("The separator %1 must be one ASCII character other than a quote, or tab, or \\001.")
                   .arg(inQuotes(separator)),
               Remedy::Separator);
    return bytes.front();
}

QStringList ImportOptions::toArguments() const
{
    QStringList arguments;
    const auto add = [&](const char* option, const QString& value) {
        if (!value.isEmpty())
            arguments += QString("--%1=%2").arg(option, value);
    };
    for (const auto& [role, column] : columns)
        add("map", toQString(role) + u'=' + column);
    for (const auto& [role, value] : constants)
        add("constant", toQString(role) + u'=' + value);
    for (const auto& [role, replacements] : values) {
        for (const auto& [from, to] : replacements)
            add("value", toQString(role) + u':' + from + u'=' + to);
    }
    for (const QString& column : ignored)
        add("ignore", column);
    add("encoding", encoding);
    add("sheet", sheet);
    add("header-row", headerRow ? QString::number(*headerRow) : QString());
    add("time-zone", timeZone);
    add("source-zone", sourceZone);
    add("date-order", nameOf(dateOrderNames(), conventions.dateOrder));
    add("decimal-mark", nameOf(decimalMarkNames(), conventions.decimalMark));
    add("date-format", dateFormat);
    add("separator", separator);
    add("quoting", nameOf(quotingNames(), quoting));
    if (skipBadRows)
        arguments += "--skip-bad-rows";
    return arguments;
}

QJsonObject ImportOptions::toJson() const
{
    QJsonObject valuesByRole;
    for (const auto& [role, replacements] : values) {
        QJsonObject object;
        for (const auto& [from, to] : replacements)
            object[from] = to;
        valuesByRole[toQString(role)] = object;
    }
    const auto either = [](auto now, auto before) { return now ? now : before; };
    return {
        {"columns", byRole(columns)},
        {"constants", byRole(constants)},
        {"values", valuesByRole},
        {"ignored", QJsonArray::fromStringList(ignored)},
        {"source_zone", sourceZone},
        {"date_format", dateFormat},
        {"date_order", nameOf(dateOrderNames(), either(conventions.dateOrder, earlierConventions.dateOrder))},
        {"decimal_mark", nameOf(decimalMarkNames(), either(conventions.decimalMark, earlierConventions.decimalMark))}};
}

void ImportOptions::recall(const QJsonObject& remembered, bool isSameDataset)
{
    const auto given = columns;
    const auto isMapped = [&](const QString& column) {
        return !column.isEmpty() &&
               std::ranges::any_of(given, [&](const auto& entry) { return nameKey(entry.second) == nameKey(column); });
    };
    const auto isIgnored = [&](const QString& column) {
        return std::ranges::count(ignored, nameKey(column), nameKey) > 0;
    };
    const auto recallRoles = [&](const QVariantMap& earlier, std::map<std::string, QString>& now) {
        for (const auto& [role, value] : earlier.toStdMap()) {
            const std::string name = role.toStdString();
            if (!columns.contains(name) && !constants.contains(name) && !isMapped(value.toString()) &&
                !isIgnored(value.toString()))
                now[name] = value.toString();
        }
    };
    recallRoles(remembered["columns"].toObject().toVariantMap(), columns);
    for (const auto& [role, replacements] : remembered["values"].toObject().toVariantMap().toStdMap()) {
        for (const auto& [from, to] : replacements.toMap().toStdMap())
            values[role.toStdString()].try_emplace(from, to.toString());
    }
    for (const QString& column : remembered["ignored"].toVariant().toStringList()) {
        if (!isMapped(column) && !isIgnored(column))
            ignored += column;
    }
    if (!isSameDataset)
        return;
    recallRoles(remembered["constants"].toObject().toVariantMap(), constants);
    if (sourceZone.isEmpty())
        sourceZone = remembered["source_zone"].toString();
    if (dateFormat.isEmpty())
        dateFormat = remembered["date_format"].toString();
    earlierConventions = {findNamedValue(dateOrderNames(), remembered["date_order"].toString()),
                          findNamedValue(decimalMarkNames(), remembered["decimal_mark"].toString())};
}

} // namespace lifelens::tables
