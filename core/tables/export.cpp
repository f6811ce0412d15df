#include "core/tables/export.h"

#include "core/files.h"
#include "core/parallel.h"
#include "core/tables/formula_guard.h"
#include "core/tables/parquet_file.h"

#include <QFileInfo>

#include <cstdio>
#include <optional>

namespace lifelens::tables {
namespace {

std::string csvCell(std::string_view text)
{
    std::string cell = (needsFormulaGuard(text) ? "'" : "") + std::string(text);
    // Other separators are quoted too: a spreadsheet set up for them would start a cell, or a formula, there.
    if (cell.find_first_of(",;\t\"\r\n") == std::string::npos)
        return cell;
    std::string escaped = "\"";
    for (const char character : cell)
        escaped.append(character == '"' ? 2 : 1, character);
    return escaped + '"';
}

class CsvExporter : public Exporter {
public:
    CsvExporter(const QString& path, const std::vector<Field>& fields)
    {
        if (path != u"-")
            m_file.emplace(path);
        std::string header;
        for (const Field& field : fields)
            header += csvCell(field.name) + (&field == &fields.back() ? '\n' : ',');
        put(header);
    }

    void write(const Frame& frame) override
    {
        std::vector<std::vector<std::string>> cells(frame.columns.size());
        for (std::size_t column = 0; column < cells.size(); ++column) {
            if (const auto* texts = std::get_if<Texts>(&frame.columns[column].values))
                std::ranges::transform(texts->words, std::back_inserter(cells[column]), csvCell);
        }
        constexpr std::size_t blockRows = 8192;
        const auto format = [&](std::size_t block) {
            std::string text;
            for (std::size_t row = block * blockRows; row < std::min((block + 1) * blockRows, frame.rows()); ++row) {
                for (std::size_t column = 0; column < cells.size(); ++column) {
                    const auto* texts = std::get_if<Texts>(&frame.columns[column].values);
                    if (texts && texts->codes[row] != noCode)
                        text += cells[column][texts->codes[row]];
                    else
                        frame.columns[column].appendText(text, row);
                    text += column + 1 == cells.size() ? '\n' : ',';
                }
            }
            return text;
        };
        mapInOrder((frame.rows() + blockRows - 1) / blockRows, format,
                   [&](std::size_t, const std::string& text) { put(text); });
    }

    void finish() override
    {
        if (m_file)
            m_file->commit();
    }

private:
    void put(std::string_view text)
    {
        if (m_file)
            m_file->write(text);
        else if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0)
            fail(Tr::tr("Cannot write to standard output: %1.").arg(qt_error_string(errno)));
    }

    std::optional<AtomicFile> m_file;
};

class ParquetExporter : public Exporter {
public:
    ParquetExporter(const QString& path, const std::vector<Field>& fields)
        : m_file(path), m_encoder(fields, [this](std::string_view bytes) { m_file.write(bytes); })
    {
    }

    void write(const Frame& frame) override { m_encoder.write(frame); }
    void finish() override
    {
        m_encoder.finish();
        m_file.commit();
    }

private:
    AtomicFile m_file;
    ParquetEncoder m_encoder;
};

} // namespace

std::unique_ptr<Exporter> openExporter(const QString& path, const std::vector<Field>& fields)
{
    const QString extension = QFileInfo(path).suffix().toLower();
    if (path == u"-" || extension == u"csv")
        return std::make_unique<CsvExporter>(path, fields);
    if (extension == u"parquet")
        return std::make_unique<ParquetExporter>(path, fields);
    if (extension == u"xlsx")
        return openXlsxExporter(path, fields);
    refuse(Tr::tr("The name %1 must end in .csv, .parquet or .xlsx.").arg(path));
}

void exportFrame(const Frame& frame, const QString& path)
{
    const auto exporter = openExporter(path, frame.fields());
    exporter->write(frame);
    exporter->finish();
}

void exportTable(const Table& table, const QString& path, const Progress& progress)
{
    const auto exporter = openExporter(path, table.fields);
    for (std::size_t part = 0; part < table.parts.size(); ++part) {
        progress.report(part, table.parts.size());
        exporter->write(table.readPart(part, table.fields));
    }
    exporter->finish();
}

} // namespace lifelens::tables
