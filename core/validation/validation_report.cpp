#include "core/validation/validation_report.h"

#include "core/error.h"
#include "core/text.h"

#include <QRegularExpression>

namespace lifelens::validation {
namespace {

using Kind = ValidationEntry::Kind;

/// As stored, in the order of Kind.
const QStringList& getKindKeys()
{
    static const QStringList keys{"rows_used",  "rows_excluded", "feature_dropped", "stray_dates", "dominant_user",
                                  "assumption", "join"};
    return keys;
}

QString formatKind(Kind kind)
{
    const std::array texts{Tr::tr("Used"),          Tr::tr("Left out"), Tr::tr("Not an input"), Tr::tr("Stray dates"),
                           Tr::tr("Dominant user"), Tr::tr("Assumed"),  Tr::tr("Matched")};
    return texts.at(static_cast<std::size_t>(kind));
}

} // namespace

QString ValidationEntry::formatDescription() const
{
    // One pass, because an argument may itself contain a placeholder.
    static const QRegularExpression placeholder("%([1-9])");
    const QString pattern = Tr::tr(sourceText.toUtf8().constData());
    QString text;
    qsizetype copiedLength = 0;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(pattern)) {
        text += pattern.mid(copiedLength, match.capturedStart() - copiedLength) +
                arguments.value(match.captured(1).toInt() - 1);
        copiedLength = match.capturedEnd();
    }
    text += pattern.mid(copiedLength);
    if (!rowCount || totalRowCount <= 0)
        return text;
    const double share = static_cast<double>(*rowCount) / static_cast<double>(totalRowCount);
    return Tr::tr("%1: %2 of %3.").arg(text, percentText(share), countText(totalRowCount));
}

QString ValidationEntry::formatLine() const
{
    return rowCount ? Tr::tr("%1 (%2): %3").arg(formatKind(kind), countText(*rowCount), formatDescription())
                    : Tr::tr("%1: %2").arg(formatKind(kind), formatDescription());
}

void ValidationReport::add(ValidationEntry entry)
{
    if (entry.rowCount == 0 && entry.kind != Kind::RowsUsed)
        return;
    const auto position = std::ranges::upper_bound(m_entries, entry.kind, {}, &ValidationEntry::kind);
    m_entries.insert(position, std::move(entry));
}

void ValidationReport::addStrayDates(const QString& tableKind, const DateRange& range)
{
    if (range.strayRowCount == 0)
        return;
    const auto formatDay = [](Day day) { return timeText(day, Precision::Day); };
    add({Kind::StrayDates,
         "stray_" + tableKind,
         QT_TRANSLATE_NOOP("Tr", "Rows of %1 dated far outside %2 to %3, such as %4. They are left out."),
         range.strayRowCount,
         {tableKind, formatDay(range.first), formatDay(range.last), formatDay(range.farthestStrayDay)}});
}

const ValidationEntry* ValidationReport::findEntry(const QString& key) const
{
    const auto found = std::ranges::find(m_entries, key, &ValidationEntry::key);
    return found == m_entries.end() ? nullptr : &*found;
}

QStringList ValidationReport::formatExclusions() const
{
    QStringList lines;
    for (const ValidationEntry& entry : m_entries) {
        if (entry.kind == Kind::RowsExcluded || entry.kind == Kind::StrayDates)
            lines += entry.formatLine();
    }
    return lines;
}

charts::Sheet ValidationReport::toSheet() const
{
    charts::Sheet sheet{Tr::tr("Data validation"), {}, {{Tr::tr("Result"), Tr::tr("Rows"), Tr::tr("Detail")}}};
    for (const ValidationEntry& entry : m_entries) {
        sheet.rows.push_back(
            {formatKind(entry.kind),
             entry.rowCount ? charts::Cell(static_cast<double>(*entry.rowCount), charts::Unit::Count) : charts::Cell(),
             entry.formatDescription()});
    }
    return sheet;
}

QJsonArray ValidationReport::toJson() const
{
    QJsonArray json;
    for (const ValidationEntry& entry : m_entries) {
        QJsonObject object{{"kind", getKindKeys()[static_cast<int>(entry.kind)]},
                           {"key", entry.key},
                           {"text", entry.sourceText},
                           {"arguments", QJsonArray::fromStringList(entry.arguments)}};
        if (entry.rowCount)
            object["rows"] = static_cast<qint64>(*entry.rowCount);
        if (entry.totalRowCount > 0)
            object["total_rows"] = static_cast<qint64>(entry.totalRowCount);
        json += object;
    }
    return json;
}

ValidationReport ValidationReport::fromJson(const QJsonArray& json)
{
    ValidationReport report;
    for (const auto value : json) {
        const QJsonObject object = value.toObject();
        const qsizetype kind = getKindKeys().indexOf(object["kind"].toString());
        report.add({kind < 0 ? Kind::Assumption : static_cast<Kind>(kind), object["key"].toString(),
                    object["text"].toString(),
                    object.contains("rows") ? std::optional<std::int64_t>(object["rows"].toInteger()) : std::nullopt,
                    object["arguments"].toVariant().toStringList(), object["total_rows"].toInteger()});
    }
    return report;
}

} // namespace lifelens::validation
