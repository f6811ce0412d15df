#pragma once

#include "core/calendar.h"
#include "core/dictionary.h"

#include <limits>
#include <span>
#include <string>
#include <variant>
#include <vector>

namespace lifelens::tables {

enum class ValueType : std::uint8_t {
    Id,    ///< Text that is kept exactly.
    Label, ///< Text in which case and spacing make no difference.
    Text,
    Time,
    Date,
    Month,
    Number,
    Probability,
};

/// Text, with each distinct word held once.
struct Texts {
    std::vector<std::string> words;
    std::vector<Code> codes; ///< One per row; noCode where the value is missing.

    std::size_t size() const { return codes.size(); }
    /// Empty where the value is missing.
    std::string_view operator[](std::size_t row) const
    {
        return codes[row] == noCode ? std::string_view() : words[codes[row]];
    }
};
using Times = std::vector<Time>;          ///< noTime where missing.
using Numbers = std::vector<double>;      ///< noNumber where missing.
using Probabilities = std::vector<float>; ///< Never missing.
using Values = std::variant<Texts, Times, Numbers, Probabilities>;

inline constexpr double noNumber = std::numeric_limits<double>::quiet_NaN();

struct Field {
    std::string name;
    ValueType type = ValueType::Text;

    bool operator==(const Field&) const = default;
};

struct Column {
    Field field;
    Values values;

    std::size_t size() const;
    bool isMissing(std::size_t row) const;
    /// The value as it is exported; nothing where it is missing.
    void appendText(std::string& text, std::size_t row) const;
    QString text(std::size_t row) const;
};

/// Typed rows in memory.
struct Frame {
    std::vector<Column> columns;

    std::size_t rows() const { return columns.empty() ? 0 : columns.front().size(); }
    std::vector<Field> fields() const;
    const Column* find(std::string_view name) const;

    /// The values of a column, or null if there is no such column.
    template <typename Type>
    const Type* values(std::string_view name) const
    {
        const Column* column = find(name);
        return column ? std::get_if<Type>(&column->values) : nullptr;
    }
};

/// Builds Texts a row at a time. An empty word is a missing value.
class TextsBuilder {
public:
    void add(std::string_view word) { m_codes.push_back(word.empty() ? noCode : m_words.add(word)); }
    Texts finish() { return {m_words.words(), std::move(m_codes)}; }

private:
    Dictionary m_words;
    std::vector<Code> m_codes;
};

Texts textsOf(const std::vector<std::string>& rows);
Column missingColumn(const Field& field, std::size_t rows);
Precision precisionOf(ValueType type);

/// The shortest text that reads back as the same number, with no exponent where it is a whole number that is exact.
void appendNumber(std::string& text, double number);

/// How many rows hold each word.
std::vector<std::int64_t> wordCounts(const Texts& texts);

/// The chosen rows, in that order, without the words that only other rows used.
Frame takeRows(const Frame& frame, std::span<const std::uint32_t> rows);

/// Joins frames that have the given fields, in that order.
Frame concatenate(const std::vector<Field>& fields, std::span<const Frame> frames);

} // namespace lifelens::tables
