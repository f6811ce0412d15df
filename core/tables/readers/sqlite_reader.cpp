#include "core/database.h"
#include "core/tables/readers/row_buffer.h"

#include <QSqlRecord>

namespace lifelens::tables {
namespace {

QString quotedName(QString name)
{
    return u'"' + name.replace(u'"', "\"\"") + u'"';
}

class SqliteReader : public Reader {
public:
    SqliteReader(const Source& source, const ReadOptions& options)
        : m_database(source.path, Database::Mode::ForeignFile)
    {
        m_header.sheets = m_database.texts("SELECT name FROM sqlite_master WHERE type IN ('table', 'view') "
                                           "AND substr(name, 1, 7) != 'sqlite_' ORDER BY name");
        const QString table = quotedName(chooseSheet(source, m_header.sheets, options));
        if (!options.headOnly)
            m_rowCount = m_database.scalar("SELECT count(*) FROM " + table).toLongLong();
        m_rows = m_database.run("SELECT * FROM " + table);
        for (int column = 0; column < m_rows.record().count(); ++column)
            m_header.names += m_rows.record().fieldName(column);
    }

    const Header& header() const override { return m_header; }
    double fractionRead() const override { return static_cast<double>(m_line) / static_cast<double>(m_rowCount + 1); }

    std::optional<Slice> next(std::size_t bytes, const std::vector<bool>& wanted) override
    {
        std::vector<std::string> cells(wanted.size());
        CellTypes types(wanted.size());
        return RowBuffer::slice(bytes, wanted, [&](RowBuffer& rows) {
            if (!m_database.next(m_rows))
                return false;
            for (std::size_t column = 0; column < cells.size(); ++column) {
                const QVariant value = m_rows.value(static_cast<int>(column));
                cells[column].clear();
                types[column] = value.typeId() == QMetaType::Double ? CellType::Number : CellType::Text;
                if (types[column] == CellType::Number)
                    appendNumber(cells[column], value.toDouble());
                else if (value.typeId() == QMetaType::QByteArray)
                    cells[column] = formatBytes(value.toByteArray().toStdString());
                else
                    cells[column] = value.toString().toStdString();
            }
            rows.add(++m_line, cells, types);
            return true;
        });
    }

private:
    Database m_database;
    QSqlQuery m_rows;
    Header m_header;
    std::int64_t m_rowCount = 0;
    std::int64_t m_line = 0;
};

} // namespace

std::unique_ptr<Reader> openSqlite(const Source& source, const ReadOptions& options)
{
    return std::make_unique<SqliteReader>(source, options);
}

} // namespace lifelens::tables
