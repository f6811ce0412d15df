#include "core/tables/export.h"
#include "core/tables/workbook.h"
#include "core/text.h"

namespace lifelens::tables {
namespace {

class XlsxExporter : public Exporter {
public:
    XlsxExporter(const QString& path, const std::vector<Field>& fields) : m_workbook(path)
    {
        m_workbook.addSheet();
        m_workbook.freezeRows(1);
        for (std::size_t column = 0; column < fields.size(); ++column) {
            const Field& field = fields[column];
            m_workbook.setColumn(column, field.type == ValueType::Time ? 20 : 16, styleOf(field.type));
            m_workbook.write({0, column}, field.name, {.isBold = true});
        }
    }

    void write(const Frame& frame) override
    {
        if (m_row + frame.rows() > Workbook::mostRows)
            refuse(Tr::tr("A workbook holds at most %1 rows; write .csv or .parquet instead.")
                       .arg(countText(Workbook::mostRows - 1)));
        for (std::size_t row = 0; row < frame.rows(); ++row, ++m_row) {
            for (std::size_t column = 0; column < frame.columns.size(); ++column) {
                if (!frame.columns[column].isMissing(row))
                    writeCell(frame.columns[column], row, {m_row, column});
            }
        }
    }

    void finish() override { m_workbook.commit(); }

private:
    static Workbook::Style styleOf(ValueType type)
    {
        switch (type) {
        case ValueType::Number:
        case ValueType::Probability:
            return {};
        case ValueType::Time:
            return {"yyyy-mm-dd hh:mm:ss"};
        case ValueType::Date:
            return {"yyyy-mm-dd"};
        case ValueType::Month:
            return {"yyyy-mm"};
        default:
            // So that an id typed in later keeps its zeros and digits.
            return {"@"};
        }
    }

    void writeCell(const Column& column, std::size_t row, Workbook::Place place)
    {
        std::visit(
            [&]<typename Held>(const Held& values) {
                if constexpr (std::is_same_v<Held, Texts>)
                    m_workbook.write(place, values.words[values.codes[row]], styleOf(column.field.type));
                else
                    m_workbook.write(place, values[row], styleOf(column.field.type));
            },
            column.values);
    }

    Workbook m_workbook;
    std::size_t m_row = 1;
};

} // namespace

std::unique_ptr<Exporter> openXlsxExporter(const QString& path, const std::vector<Field>& fields)
{
    return std::make_unique<XlsxExporter>(path, fields);
}

} // namespace lifelens::tables
