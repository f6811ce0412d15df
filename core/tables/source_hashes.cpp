#include "core/tables/source_hashes.h"

#include "core/files.h"
#include "core/random.h"
#include "core/tables/ids.h"
#include "core/text.h"

#include <QFile>
#include <QRegularExpression>

#include <bit>
#include <ranges>
#include <set>

namespace lifelens::tables {
namespace {

constexpr std::string_view hiddenPrefix = "_source:";

QString digestTexts(const QStringList& texts)
{
    return QString::number(stableHash(texts.join(u'\n').toStdString()), 16);
}

bool namesExportTime(const QString& key)
{
    static const QRegularExpression exportTime(
        "^(export|extract|download|snapshot|etl|load|ingest|sync|(last)?updat|(last)?modifi)(e|ed)?(at|on|time|date|"
        "datetime|timestamp|ts)?$|^(导出|更新|修改)(时间|日期)$");
    return key.contains(exportTime);
}

/// Whether a column can differ between two exports of the same row: a row number, a figure that is computed from other
/// columns, or the name of a place that has an id.
bool isVolatileColumn(const QString& key, const Kind& kind)
{
    static const QRegularExpression rowNumber("^(index|rownum|rownumber|rowno|unnamed0|indexlevel0|序号|行号)$");
    static const QRegularExpression derived("^((grand)?total|sum|average|avg|mean|ctr|cvr|合计|总计)$|(rate|ratio|率)$|"
                                            "^(store|shop|place|poi|merchant|门店|商户)?(name|名称)$");
    return namesExportTime(key) || key.contains(rowNumber) || (!kind.isLog && key.contains(derived));
}

/// The size and both ends of a file stand for all of it. That is enough to recognise it, and costs no second reading.
QString digestFile(const Source& source)
{
    constexpr qint64 sampleBytes = 1 << 16;
    QFile file(source.path);
    if (!file.open(QIODevice::ReadOnly))
        refuse(Tr::tr("Cannot read %1: %2.").arg(source.path, file.errorString()));
    QByteArray sample = file.read(sampleBytes);
    file.seek(std::max<qint64>(file.size() - sampleBytes, 0));
    sample += file.read(sampleBytes);
    return QString::number(stableHash(bytesOf(sample), file.size()), 16);
}

/// A constant's reading starts with "=".
QString describeReading(const Binding& binding, const Head& head, const ImportOptions& options)
{
    if (!binding.column)
        return u'=' + digestTexts({toQString(binding.constant)});
    QStringList choices{nameKey(head.columnName(*binding.column)),
                        binding.clockColumn ? nameKey(head.columnName(*binding.clockColumn)) : QString()};
    if (const auto values = options.values.find(binding.role.name); values != options.values.end()) {
        for (const auto& [from, to] : values->second)
            choices << from << to;
    }
    const Values empty = missingColumn(binding.role.field(), 0).values;
    if (std::holds_alternative<Times>(empty))
        choices << options.timeZone << options.sourceZone << options.dateFormat
                << nameOf(dateOrderNames(), options.conventions.dateOrder);
    else if (std::holds_alternative<Numbers>(empty))
        choices << nameOf(decimalMarkNames(), options.conventions.decimalMark);
    else
        choices << options.encoding;
    return digestTexts(choices);
}

std::vector<HashedColumn> planHashedColumns(const Kind& kind, const Head& head, const Mapping& mapping,
                                            const ImportOptions& options)
{
    static const QRegularExpression dateName("(date|day|time|timestamp|week|month|period|日期|时间)$|^(dt|ds|ts)$");
    static const QRegularExpression idName("(id|no|number|num|号)$");
    std::vector<bool> isExcluded = mapping.wantedColumns(head);
    for (const QString& name : options.ignored) {
        if (const auto column = head.findColumn(name))
            isExcluded[*column] = true;
    }
    // By name, since the next export may have its columns in another order.
    std::multimap<QString, int> columnsByKey;
    std::map<std::string, HashedColumn> hashedByName;
    for (int column = 0; column < std::ssize(isExcluded); ++column) {
        const QString& name = head.header.names[column];
        const QString key = nameKey(head.columnName(column));
        // A column with no name under a header is the index that pandas adds.
        if (isExcluded[column] || (head.header.isPresent && name.isEmpty()) || options.ignored.contains(name))
            continue;
        if (namesExportTime(key))
            hashedByName.try_emplace(versionColumn, HashedColumn{versionColumn, {column}, true});
        // Beside columns of months, the others describe the place or add up its months.
        else if (!isVolatileColumn(key, kind) && !head.header.isUnpivoted)
            columnsByKey.emplace(key, column);
    }
    std::vector<int> otherColumns;
    QStringList otherKeys;
    for (const auto& [key, column] : columnsByKey) {
        if (key.contains(dateName) || key.contains(idName)) {
            const std::string name = std::string(hiddenPrefix) + key.toStdString();
            hashedByName.try_emplace(name, HashedColumn{name, {}, key.contains(dateName)})
                .first->second.sourceColumns.push_back(column);
        } else {
            otherColumns.push_back(column);
            otherKeys += key;
        }
    }
    std::vector<HashedColumn> hashed;
    std::ranges::copy(hashedByName | std::views::values, std::back_inserter(hashed));
    if (!otherColumns.empty())
        hashed.push_back({std::string(hiddenPrefix) + "others " + digestTexts(otherKeys).toStdString(), otherColumns});
    return hashed;
}

/// Equal for the spellings that a spreadsheet or pandas gives to one value.
std::uint64_t hashCell(std::string_view cell, bool mayBeDate)
{
    const std::string_view text = withoutTextPrefix(trimmed(cell));
    if (mayBeDate) {
        if (const Time time = parseTime(text).time; time != noTime)
            return time.time_since_epoch().count();
    }
    // Longer numbers are ids, whose digits a double cannot hold.
    constexpr std::size_t maxExactDigits = 15;
    if (const auto number = text.size() <= maxExactDigits ? parsePlainNumber(text) : std::nullopt)
        return std::bit_cast<std::uint64_t>(*number + 0.0);
    constexpr std::size_t longestMarker = 6;
    return stableHash(text.size() <= longestMarker && meansMissing(text) ? std::string_view() : text);
}

} // namespace

bool isHiddenColumn(std::string_view name)
{
    return name.starts_with(hiddenPrefix);
}

bool isRowIdColumn(std::string_view name)
{
    static const QRegularExpression rowId("^(id|(order|transaction|txn|event|invoice|receipt|booking|trade)(id|no|"
                                          "number|num)|(订单|交易|流水)(编?号|id))$");
    return isHiddenColumn(name) && toQString(name.substr(hiddenPrefix.size())).contains(rowId);
}

bool isOrderIdColumn(std::string_view name)
{
    return isRowIdColumn(name) && name.substr(hiddenPrefix.size()) != "id";
}

void HashedColumn::appendHashes(const Batch& batch, Numbers& hashes) const
{
    std::deque<std::string> storage;
    if (name == versionColumn) {
        for (const std::string_view cell : asText(batch.columns[sourceColumns.front()], storage)) {
            const Time time = parseTime(trimmed(cell)).time;
            hashes.push_back(time == noTime ? noNumber : static_cast<double>(time.time_since_epoch().count()));
        }
        return;
    }
    std::vector<std::uint64_t> combined(batch.lines.size());
    std::uint64_t emptyHash = 0;
    for (const int column : sourceColumns) {
        const TextCells cells = asText(batch.columns[column], storage);
        for (std::size_t row = 0; row < combined.size(); ++row)
            combined[row] = mix(combined[row], hashCell(cells[row], holdsDates));
        emptyHash = mix(emptyHash, hashCell({}, holdsDates));
    }
    // As many bits as a double holds exactly.
    for (const std::uint64_t hash : combined)
        hashes.push_back(hash == emptyHash ? noNumber : static_cast<double>(hash >> 11U));
}

SourceHashPlan planSourceHashes(const Kind& kind, const Source& source, const Head& head, const Mapping& mapping,
                                const ImportOptions& options)
{
    SourceHashPlan plan;
    QStringList fileIdentity{digestFile(source), options.sheet.toCaseFolded()};
    for (const auto& [name, value] : source.partitionValues)
        fileIdentity << name << toQString(value);
    for (const Binding& binding : mapping.bindings) {
        const Role& role = binding.role;
        plan.origin.readings[role.name] = describeReading(binding, head, options);
        if (std::ranges::count(kind.key, role.name) == 0)
            continue;
        if (!binding.column)
            fileIdentity << toQString(role.name) << toQString(binding.constant);
        else if (role.type == ValueType::Date || role.type == ValueType::Month)
            plan.truncatedRole = role.name;
    }
    plan.origin.layout = head.signature();
    plan.origin.fileDigest = digestTexts(fileIdentity);
    if (!kind.latestWins)
        plan.columns = planHashedColumns(kind, head, mapping, options);
    return plan;
}

Part writeImportedPart(const QString& directory, const Frame& frame, Origin origin)
{
    Part part = writePart(directory, frame);
    for (const Column& column : frame.columns) {
        if (isHiddenColumn(column.field.name)) {
            part.profile.filled.erase(column.field.name);
            origin.readings.try_emplace(column.field.name);
        }
    }
    part.origin = std::move(origin);
    return part;
}

std::vector<std::string> listSuppliedColumns(const Part& part)
{
    std::set<std::string> names;
    std::ranges::copy(part.origin.readings | std::views::keys, std::inserter(names, names.end()));
    std::ranges::copy(part.profile.filled | std::views::keys, std::inserter(names, names.end()));
    return {names.begin(), names.end()};
}

} // namespace lifelens::tables
