#include "core/tables/readers/batch_reader.h"

#include "core/text.h"

#include <QJsonDocument>
#include <QtEndian>

#include <arrow/array.h>
#include <arrow/array/builder_binary.h>
#include <arrow/compute/cast.h>
#include <arrow/extension_type.h>
#include <arrow/record_batch.h>
#include <arrow/util/byte_size.h>
#include <arrow/util/key_value_metadata.h>

namespace lifelens::tables {
namespace {

using ArrayPointer = std::shared_ptr<arrow::Array>;

/// Old writers leave text unmarked, so bytes that are text stay text. Others, such as a UUID, are written in hex.
ArrayPointer textOfBytes(const arrow::BinaryArray& bytes, bool mayBeText)
{

    arrow::StringBuilder texts;
    for (const std::optional<std::string_view> cell : bytes) {
        const std::string_view given = cell.value_or("");
        check(texts.Append(mayBeText ? formatBytes(given) : QByteArrayView(given).toByteArray().toHex().toStdString()));
    }
    return valueOf(texts.Finish());
}

/// With semicolons between the items, as a list of JSON Lines is read.
ArrayPointer textOfLists(const arrow::ListArray& lists)
{
    const auto& items = dynamic_cast<const arrow::StringArray&>(*lists.values());
    arrow::StringBuilder texts;
    for (std::int64_t row = 0; row < lists.length(); ++row) {
        std::string text;
        for (std::int64_t item = lists.value_offset(row); item < lists.value_offset(row + 1); ++item)
            text.append(text.empty() ? "" : ";").append(items.GetView(item));
        check(texts.Append(text));
    }
    return valueOf(texts.Finish());
}

/// One coordinate of each point in well-known binary; missing for other geometries.
Numbers decodeCoordinates(const arrow::BinaryArray& geometries, int coordinateIndex)
{
    // A byte order, a 32-bit type, and then doubles. The type of a point is 1, plus thousands for Z and M.
    constexpr std::size_t headerBytes = 5;
    Numbers coordinates;
    for (const std::optional<std::string_view> cell : geometries) {
        const std::string_view bytes = cell.value_or("");
        const auto read = [&]<typename Value>(std::size_t offset) {
            return bytes[0] == 0 ? qFromBigEndian<Value>(&bytes[offset]) : qFromLittleEndian<Value>(&bytes[offset]);
        };
        const bool isPoint =
            bytes.size() >= headerBytes + 2 * sizeof(double) && read.operator()<quint32>(1) % 1000 == 1;
        coordinates.push_back(isPoint ? read.operator()<double>(headerBytes + coordinateIndex * sizeof(double))
                                      : noNumber);
    }
    return coordinates;
}

/// The start of the pandas period with that ordinal; none for a frequency that is not supported.
std::optional<Time> findPeriodStart(std::int64_t ordinal, const QString& frequency)
{
    static const std::map<QString, int> secondsByFrequency{{"D", 86400}, {"h", 3600}, {"H", 3600}, {"min", 60},
                                                           {"T", 60},    {"s", 1},    {"S", 1}};
    static const std::map<QString, int> monthsByFrequency{{"M", 1}, {"Q-DEC", 3}, {"Y-DEC", 12}, {"A-DEC", 12}};
    constexpr std::int64_t maxOrdinal = 1LL << 40;
    ordinal = std::clamp(ordinal, -maxOrdinal, maxOrdinal);
    if (secondsByFrequency.contains(frequency))
        return timeFromSeconds(ordinal * secondsByFrequency.at(frequency));
    if (monthsByFrequency.contains(frequency))
        return Day(std::chrono::year(1970) / 1 / 1 + std::chrono::months(ordinal * monthsByFrequency.at(frequency)));
    // Week 1 is the one of 1 January 1970, a Thursday.
    if (frequency == u"W-SUN")
        return Day(std::chrono::days((ordinal - 1) * daysPerWeek - 3));
    return std::nullopt;
}

/// Decimals with no padding after the point. Arrow writes a zero of scale 10 as 0E-10.
ArrayPointer trimDecimals(const arrow::StringArray& decimals)
{
    arrow::StringBuilder texts;
    for (const std::optional<std::string_view> cell : decimals) {
        std::string_view text = cell.value_or("");
        if (text.starts_with("0E"))
            text = "0";
        else if (text.find('.') != std::string_view::npos && text.find('E') == std::string_view::npos)
            text = text.substr(0, text.find_last_not_of('0') + 1);
        check(texts.Append(text.ends_with('.') ? text.substr(0, text.size() - 1) : text));
    }
    return valueOf(texts.Finish());
}

/// Text is left in `array`, which may be replaced by its cast.
Cells cellsOf(ArrayPointer& array, CellTypes& types, const Blame& blame)
{
    const auto castTo = [&](const std::shared_ptr<arrow::DataType>& type) {
        array = valueOf(arrow::compute::Cast(*array, type), blame);
    };
    if (const auto* coded = dynamic_cast<const arrow::DictionaryType*>(array->type().get()))
        castTo(coded->value_type());

    if (const arrow::Type::type type = array->type_id();
        type == arrow::Type::BINARY || type == arrow::Type::LARGE_BINARY || type == arrow::Type::FIXED_SIZE_BINARY) {
        castTo(arrow::binary());
        array = textOfBytes(dynamic_cast<const arrow::BinaryArray&>(*array), type != arrow::Type::FIXED_SIZE_BINARY);
    }
    if (arrow::is_list(array->type_id())) {
        castTo(arrow::list(arrow::utf8()));
        array = textOfLists(dynamic_cast<const arrow::ListArray&>(*array));
    }
    if (array->type_id() == arrow::Type::DOUBLE)
        return numbersFromArrow(*array);
    if (const auto* timestamp = dynamic_cast<const arrow::TimestampType*>(array->type().get()))
        return TimeCells{timesFromArrow(*array), !timestamp->timezone().empty()};
    if (arrow::is_date(array->type_id()))
        return TimeCells{timesFromArrow(*array), false};

    // Whole numbers and decimals go through text, which keeps every digit of an id. So does a float, whose shortest
    // spelling is what its writer meant.
    const bool isDecimal = arrow::is_decimal(array->type_id());
    if (isDecimal || arrow::is_floating(array->type_id()))
        types.assign(array->length(), CellType::Number);
    castTo(arrow::utf8());
    check(array->ValidateFull(), blame);
    if (isDecimal)
        array = trimDecimals(dynamic_cast<const arrow::StringArray&>(*array));
    const auto& strings = dynamic_cast<const arrow::StringArray&>(*array);
    TextCells cells(strings.length());
    for (std::int64_t row = 0; row < strings.length(); ++row) {
        if (strings.IsValid(row))
            cells[row] = strings.GetView(row);
    }
    return cells;
}

} // namespace

void BatchReader::addField(const arrow::Field& field, int index, FieldHint hint)
{
    const QString name = toQString(field.name());
    if (hint == FieldHint::Unreadable) {
        m_header.unreadableColumns += name;
    } else if (hint == FieldHint::Geometry) {
        m_header.names << "geometry.longitude" << "geometry.latitude";
        m_paths.push_back({.fieldIndex = index, .coordinateIndex = 0});
        m_paths.push_back({.fieldIndex = index, .coordinateIndex = 1});
    } else {
        addMember(field, name, {.fieldIndex = index, .isUtc = hint == FieldHint::UtcInstants});
    }
}

void BatchReader::addMember(const arrow::Field& field, const QString& name, ColumnPath path)
{
    const arrow::DataType& type = *field.type();
    if (type.id() == arrow::Type::STRUCT) {
        path.memberIndexes.push_back(0);
        for (const auto& member : type.fields()) {
            addMember(*member, name + u'.' + toQString(member->name()), path);
            ++path.memberIndexes.back();
        }
        return;
    }
    const auto getMetadata = [&](const char* key) {
        return field.HasMetadata() ? toQString(field.metadata()->Get(key).ValueOr("")) : QString();
    };
    if (type.id() == arrow::Type::INT64 && getMetadata("ARROW:extension:name") == u"pandas.period")
        path.periodFrequency =
            QJsonDocument::fromJson(getMetadata("ARROW:extension:metadata").toUtf8())["freq"].toString("?");
    const bool isList = type.id() == arrow::Type::LIST || type.id() == arrow::Type::LARGE_LIST;
    if (arrow::is_nested(isList ? type.field(0)->type()->id() : type.id()) ||
        (!path.periodFrequency.isEmpty() && !findPeriodStart(0, path.periodFrequency))) {
        m_header.unreadableColumns += name;
        return;
    }
    if (const auto* timestamp = dynamic_cast<const arrow::TimestampType*>(&type);
        timestamp && m_header.timeZone.isEmpty() &&
        !QStringList{"UTC", "Etc/UTC", "+00:00"}.contains(toQString(timestamp->timezone())))
        m_header.timeZone = toQString(timestamp->timezone());
    m_header.names += name;
    m_paths.push_back(std::move(path));
}

std::optional<Slice> BatchReader::next(std::size_t bytes, const std::vector<bool>& wanted)
{
    constexpr std::int64_t bytesPerCell = 12;
    std::vector<int> fieldIndexes;
    for (std::size_t column = 0; column < wanted.size(); ++column) {
        if (wanted[column] && (fieldIndexes.empty() || fieldIndexes.back() != m_paths[column].fieldIndex))
            fieldIndexes.push_back(m_paths[column].fieldIndex);
    }
    const std::int64_t firstLine = m_rowsRead + 1;
    arrow::RecordBatchVector batches;
    for (std::int64_t size = 0; size < static_cast<std::int64_t>(bytes);) {
        auto batch = nextBatch(fieldIndexes);
        if (!batch)
            break;
        m_rowsRead += batch->num_rows();
        size += std::max(batch->num_rows() * bytesPerCell * std::max(batch->num_columns(), 1),
                         valueOf(arrow::util::ReferencedBufferSize(*batch), m_blame));
        batches.push_back(std::move(batch));
    }
    if (batches.empty())
        return std::nullopt;
    return [this, batches, firstLine, wanted, fieldIndexes](const auto& use) {
        std::int64_t line = firstLine;
        for (const auto& rows : batches) {
            Batch batch{std::vector<Cells>(wanted.size()),
                        std::vector<std::int64_t>(rows->num_rows()),
                        {},
                        std::vector<CellTypes>(wanted.size())};
            std::iota(batch.lines.begin(), batch.lines.end(), std::exchange(line, line + rows->num_rows()));
            arrow::ArrayVector arrays(wanted.size());
            for (std::size_t column = 0; column < wanted.size(); ++column) {
                if (!wanted[column])
                    continue;
                const auto field = std::ranges::lower_bound(fieldIndexes, m_paths[column].fieldIndex);
                arrays[column] = rows->column(static_cast<int>(field - fieldIndexes.begin()));
                batch.columns[column] = decodeColumn(m_paths[column], arrays[column], batch.types[column]);
            }
            use(batch);
        }
    };
}

Cells BatchReader::decodeColumn(const ColumnPath& path, std::shared_ptr<arrow::Array>& array, CellTypes& types) const
{
    for (const int member : path.memberIndexes)
        array = valueOf(dynamic_cast<const arrow::StructArray&>(*array).GetFlattenedField(member), m_blame);
    if (const auto* extension = dynamic_cast<const arrow::ExtensionArray*>(array.get()))
        array = ArrayPointer(extension->storage());
    if (path.coordinateIndex) {
        array = valueOf(arrow::compute::Cast(*array, arrow::binary()), m_blame);
        return decodeCoordinates(dynamic_cast<const arrow::BinaryArray&>(*array), *path.coordinateIndex);
    }
    if (!path.periodFrequency.isEmpty()) {
        TimeCells periods;
        for (const std::optional<std::int64_t> ordinal : dynamic_cast<const arrow::Int64Array&>(*array))
            periods.times.push_back(ordinal ? findPeriodStart(*ordinal, path.periodFrequency).value_or(noTime)
                                            : noTime);
        return periods;
    }
    Cells cells = cellsOf(array, types, m_blame);
    if (auto* times = std::get_if<TimeCells>(&cells))
        times->isUtc |= path.isUtc;
    return cells;
}

} // namespace lifelens::tables
