#pragma once

#include "core/tables/readers/text_stream.h"

namespace lifelens::tables {

/// The text of one JSON value that should be an object.
struct JsonRecord {
    std::int64_t line = 0;
    std::string_view text;
};

struct JsonBlock {
    TextBlock owner;
    std::vector<JsonRecord> records;
};

/// Splits a file into records, so that they can be parsed in parallel. They are its lines, or the objects of an array
/// that is the document itself or, as in GeoJSON, a member of it.
class JsonRecordStream {
public:
    JsonRecordStream(const Source& source, const QString& encoding);

    /// The records in about the next `bytes` bytes; none at the end of the file.
    std::optional<JsonBlock> readBlock(std::size_t bytes);
    double getFractionRead() const { return m_stream.fractionRead(); }

private:
    /// These append to `records`, and return the number of bytes that they consumed.
    std::size_t splitLines(std::string_view text, bool isLast, std::vector<JsonRecord>& records);
    std::size_t splitArray(std::string_view text, bool isLast, std::vector<JsonRecord>& records);

    QString m_fileName;
    TextStream m_stream;
    std::int64_t m_line = 1;
    /// The brackets that enclose a record of an array, "[" or "{["; empty for JSON Lines.
    std::string m_recordParents;
    /// The brackets that are open at the start of the next block.
    std::string m_openBrackets;
};

} // namespace lifelens::tables
