#include "core/tables/frame.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace lifelens::tables {
namespace {

template <typename... Format>
void appendChars(std::string& text, Format... numberAndFormat)
{
    std::array<char, 32> digits{};
    text.append(digits.data(), std::to_chars(digits.begin(), digits.end(), numberAndFormat...).ptr);
}

template <typename Value>
Values take(const std::vector<Value>& values, std::span<const std::uint32_t> rows)
{
    std::vector<Value> taken(rows.size());
    std::ranges::transform(rows, taken.begin(), [&](std::uint32_t row) { return values[row]; });
    return taken;
}

Values take(const Texts& texts, std::span<const std::uint32_t> rows)
{
    Texts taken;
    taken.codes.reserve(rows.size());
    std::vector<Code> renumbered(texts.words.size(), noCode);
    for (const std::uint32_t row : rows) {
        const Code code = texts.codes[row];
        if (code != noCode && renumbered[code] == noCode) {
            renumbered[code] = static_cast<Code>(taken.words.size());
            taken.words.push_back(texts.words[code]);
        }
        taken.codes.push_back(code == noCode ? noCode : renumbered[code]);
    }
    return taken;
}

template <typename Value>
void join(std::vector<Value>& joined, std::span<const Frame> frames, std::size_t column)
{
    for (const Frame& frame : frames) {
        const auto& values = std::get<std::vector<Value>>(frame.columns[column].values);
        joined.insert(joined.end(), values.begin(), values.end());
    }
}

void join(Texts& joined, std::span<const Frame> frames, std::size_t column)
{
    Dictionary words;
    for (const Frame& frame : frames) {
        const auto& texts = std::get<Texts>(frame.columns[column].values);
        std::vector<Code> renumbered;
        renumbered.reserve(texts.words.size());
        for (const std::string& word : texts.words)
            renumbered.push_back(words.add(word));
        for (const Code code : texts.codes)
            joined.codes.push_back(code == noCode ? noCode : renumbered[code]);
    }
    joined.words = words.words();
}

} // namespace

std::size_t Column::size() const
{
    return std::visit([](const auto& all) { return all.size(); }, values);
}

bool Column::isMissing(std::size_t row) const
{
    if (const auto* texts = std::get_if<Texts>(&values))
        return texts->codes[row] == noCode;
    if (const auto* times = std::get_if<Times>(&values))
        return (*times)[row] == noTime;
    const auto* numbers = std::get_if<Numbers>(&values);
    return numbers && std::isnan((*numbers)[row]);
}

void Column::appendText(std::string& text, std::size_t row) const
{
    if (isMissing(row))
        return;
    if (const auto* texts = std::get_if<Texts>(&values))
        text += (*texts)[row];
    else if (const auto* times = std::get_if<Times>(&values))
        appendTime(text, (*times)[row], precisionOf(field.type));
    else if (const auto* numbers = std::get_if<Numbers>(&values))
        appendNumber(text, (*numbers)[row]);
    else
        appendChars(text, std::get<Probabilities>(values)[row]);
}

QString Column::text(std::size_t row) const
{
    std::string result;
    appendText(result, row);
    return QString::fromStdString(result);
}

std::vector<Field> Frame::fields() const
{
    std::vector<Field> result(columns.size());
    std::ranges::transform(columns, result.begin(), &Column::field);
    return result;
}

const Column* Frame::find(std::string_view name) const
{
    const auto found = std::ranges::find_if(columns, [&](const Column& column) { return column.field.name == name; });
    return found == columns.end() ? nullptr : &*found;
}

Texts textsOf(const std::vector<std::string>& rows)
{
    TextsBuilder builder;
    for (const std::string& row : rows)
        builder.add(row);
    return builder.finish();
}

Column missingColumn(const Field& field, std::size_t rows)
{
    switch (field.type) {
    case ValueType::Time:
    case ValueType::Date:
    case ValueType::Month:
        return {field, Times(rows, noTime)};
    case ValueType::Number:
        return {field, Numbers(rows, noNumber)};
    case ValueType::Probability:
        return {field, Probabilities(rows)};
    default:
        return {field, Texts{{}, std::vector<Code>(rows, noCode)}};
    }
}

Precision precisionOf(ValueType type)
{
    if (type == ValueType::Month)
        return Precision::Month;
    return type == ValueType::Date ? Precision::Day : Precision::Second;
}

void appendNumber(std::string& text, double number)
{
    constexpr double largestExactWhole = 0x1p53;
    constexpr double smallestPlain = 1e-6;
    const double size = std::abs(number);
    const bool isPlain = size < largestExactWhole && (size >= smallestPlain || size == 0);
    appendChars(text, number, isPlain ? std::chars_format::fixed : std::chars_format::scientific);
}

std::vector<std::int64_t> wordCounts(const Texts& texts)
{
    std::vector<std::int64_t> counts(texts.words.size());
    for (const Code code : texts.codes) {
        if (code != noCode)
            ++counts[code];
    }
    return counts;
}

Frame takeRows(const Frame& frame, std::span<const std::uint32_t> rows)
{
    Frame taken;
    for (const Column& column : frame.columns)
        taken.columns.push_back(
            {column.field, std::visit([&](const auto& all) { return take(all, rows); }, column.values)});
    return taken;
}

Frame concatenate(const std::vector<Field>& fields, std::span<const Frame> frames)
{
    Frame joined;
    for (const Field& field : fields) {
        Column column = missingColumn(field, 0);
        std::visit([&](auto& all) { join(all, frames, joined.columns.size()); }, column.values);
        joined.columns.push_back(std::move(column));
    }
    return joined;
}

} // namespace lifelens::tables
