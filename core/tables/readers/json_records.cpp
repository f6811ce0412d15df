#include "core/tables/readers/json_records.h"

#include "core/error.h"
#include "core/text.h"

#include <QRegularExpression>

namespace lifelens::tables {

JsonRecordStream::JsonRecordStream(const Source& source, const QString& encoding)
    : m_fileName(source.name()), m_stream(source, encoding)
{
    constexpr std::size_t startBytes = 4096;
    const TextBlock block = m_stream.read(startBytes);
    m_stream.putBack(block.text);
    const QString start = QString::fromUtf8(block.text.data(), std::ssize(block.text)).trimmed();
    // An object whose brace is alone on its line cannot be a line of JSON Lines.
    static const QRegularExpression document(R"(^\{(\s*\n|[^\n]*"FeatureCollection"))");
    if (start.startsWith(u'['))
        m_recordParents = "[";
    else if (start.contains(document) || m_fileName.endsWith(".geojson", Qt::CaseInsensitive))
        m_recordParents = "{[";
}

std::optional<JsonBlock> JsonRecordStream::readBlock(std::size_t bytes)
{
    constexpr std::size_t maxRecordBytes = 1U << 25U;
    while (true) {
        JsonBlock block{m_stream.read(bytes)};
        const std::string_view text(block.owner.text.data(), block.owner.text.size());
        const bool isLast = block.owner.isLast;
        if (text.empty() && isLast && m_openBrackets.empty())
            return std::nullopt;
        const std::int64_t firstLine = m_line;
        const std::size_t consumed =
            m_recordParents.empty() ? splitLines(text, isLast, block.records) : splitArray(text, isLast, block.records);
        m_stream.checkDecoded(text.substr(0, consumed), firstLine);
        m_stream.putBack(block.owner.text.subspan(consumed));
        if (isLast && !m_openBrackets.empty())
            refuse(Tr::tr("%1 ends before its JSON is complete.").arg(m_fileName));
        if (consumed > 0)
            return block;
        if (text.size() > maxRecordBytes)
            refuseLongCell(m_fileName, m_line);
    }
}

std::size_t JsonRecordStream::splitLines(std::string_view text, bool isLast, std::vector<JsonRecord>& records)
{
    const std::size_t consumed = isLast ? text.size() : text.rfind('\n') + 1;
    for (std::string_view rest = text.substr(0, consumed); !rest.empty(); ++m_line) {
        const std::size_t end = std::min(rest.find('\n'), rest.size());
        if (const std::string_view line = trimmed(rest.substr(0, end)); !line.empty())
            records.push_back({m_line, line});
        rest.remove_prefix(std::min(end + 1, rest.size()));
    }
    return consumed;
}

std::size_t JsonRecordStream::splitArray(std::string_view text, bool isLast, std::vector<JsonRecord>& records)
{
    std::string brackets = m_openBrackets;
    std::int64_t line = m_line;
    std::size_t consumed = 0;
    std::size_t recordBegin = 0;
    std::int64_t recordLine = 0;
    bool isInString = false;
    for (std::size_t index = 0; index < text.size(); ++index) {
        const char character = text[index];
        line += character == '\n' ? 1 : 0;
        if (character == '"') {
            isInString = !isInString;
        } else if (isInString) {
            index += character == '\\' ? 1 : 0;
        } else if (character == '{' || character == '[') {
            if (brackets == m_recordParents)
                std::tie(recordBegin, recordLine) = std::pair(index, line);
            brackets += character;
        } else if ((character == '}' || character == ']') && !brackets.empty()) {
            brackets.pop_back();
            if (brackets != m_recordParents)
                continue;
            consumed = index + 1;
            records.push_back({recordLine, text.substr(recordBegin, consumed - recordBegin)});
            std::tie(m_line, m_openBrackets) = std::pair(line, brackets);
        }
    }
    if (isLast)
        m_openBrackets = brackets;
    return isLast ? text.size() : consumed;
}

} // namespace lifelens::tables
