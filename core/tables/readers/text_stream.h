#pragma once

#include "core/tables/readers/reader.h"

#include <arrow/io/type_fwd.h>

namespace lifelens::tables {

/// Text that any thread can own. A NUL follows its last byte.
struct TextBlock {
    std::shared_ptr<void> owner;
    std::span<char> text;
    bool isLast = false;
};

/// A text file, decompressed and decoded to UTF-8, in blocks.
class TextStream {
public:
    TextStream(const Source& source, const QString& encoding);

    /// What was put back, followed by up to that many new bytes.
    TextBlock read(std::size_t bytes);
    void putBack(std::span<const char> text) { m_putBack.assign(text.begin(), text.end()); }
    double fractionRead() const;

    /// Refuses text that did not decode, naming its line. Kept apart from read() so that it can run in parallel.
    void checkDecoded(std::string_view text, std::int64_t firstLine) const;

private:
    std::size_t readRaw(char* out, std::size_t bytes);
    std::size_t readDecoded(char* out, std::size_t bytes);

    Source m_source;
    QString m_encoding;
    std::shared_ptr<arrow::io::ReadableFile> m_file;
    std::shared_ptr<arrow::io::InputStream> m_input;
    std::shared_ptr<void> m_decoder;
    std::string m_undecoded;
    std::string m_putBack;
    bool m_isAtStart = true;
    bool m_isAtEnd = false;
};

} // namespace lifelens::tables
