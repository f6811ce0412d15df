#include "core/tables/readers/csv_scan.h"

#include "core/error.h"
#include "core/tables/kinds.h"

#include <emmintrin.h>

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

namespace lifelens::tables {
namespace {

bool isLineEnd(char character)
{
    return character == '\n' || character == '\r';
}

constexpr std::ptrdiff_t vectorBytes = sizeof(__m128i);

/// One bit for each of the `vectorBytes` bytes at `bytes` that equals `character`.
std::uint64_t matchBytes(char character, const char* bytes)
{
    const __m128i vector = _mm_loadu_si128(reinterpret_cast<const __m128i*>(bytes));
    return _mm_movemask_epi8(_mm_cmpeq_epi8(vector, _mm_set1_epi8(character)));
}

class CsvScanner {
public:
    CsvScanner(std::span<char> text, const CsvDialect& dialect, bool isLast)
        : m_begin(text.data()),
          m_end(text.data() + text.size()),
          m_dialect(dialect),
          m_quote(dialect.quoting == Quoting::None ? '\n' : '"'),
          m_isLast(isLast)
    {
    }

    CsvScan run(std::int64_t firstLine)
    {
        CsvScan scan{.nextLine = firstLine};

        for (char* row = m_begin; row < m_end;) {
            const Row found = scanRow(row);
            // A carriage return at the very end may be half of a line end.
            if (!m_isLast && (found.end == m_end || (found.end + 1 == m_end && *found.end == '\r')))
                break;
            char* next = std::min(found.end + (found.end[0] == '\r' && found.end[1] == '\n' ? 2 : 1), m_end);
            if (!found.fault.isEmpty())
                scan.broken.push_back(
                    {scan.nextLine + found.innerLines, found.fault, {row, found.end}, found.validQuoting});
            const auto isFiller = [&](char character) {
                return character == m_dialect.separator || character == ' ' || character == '\t' || character == '"';
            };
            if (!found.fault.isEmpty() || std::all_of(row, found.end, isFiller))
                std::fill(row, next, '\n');
            else
                scan.records.push_back({offset(row), offset(found.end), scan.nextLine});
            scan.hasQuotes |= found.hasQuote;
            scan.nextLine += 1 + found.innerLines;
            scan.consumed = offset(next);
            row = next;
        }
        return scan;
    }

private:
    struct Row {
        char* end = nullptr;
        int innerLines = 0;
        bool hasQuote = false;
        QString fault;
        std::optional<Quoting> validQuoting;
    };

    std::uint32_t offset(const char* position) const { return static_cast<std::uint32_t>(position - m_begin); }

    /// The next quote or line end, or the end of the text.
    char* nextMark(char* from) const
    {
        for (; m_end - from >= vectorBytes; from += vectorBytes) {
            if (const auto marks = matchBytes(m_quote, from) | matchBytes('\r', from) | matchBytes('\n', from))
                return from + std::countr_zero(marks);
        }
        return std::find_if(from, m_end, [&](char character) { return character == m_quote || isLineEnd(character); });
    }

    Row scanRow(char* row)
    {
        Row found;
        char* mark = nextMark(row);
        while (mark < m_end && *mark == '"') {
            found.hasQuote = true;
            char* cell = mark;
            while (cell > row && cell[-1] == ' ')
                --cell;
            // Anywhere else a quote is only a character, as in 12" pizza.
            if (cell > row && cell[-1] != m_dialect.separator) {
                mark = nextMark(mark + 1);
                continue;
            }
            std::swap(*cell, *mark);
            mark = skipQuoted(row, mark + 1, found);
        }
        found.end = mark;
        return found;
    }

    /// The first mark after the quoted cell; or, if its quotes are invalid, the end of its first line.
    char* skipQuoted(const char* rowBegin, char* content, Row& row) const
    {
        char* firstLineEnd = nullptr;
        int lines = 0;
        bool mayUseBackslash = false;
        const auto reject = [&](const QString& reason, std::optional<Quoting> validQuoting) {
            row.fault = mayUseBackslash ? Tr::tr("a quote is escaped with a backslash") : reason;
            row.validQuoting = mayUseBackslash ? Quoting::Backslash : validQuoting;
            return firstLineEnd ? firstLineEnd : findLineEnd(content);
        };
        char* unmarked = content;
        for (char* mark = nextMark(content);; mark = nextMark(mark + 1)) {
            if (firstLineEnd && static_cast<std::size_t>(mark - content) > maxCellBytes)
                return reject(Tr::tr("a quote is not closed within 1 MiB, which is the limit for a cell"), {});
            if (mark == m_end)
                return m_isLast ? reject(Tr::tr("a quote is never closed"), {}) : m_end;
            if (isLineEnd(*mark)) {
                if (!firstLineEnd && (mayUseBackslash || separatesWholeRows(rowBegin, mark)))
                    return reject(Tr::tr("a quote would join rows that are complete without it"), Quoting::None);
                firstLineEnd = firstLineEnd ? firstLineEnd : mark;
                lines += mark[0] == '\r' && mark[1] == '\n' ? 0 : 1;
                continue;
            }
            if (m_dialect.quoting == Quoting::Backslash && markEscapes(std::exchange(unmarked, mark + 1), mark))
                continue;
            const bool followsBackslash = m_dialect.quoting == Quoting::Doubled && mark[-1] == '\\';
            if (mark[1] == '"') {
                ++mark;
                mayUseBackslash = followsBackslash && closesCell(mark);
            } else if (closesCell(mark) || (!firstLineEnd && !followsBackslash)) {

                row.innerLines += lines;
                return nextMark(mark + 1);
            } else {
                // That quote is escaped, or belongs to a later row.
                mayUseBackslash = followsBackslash;
                return reject(Tr::tr("a quote is never closed"), {});
            }
        }
    }

    char* findLineEnd(char* from) const { return std::find_if(from, m_end, isLineEnd); }

    /// Whether the lines before and after `lineEnd` each have a cell for every column. Values seldom hold tabs, so in
    /// such a file these are two rows.
    bool separatesWholeRows(const char* rowBegin, char* lineEnd) const
    {
        if (m_dialect.separator != '\t' || m_dialect.columnCount < 2)
            return false;
        const auto isWholeRow = [&](const char* begin, const char* end) {
            return std::cmp_equal(std::count(begin, end, '\t') + 1, m_dialect.columnCount);
        };
        char* nextLine = std::find_if_not(lineEnd, m_end, isLineEnd);
        return isWholeRow(rowBegin, lineEnd) && isWholeRow(nextLine, findLineEnd(nextLine));
    }

    /// Replaces each backslash of [begin, end) that escapes the character after it. Returns whether `*end` is escaped.
    /// A row at the end of a block is scanned twice, so markers that are already there count too.
    static bool markEscapes(char* begin, const char* end)
    {
        char* next = begin;
        for (; next < end; ++next) {
            if (*next == escapeMarker || (*next == '\\' && (next[1] == '\\' || next[1] == '"')))
                *next++ = escapeMarker;
        }
        return next > end;
    }

    bool closesCell(const char* quote) const
    {
        const char* after = quote + 1 + std::strspn(quote + 1, " ");
        return after == m_end || *after == m_dialect.separator || isLineEnd(*after);
    }

    char* m_begin;
    char* m_end;
    CsvDialect m_dialect;
    /// A line feed if no cell is quoted, so that the scan stops at nothing else.
    char m_quote;
    bool m_isLast;
};

} // namespace

CsvScan scanCsv(std::span<char> text, const CsvDialect& dialect, std::int64_t firstLine, bool isLast)
{
    return CsvScanner(text, dialect, isLast).run(firstLine);
}

std::vector<std::uint32_t> positionsOf(char character, std::string_view text)
{
    constexpr std::uint32_t blockBytes = 64;
    std::vector<std::uint32_t> positions(text.size() / 8 + blockBytes);
    std::size_t count = 0;
    std::uint32_t offset = 0;
    for (; offset + blockBytes <= text.size(); offset += blockBytes) {
        if (count + blockBytes > positions.size())
            positions.resize(2 * positions.size());
        std::uint64_t matches = 0;
        for (std::uint32_t start = 0; start < blockBytes; start += vectorBytes)
            matches |= matchBytes(character, &text[offset + start]) << start;
        // Writing eight at a time, some of them in vain, avoids a branch on each short cell.
        while (matches != 0) {
#pragma GCC unroll 8
            for (int index = 0; index < 8; ++index, matches &= matches - 1) {
                positions[count] = offset + std::countr_zero(matches | 1ULL << 63U);
                count += matches != 0 ? 1 : 0;
            }
        }
    }
    positions.resize(count);
    for (; offset < text.size(); ++offset) {
        if (text[offset] == character)
            positions.push_back(offset);
    }
    positions.push_back(text.size());
    return positions;
}

} // namespace lifelens::tables
