#include "core/tables/head.h"

#include "core/text.h"

#include <QRegularExpression>
#include <QSet>

#include <ranges>

namespace lifelens::tables {
namespace {

const QRegularExpression& getZonePattern()
{
    // Not inside a word such as OUTCOME, nor in Alibaba's gmt_create and gmt_modified, which hold local time.
    static const QRegularExpression zone(
        R"((?:(?<![A-Za-z])(?i:utc|gmt(?!_?(?:creat|modif|pay)))|(?<=[a-z])(?:UTC|Utc|GMT|Gmt))(?![a-z]))"
        R"((?:\s*([+-])(\d\d?)(?::?(\d\d))?|(\d))?)");
    return zone;
}

/// Returns a test of whether a heading is one of `names`.
std::function<bool(const QString&)> makeNameTest(const QStringList& names)
{
    QSet<QString> keys;
    for (const QString& name : names) {
        if (name.toInt() == 0)
            keys += nameKey(name);
    }
    keys -= QString();
    return [keys](const QString& heading) {
        constexpr qsizetype maxLength = 200;
        return std::ranges::any_of(makeHeadingKeys(heading.left(maxLength)),
                                   [&](const QString& key) { return keys.contains(key); });
    };
}

} // namespace

std::array<QString, 2> makeHeadingKeys(const QString& heading)
{
    return {nameKey(heading), nameKey(heading.section(u'.', -1).remove(getZonePattern()))};
}

QString findHeadingZone(const QString& heading)
{
    const auto match = getZonePattern().match(heading);
    if (!match.hasMatch())
        return {};
    // A column name cannot hold a plus sign, so time_utc8 means UTC+8.
    const int hours = (match.captured(2) + match.captured(4)).toInt();
    const int minutes = match.captured(3).toInt();
    if (hours == 0 && minutes == 0)
        return "UTC";
    return QString::asprintf("%c%02d:%02d", match.captured(1) == u"-" ? '-' : '+', hours, minutes);
}

QString Head::columnName(int column) const
{
    const QString& name = header.names[column];
    return name.isEmpty() || header.names.count(name) > 1 ? QString::number(column + 1) : name;
}

std::optional<int> Head::findColumn(const QString& name) const
{
    const QStringList& names = header.names;
    if (name.isEmpty())
        return std::nullopt;
    if (const qsizetype exact = names.indexOf(name); exact >= 0)
        return static_cast<int>(exact);
    if (const int position = name.toInt(); position >= 1 && position <= names.size())
        return position - 1;
    const QString key = nameKey(name);
    const auto loose = std::ranges::find(names, key, nameKey);
    return key.isEmpty() || loose == names.end() ? std::nullopt
                                                 : std::optional(static_cast<int>(loose - names.begin()));
}

QString Head::signature() const
{
    QStringList keys;
    for (int column = 0; column < header.names.size(); ++column)
        keys += nameKey(columnName(column));
    keys.sort();
    return QString::number(stableHash(keys.join(u',').toStdString()), 16);
}

ReadOptions readOptionsFor(const Kind& kind, const ImportOptions& options)
{
    const auto listNames = [&](const Role& role) {
        const auto mapped = options.columns.find(role.name);
        return role.aliases + role.weakAliases + QStringList(toQString(role.name)) +
               (mapped == options.columns.end() ? QStringList() : mapped->second.split(u'+') << mapped->second);
    };
    ReadOptions readOptions{.encoding = options.encoding,
                            .sheet = options.sheet,
                            .headerRow = options.headerRow,
                            .separator = options.parseSeparator(),
                            .quoting = options.quoting};
    QStringList knownNames;
    for (const Role& role : kind.roles) {
        knownNames += listNames(role);
        if (role.type == ValueType::Month && !options.constants.contains(role.name) &&
            !options.columns.contains(role.name))
            readOptions.isMonthName = makeNameTest(listNames(role));
    }
    readOptions.isKnownName = makeNameTest(knownNames);
    return readOptions;
}

Head readHead(const Source& source, const ReadOptions& options)
{
    constexpr std::size_t headBytes = 1U << 16U;
    const auto reader = openReader(source, options);
    Head head{source.name(), reader->header()};
    head.columns.resize(head.header.names.size());
    if (const auto slice = reader->next(headBytes, std::vector<bool>(head.columns.size(), true))) {
        (*slice)([&](const Batch& batch) {
            constexpr std::size_t headRows = 500;
            for (std::size_t column = 0; column < head.columns.size(); ++column) {
                std::deque<std::string> storage;
                const TextCells cells = asText(batch.columns[column], storage);
                for (const std::string_view cell : cells | std::views::take(headRows - head.columns[column].size()))
                    head.columns[column].emplace_back(cell);
            }
        });
    }
    return head;
}

} // namespace lifelens::tables
