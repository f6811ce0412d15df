#pragma once

#include "core/files.h"
#include "core/json.h"
#include "core/tables/arrow_support.h"
#include "tests/support/scratch.h"

#include <arrow/array.h>
#include <arrow/compute/cast.h>
#include <arrow/io/compressed.h>
#include <arrow/io/file.h>
#include <arrow/json/from_string.h>
#include <arrow/table.h>
#include <arrow/util/compression.h>
#include <parquet/arrow/writer.h>
#include <zip.h>

// Writers of the formats that Lifelens imports.
namespace lifelens::tests {

using tables::check;
using tables::valueOf;

inline QString saveZip(const QString& path, const std::map<QString, QString>& entries)
{
    zip_t* archive = zip_open(qPrintable(path), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
    QByteArrayList contents;
    for (const auto& [name, xml] : entries) {
        const QByteArray& bytes = contents.emplace_back(xml.toUtf8());
        zip_file_add(archive, qPrintable(name), zip_source_buffer(archive, bytes.constData(), bytes.size(), 0), 0);
    }
    zip_close(archive);
    return path;
}

/// Rows of cells, the first of which is the header.
using Grid = QList<QStringList>;

/// Columns past the end of `types` are text. An empty cell is null.
inline QString saveParquet(const QString& path, const Grid& grid, const arrow::DataTypeVector& types = {})
{
    arrow::FieldVector fields;
    arrow::ArrayVector arrays;
    for (qsizetype column = 0; column < grid.front().size(); ++column) {
        QJsonArray cells;
        for (const QStringList& row : grid.mid(1))
            cells += row[column].isEmpty() ? QJsonValue() : row[column];
        const auto type = column < std::ssize(types) ? types[column] : arrow::utf8();
        const bool isList = arrow::is_list(type->id());
        const QString json = isList ? jsonText(cells).remove(u'"') : jsonText(cells);
        const auto given = valueOf(arrow::json::ArrayFromJSONString(isList ? type : arrow::utf8(), json.toStdString()));
        fields.push_back(arrow::field(grid.front()[column].toStdString(), type));
        arrays.push_back(valueOf(arrow::compute::Cast(*given, type)));
    }
    QDir().mkpath(QFileInfo(path).path());
    constexpr int rowsPerGroup = 3;
    check(parquet::arrow::WriteTable(*arrow::Table::Make(arrow::schema(fields), arrays), arrow::default_memory_pool(),
                                     valueOf(arrow::io::FileOutputStream::Open(path.toStdString())), rowsPerGroup));
    return path;
}

inline QString saveCompressed(const QString& path, const QByteArray& bytes)
{
    const auto codec =
        valueOf(arrow::util::Codec::Create(path.endsWith(".gz") ? arrow::Compression::GZIP : arrow::Compression::ZSTD));
    const auto stream = valueOf(arrow::io::CompressedOutputStream::Make(
        codec.get(), valueOf(arrow::io::FileOutputStream::Open(path.toStdString()))));
    check(stream->Write(bytesOf(bytes)));
    check(stream->Close());
    return path;
}

inline QString saveSqlite(const QString& path, const QString& table, const Grid& grid)
{
    const Database database(path);
    database.transaction([&] {
        database.run(QString("CREATE TABLE [%1] ([%2])").arg(table, grid.front().join("], [")));
        for (const QStringList& row : grid.mid(1))
            database.run(QString("INSERT INTO [%1] VALUES (%2)").arg(table, QStringList(row.size(), "?").join(u',')),
                         QVariant(row).toList());
    });
    return path;
}

inline QString xlsxRows(const Grid& grid)
{
    QString xml = "<sheetData>";
    for (const QStringList& row : grid) {
        xml += "<row>";
        for (const QString& cell : row)
            xml += "<c t='inlineStr'><is><t>" + cell.toHtmlEscaped() + "</t></is></c>";
        xml += "</row>";
    }
    return xml + "</sheetData>";
}

/// Style 1 is a built-in date and time, 2 a date of the user's own, and 3 pads to five digits.
inline QString saveXlsx(const QString& path, const QStringList& sheets, const QString& strings = {},
                        bool from1904 = false)
{
    std::map<QString, QString> entries{
        {"xl/strings.xml", "<sst>" + strings + "</sst>"},
        {"xl/styles.xml", "<styleSheet><numFmts><numFmt numFmtId='164' formatCode='yyyy\"年\"m\"月\"d\"日\"'/>"
                          "<numFmt numFmtId='165' formatCode='00000'/></numFmts><cellXfs><xf numFmtId='0'/>"
                          "<xf numFmtId='22'/><xf numFmtId='164'/><xf numFmtId='165'/></cellXfs></styleSheet>"}};
    QString links = "<Relationship Type='x/sharedStrings' Target='strings.xml'/>"
                    "<Relationship Type='x/styles' Target='/xl/styles.xml'/>";
    QString names;
    for (qsizetype sheet = 1; sheet <= sheets.size(); ++sheet) {
        entries[QString("xl/%1.xml").arg(sheet)] = "<worksheet>" + sheets[sheet - 1] + "</worksheet>";
        links += QString("<Relationship Id='r%1' Type='x/worksheet' Target='%1.xml'/>").arg(sheet);
        names += QString("<sheet name='Sheet%1' r:id='r%1'/>").arg(sheet);
    }
    entries["xl/_rels/workbook.xml.rels"] = "<Relationships>" + links + "</Relationships>";
    entries["xl/workbook.xml"] =
        QString("<workbook xmlns:r='r'><workbookPr date1904='%1'/><sheets>%2</sheets></workbook>")
            .arg(from1904 ? "1" : "0", names);

    return saveZip(path, entries);
}

} // namespace lifelens::tests
