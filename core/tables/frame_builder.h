#pragma once

#include "core/tables/frame.h"

#include <QString>

namespace lifelens::tables {

/// Builds a frame a row at a time.
class FrameBuilder {
public:
    explicit FrameBuilder(std::vector<Field> fields) : m_fields(std::move(fields)), m_columns(m_fields.size()) {}

    /// One value for each field: text, a time or a number.
    template <typename... Cells>
    void addRow(const Cells&... values)
    {
        Q_ASSERT(sizeof...(values) == m_fields.size());
        auto column = m_columns.begin();
        (add(*column++, values), ...);
    }

    Frame finish()
    {
        Frame frame;
        for (std::size_t index = 0; index < m_fields.size(); ++index) {
            Values& values = frame.columns.emplace_back(missingColumn(m_fields[index], 0)).values;
            if (std::holds_alternative<Texts>(values))
                values = m_columns[index].texts.finish();
            else if (std::holds_alternative<Times>(values))
                values = std::move(m_columns[index].times);
            else
                values = std::move(m_columns[index].numbers);
        }
        return frame;
    }

private:
    struct Gathered {
        TextsBuilder texts;
        Times times;
        Numbers numbers;
    };

    template <typename Value>
    static void add(Gathered& column, const Value& value)
    {
        if constexpr (std::is_arithmetic_v<Value>)
            column.numbers.push_back(static_cast<double>(value));
        else if constexpr (std::is_same_v<Value, Time>)
            column.times.push_back(value);
        else if constexpr (std::is_same_v<Value, QString>)
            column.texts.add(value.toStdString());
        else
            column.texts.add(value);
    }

    std::vector<Field> m_fields;
    std::vector<Gathered> m_columns;
};

} // namespace lifelens::tables
