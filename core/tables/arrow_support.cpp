#include "core/tables/arrow_support.h"

#include <arrow/array.h>
#include <arrow/array/builder_binary.h>
#include <arrow/util/bitmap_generate.h>

#include <cmath>

namespace lifelens::tables {
namespace {

template <typename Value, typename IsMissing>
std::shared_ptr<arrow::Array> primitiveArray(const std::shared_ptr<arrow::DataType>& type,
                                             std::shared_ptr<arrow::Buffer> data, const std::vector<Value>& values,
                                             IsMissing isMissing)
{
    const std::int64_t missing = std::ranges::count_if(values, isMissing);
    std::shared_ptr<arrow::Buffer> validity;
    if (missing > 0) {
        validity = valueOf(arrow::AllocateBitmap(std::ssize(values)));
        arrow::internal::GenerateBitsUnrolled(validity->mutable_data(), 0, std::ssize(values),
                                              [&, value = values.begin()]() mutable { return !isMissing(*value++); });
    }
    return arrow::MakeArray(arrow::ArrayData::Make(type, std::ssize(values), {validity, std::move(data)}, missing));
}

template <typename Unit, typename Stored>
std::shared_ptr<arrow::Array> timeArray(const std::shared_ptr<arrow::DataType>& type, const Times& times)
{
    std::vector<Stored> counts(times.size());
    std::ranges::transform(times, counts.begin(), [](Time time) {
        return time == noTime ? 0 : static_cast<Stored>(std::chrono::floor<Unit>(time).time_since_epoch().count());
    });
    return primitiveArray(type, arrow::Buffer::FromVector(std::move(counts)), times,
                          [](Time time) { return time == noTime; });
}

template <typename Stored, typename Value, typename Convert>
std::vector<Value> copyValues(const arrow::Array& array, Value missing, Convert convert)
{
    std::vector<Value> values(array.length());
    const auto* stored = array.data()->GetValues<Stored>(1);
    std::transform(stored, stored + array.length(), values.begin(), convert);
    if (array.null_count() > 0) {
        for (std::int64_t row = 0; row < array.length(); ++row) {
            if (array.IsNull(row))
                values[row] = missing;
        }
    }
    return values;
}

template <typename Unit, typename Stored = std::int64_t>
Times copyTimes(const arrow::Array& array)
{
    return copyValues<Stored>(array, noTime,
                              [](Stored count) { return Time(std::chrono::floor<std::chrono::seconds>(Unit(count))); });
}

} // namespace

Blame blameInput(const QString& path)
{
    return {Error::Cause::Input, Tr::tr("Cannot read %1: %2.").arg(path, "%1")};
}

void check(const arrow::Status& status, const Blame& blame)
{
    if (status.IsOutOfMemory())
        throw std::bad_alloc();
    if (status.ok())
        return;
    QString cause = QString::fromStdString(status.message()).section(u'\n', 0, 0).trimmed();
    if (cause.endsWith(u'.'))
        cause.chop(1);
    // The last %1 is ours; a path before it may hold one too.
    QString sentence = blame.sentence;
    throw Error(blame.cause, sentence.replace(sentence.lastIndexOf("%1"), 2, cause));
}

std::shared_ptr<arrow::DataType> arrowType(ValueType type)
{
    switch (type) {
    case ValueType::Time:
        return arrow::timestamp(arrow::TimeUnit::MILLI); // Parquet has no seconds.
    case ValueType::Date:
    case ValueType::Month:
        return arrow::date32();
    case ValueType::Number:
        return arrow::float64();
    case ValueType::Probability:
        return arrow::float32();
    default:
        return arrow::dictionary(arrow::int32(), arrow::utf8());
    }
}

std::shared_ptr<arrow::Array> toArrow(const Column& column)
{
    const auto type = arrowType(column.field.type);
    if (const auto* texts = std::get_if<Texts>(&column.values)) {
        arrow::StringBuilder words;
        check(words.AppendValues(texts->words));
        const auto codes = primitiveArray(arrow::int32(), arrow::Buffer::Wrap(texts->codes), texts->codes,
                                          [](Code code) { return code == noCode; });
        return std::make_shared<arrow::DictionaryArray>(type, codes, valueOf(words.Finish()));
    }
    if (const auto* times = std::get_if<Times>(&column.values)) {
        return column.field.type == ValueType::Time ? timeArray<std::chrono::milliseconds, std::int64_t>(type, *times)
                                                    : timeArray<std::chrono::days, std::int32_t>(type, *times);
    }
    if (const auto* numbers = std::get_if<Numbers>(&column.values))
        return primitiveArray(type, arrow::Buffer::Wrap(*numbers), *numbers,
                              [](double value) { return std::isnan(value); });
    const auto& shares = std::get<Probabilities>(column.values);
    return primitiveArray(type, arrow::Buffer::Wrap(shares), shares, [](float) { return false; });
}

Texts textsFromArrow(const arrow::Array& dictionaryArray)
{
    const auto& array = dynamic_cast<const arrow::DictionaryArray&>(dictionaryArray);
    const auto& words = dynamic_cast<const arrow::StringArray&>(*array.dictionary());
    Texts texts;
    texts.words.reserve(words.length());
    for (std::int64_t code = 0; code < words.length(); ++code)
        texts.words.emplace_back(words.GetView(code));
    texts.codes = copyValues<Code>(*array.indices(), noCode, std::identity());
    return texts;
}

Times timesFromArrow(const arrow::Array& array)
{
    if (array.type_id() == arrow::Type::DATE32)
        return copyTimes<std::chrono::days, std::int32_t>(array);
    const auto* timestamp = dynamic_cast<const arrow::TimestampType*>(array.type().get());
    switch (timestamp ? timestamp->unit() : arrow::TimeUnit::MILLI) {
    case arrow::TimeUnit::SECOND:
        return copyTimes<std::chrono::seconds>(array);
    case arrow::TimeUnit::MILLI:
        return copyTimes<std::chrono::milliseconds>(array);
    case arrow::TimeUnit::MICRO:
        return copyTimes<std::chrono::microseconds>(array);
    default:
        return copyTimes<std::chrono::nanoseconds>(array);
    }
}

Numbers numbersFromArrow(const arrow::Array& doubleArray)
{
    return copyValues<double>(doubleArray, noNumber, std::identity());
}

} // namespace lifelens::tables
