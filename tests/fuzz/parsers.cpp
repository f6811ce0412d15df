// libFuzzer's way into each parser that is written here. LIFELENS_PARSER names the one. See tests/fuzz/run.

#include "core/files.h"
#include "core/json.h"
#include "core/needs/encoder.h"
#include "core/places/encoder.h"
#include "core/stages/encoder.h"
#include "core/tables/importer.h"
#include "core/text.h"

#include <QFile>
#include <QTemporaryDir>

#include <zip.h>

#include <bit>
#include <ranges>

using namespace lifelens;
using namespace lifelens::tables;

namespace {

void require(bool holds)
{
    if (!holds)
        std::abort();
}

QString scratchPath(const char* name)
{
    static const QTemporaryDir folder;
    return folder.filePath(name);
}

/// With no syncing, which would take longer than the parser.
QString scratchFile(const char* name, std::string_view bytes)
{
    QFile file(scratchPath(name));
    require(file.open(QIODevice::WriteOnly) && file.write(bytes.data(), std::ssize(bytes)) == std::ssize(bytes));
    return file.fileName();
}

void readDate(std::string_view text)
{
    text = trimmed(text);
    isClock(text);
    parseShortMonth(text);
    for (const std::optional<DateOrder> order :
         {std::optional<DateOrder>(), {DateOrder::DayFirst}, {DateOrder::MonthFirst}, {DateOrder::YearFirst}}) {
        const ParsedTime parsed = parseTime(text, order);
        // What is written is read back.
        if (parsed.status == ParsedTime::Status::Local && isPlausible(parsed.time))
            require(parseTime(timeText(parsed.time).toStdString()).time == parsed.time);
    }
}

void readNumber(std::string_view text)
{
    text = trimmed(text);
    meansMissing(text);
    require(text.starts_with(withoutPointZero(text)));
    const NumberReadings readings = parseNumber(text);
    require(std::isfinite(readings.withPoint.value_or(0)) && std::isfinite(readings.withComma.value_or(0)));
}

void readTable(const QString& path)
{
    const Preview preview = previewFile(path, kindNamed("events"), {.skipBadRows = true}, {}, false);
    for (const Column& column : preview.rows.frame.columns)
        require(column.size() == preview.rows.frame.rows());
}

void readCsv(std::string_view text)
{
    readTable(scratchFile("fuzzed.csv", text));
}

/// The input is a workbook's files, each as a name, a line end and its text, with form feeds between: a change to the
/// zip itself would only fail its checksum.
void readWorkbook(std::string_view entries)
{
    const QString path = scratchPath("fuzzed.xlsx");
    zip_t* archive = zip_open(qPrintable(path), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
    for (const auto range : entries | std::views::split('\f')) {
        const std::string_view entry(range.begin(), range.end());
        const std::string name(entry.substr(0, std::min<std::size_t>(entry.find('\n'), 100)));
        const std::string_view text = entry.substr(std::min(name.size() + 1, entry.size()));
        zip_source_t* source = zip_source_buffer(archive, text.data(), text.size(), 0);
        const zip_int64_t index = zip_file_add(archive, name.c_str(), source, 0);
        if (index < 0)
            zip_source_free(source);
        else
            zip_set_file_compression(archive, index, ZIP_CM_STORE, 0);
    }
    if (zip_close(archive) != 0)
        return zip_discard(archive);
    readTable(path);
}

/// With its checksum made right, as somebody who meant harm would make it.
std::string resealed(std::string_view bytes)
{
    constexpr std::size_t lengthBytes = sizeof(std::uint64_t);
    const std::size_t end = bytes.find("}} ", lengthBytes);
    const std::size_t dataStart = bytes.find_first_not_of(' ', end + 2);
    if (end == std::string_view::npos || dataStart == std::string_view::npos)
        return std::string(bytes);
    QJsonObject header = parseJson(toQString(bytes.substr(lengthBytes, end + 2 - lengthBytes))).object();
    QJsonObject metadata = header.value("__metadata__").toObject();
    const std::uint64_t seed = stableHash(metadata.value("manifest").toString().toStdString());
    metadata["checksum"] = QString::number(stableHash(bytes.substr(dataStart), seed), 16);
    header["__metadata__"] = metadata;
    const std::string text = jsonText(header).toStdString();
    const auto length = std::bit_cast<std::array<char, lengthBytes>>(static_cast<std::uint64_t>(text.size()));
    return std::string(length.begin(), length.end()).append(text).append(bytes.substr(dataStart));
}

void readModel(std::string_view bytes)
{
    const runs::ModelFile file = runs::ModelFile::read(scratchFile("fuzzed.safetensors", resealed(bytes)));
    if (file.manifest["study"] == "needs")
        needs::Encoder::load(file, {});
    else if (file.manifest["study"] == "stages")
        stages::Encoder::load(file);
    else
        places::Encoder::load(file);
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size)
{
    static const auto parser = std::map<QString, void (*)(std::string_view)>{
        {"dates", readDate},
        {"numbers", readNumber},
        {"csv", readCsv},
        {"xlsx", readWorkbook},
        {"model", readModel}}.at(qEnvironmentVariable("LIFELENS_PARSER"));
    try {
        parser({bytes, size});
    } catch (const Error&) {
        // A message for the user is a right answer. Any other exception is a fault.
        return 0;
    }
    return 0;
}
