#include "core/tables/readers/reader.h"

#include "core/error.h"
#include "core/tables/kinds.h"
#include "core/tables/readers/month_columns.h"
#include "core/text.h"

#include <arrow/util/utf8.h>

namespace lifelens::tables {
namespace {

std::unique_ptr<Reader> openFormat(const Source& source, const ReadOptions& options)
{
    switch (source.getFormat()) {
    case FileFormat::Text:
        return openCsv(source, options);
    case FileFormat::Json:
        return openJson(source, options);
    case FileFormat::Parquet:
        return openParquet(source, options);
    case FileFormat::ArrowStream:
        return openArrowStream(source, options);
    case FileFormat::Workbook:
        return openXlsx(source, options);
    case FileFormat::Sqlite:
        return openSqlite(source, options);
    case FileFormat::Unsupported:
        break;
    }
    refuse(Tr::tr("Lifelens does not read the format of %1; save its table as .xlsx or .csv.").arg(source.name()));
}

} // namespace

const CellTypes& Batch::getTypes(std::size_t column) const
{
    static const CellTypes allText;
    return column < types.size() ? types[column] : allText;
}

std::string formatBytes(std::string_view bytes)
{
    arrow::util::InitializeUTF8();
    return arrow::util::ValidateUTF8(bytes) ? std::string(bytes)
                                            : QByteArrayView(bytes).toByteArray().toHex().toStdString();
}

TextCells asText(const Cells& cells, std::deque<std::string>& storage)
{
    if (const auto* text = std::get_if<TextCells>(&cells))
        return *text;
    TextCells text;
    if (const auto* numbers = std::get_if<Numbers>(&cells)) {
        for (const double number : *numbers) {
            std::string& written = storage.emplace_back();
            if (!std::isnan(number))
                appendNumber(written, number);
            text.emplace_back(written);
        }
        return text;
    }
    const auto& [times, isUtc] = std::get<TimeCells>(cells);
    for (const Time time : times) {
        std::string& written = storage.emplace_back();
        if (time != noTime) {
            appendTime(written, time, time == dayOf(time) && !isUtc ? Precision::Day : Precision::Second);
            written += isUtc ? "Z" : "";
        }
        text.emplace_back(written);
    }
    return text;
}

std::unique_ptr<Reader> openReader(const Source& source, const ReadOptions& options)
{
    if (source.bytes == 0)
        refuse(Tr::tr("%1 is empty.").arg(source.name()));
    auto reader = openFormat(source, options);
    if (reader->header().names.size() > maxColumns)
        refuseTooManyColumns(source);
    return unpivotMonthColumns(addPartitionColumns(std::move(reader), source), source, options);
}

QString chooseSheet(const Source& source, const QStringList& sheets, const ReadOptions& options)
{
    if (sheets.isEmpty())
        refuse(Tr::tr("%1 holds no table.").arg(source.name()));
    if (options.sheet.isEmpty() && sheets.size() == 1)
        return sheets.front();
    for (const QString& sheet : sheets) {
        if (sheet.compare(options.sheet, Qt::CaseInsensitive) == 0)
            return sheet;
    }
    const QString sentence = options.sheet.isEmpty() ? Tr::tr("%1 holds several tables, so choose one of %2.")
                                                     : Tr::tr("%1 has no table of that name; it holds %2.");
    throw Error(Error::Cause::Input, sentence.arg(source.name(), sheets.join(", ")), Remedy::Sheet, sheets);
}

void refuseTooManyColumns(const Source& source)
{
    refuse(Tr::tr("%1 has more than %2 columns, which is the limit.").arg(source.name(), countText(maxColumns)));
}

void refuseLongCell(const QString& file, std::int64_t line)
{
    refuse(Tr::tr("Line %1 of %2 has a cell of more than 1 MiB, which is the limit.").arg(QString::number(line), file));
}

} // namespace lifelens::tables
