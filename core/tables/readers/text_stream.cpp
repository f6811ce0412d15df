#include "core/tables/readers/text_stream.h"

#include "core/tables/arrow_support.h"
#include "core/text.h"

#include <QStringConverter>

#include <arrow/io/compressed.h>
#include <arrow/io/file.h>
#include <arrow/util/compression.h>
#include <arrow/util/utf8.h>
#include <iconv.h>

namespace lifelens::tables {
namespace {

arrow::util::Codec* codecFor(const QString& path)
{
    static const auto gzip = valueOf(arrow::util::Codec::Create(arrow::Compression::GZIP));
    static const auto zstd = valueOf(arrow::util::Codec::Create(arrow::Compression::ZSTD));
    if (path.endsWith(".gz", Qt::CaseInsensitive))
        return gzip.get();
    return path.endsWith(".zst", Qt::CaseInsensitive) ? zstd.get() : nullptr;
}

std::shared_ptr<arrow::io::InputStream> openDecompressed(const QString& path,
                                                         std::shared_ptr<arrow::io::InputStream> file)
{
    if (auto* codec = codecFor(path))
        return valueOf(arrow::io::CompressedInputStream::Make(codec, file));
    return file;
}

} // namespace

TextStream::TextStream(const Source& source, const QString& encoding)
    : m_source(source),
      m_encoding(encoding.isEmpty() ? "UTF-8" : encoding),
      m_file(valueOf(arrow::io::ReadableFile::Open(source.path.toStdString()), blameInput(source.path))),
      m_input(openDecompressed(source.path, m_file))
{
    arrow::util::InitializeUTF8();

    constexpr std::size_t maxMarkBytes = 4;
    const std::string start = valueOf(m_input->Read(maxMarkBytes), blameInput(source.path))->ToString();
    if (const auto marked = QStringConverter::encodingForData(start); marked && encoding.isEmpty())
        m_encoding = QStringConverter::nameForEncoding(*marked);

    if (nameKey(m_encoding) != u"utf8") {
        iconv_t decoder = iconv_open("UTF-8", m_encoding.toUtf8().constData());
        if (reinterpret_cast<std::intptr_t>(decoder) == -1)
            refuse(Tr::tr("%1 is not the name of an encoding.").arg(inQuotes(encoding)), Remedy::Encoding);
        m_decoder.reset(decoder, iconv_close);
    }
    (m_decoder ? m_undecoded : m_putBack) = start;
}

TextBlock TextStream::read(std::size_t bytes)
{
    // Arrow's allocator gives such blocks back to the system, which must then clear them again.
    const std::shared_ptr<void> buffer(::operator new(m_putBack.size() + bytes + 1),
                                       [](void* block) { ::operator delete(block); });
    char* begin = static_cast<char*>(buffer.get());
    char* end = std::ranges::copy(std::exchange(m_putBack, {}), begin).out;
    if (!m_isAtEnd)
        end += m_decoder ? readDecoded(end, bytes) : readRaw(end, bytes);
    *end = '\0';
    constexpr std::string_view byteOrderMark = "\ufeff";
    if (std::exchange(m_isAtStart, false)) {
        if (std::string_view(begin, end).starts_with(byteOrderMark))
            begin += byteOrderMark.size();
        // Latin letters in UTF-16 would pass for UTF-8, with a NUL beside each.
        if (end - begin > 1 && (begin[0] == '\0' || begin[1] == '\0'))
            checkDecoded("\xff", 1);
    }
    return {buffer, {begin, end}, m_isAtEnd};
}

std::size_t TextStream::readRaw(char* out, std::size_t bytes)
{
    const auto count = static_cast<std::size_t>(
        valueOf(m_input->Read(static_cast<std::int64_t>(bytes), out), blameInput(m_source.path)));
    m_isAtEnd = count < bytes;
    return count;
}

std::size_t TextStream::readDecoded(char* out, std::size_t bytes)
{
    constexpr std::size_t mostGrowth = 5;
    const std::size_t kept = m_undecoded.size();
    m_undecoded.resize(kept + bytes / mostGrowth);
    m_undecoded.resize(kept + readRaw(m_undecoded.data() + kept, bytes / mostGrowth));

    char* in = m_undecoded.data();
    std::size_t inLeft = m_undecoded.size();
    std::size_t outLeft = bytes;
    char* cursor = out;
    const bool stopped = iconv(m_decoder.get(), &in, &inLeft, &cursor, &outLeft) == static_cast<std::size_t>(-1);
    if (stopped && (errno != EINVAL || m_isAtEnd)) {
        // No UTF-8 holds this byte, so checkDecoded() stops here, where the line is known.
        *cursor++ = '\xff';
        m_isAtEnd = true;
    }
    m_undecoded.erase(0, m_undecoded.size() - inLeft);
    return cursor - out;
}

double TextStream::fractionRead() const
{
    return static_cast<double>(valueOf(m_file->Tell())) / static_cast<double>(m_source.bytes);
}

void TextStream::checkDecoded(std::string_view text, std::int64_t firstLine) const
{
    if (arrow::util::ValidateUTF8(text))
        return;
    std::int64_t line = firstLine;
    for (std::size_t end = text.find_first_of("\r\n");
         end != std::string_view::npos && arrow::util::ValidateUTF8(text.substr(0, end));
         end = text.find_first_of("\r\n")) {
        text.remove_prefix(end + (text.substr(end, 2) == "\r\n" ? 2 : 1));
        ++line;
    }
    refuse(Tr::tr("Line %1 of %2 is not %3 text, so name its encoding, such as GB18030, Windows-1252 or UTF-16.")
               .arg(QString::number(line), m_source.name(), m_encoding),
           Remedy::Encoding);
}

} // namespace lifelens::tables
