#include "core/browse/row_finder.h"

#include "core/parallel.h"
#include "core/text.h"

namespace lifelens::browse {
namespace {

using tables::Frame;

std::vector<std::uint32_t> rowsFrom(std::size_t first, std::size_t end)
{
    std::vector<std::uint32_t> rows(end - first);
    std::iota(rows.begin(), rows.end(), first);
    return rows;
}

void markMatches(const tables::Column& column, const QString& wanted, std::vector<char>& isMatch)
{
    if (const auto* texts = std::get_if<tables::Texts>(&column.values)) {
        std::vector<char> byCode{0};
        for (const std::string& word : texts->words)
            byCode.push_back(static_cast<char>(toQString(word).contains(wanted, Qt::CaseInsensitive)));
        for (std::size_t row = 0; row < isMatch.size(); ++row)
            isMatch[row] = std::max(isMatch[row], byCode[texts->codes[row] + 1]);
        return;
    }
    // Writing out every number and time is slow, and needless for a word.
    const std::string digits = wanted.toStdString();
    if (digits.find_first_not_of("0123456789.-: ") != std::string::npos)
        return;
    std::string text;
    for (std::size_t row = 0; row < isMatch.size(); ++row) {
        text.clear();
        column.appendText(text, row);
        if (text.find(digits) != std::string::npos)
            isMatch[row] = 1;
    }
}

/// Numbers that sort as the column does. Text that is all digits goes by its length first, and so by its value.
std::vector<double> sortKeys(const tables::Column& column)
{
    if (const auto* texts = std::get_if<tables::Texts>(&column.values)) {
        std::vector<std::uint32_t> order = rowsFrom(0, texts->words.size());
        std::vector<std::pair<std::size_t, std::string>> keys;
        for (const std::string& word : texts->words)
            keys.emplace_back(std::ranges::all_of(word, isDigit) ? word.size() : SIZE_MAX, labelKey(word));
        std::ranges::sort(order, {}, [&](std::uint32_t code) { return std::tie(keys[code], texts->words[code]); });
        std::vector<double> ranks(order.size() + 1);
        for (std::size_t rank = 0; rank < order.size(); ++rank)
            ranks[order[rank] + 1] = static_cast<double>(rank);
        std::vector<double> byRow(texts->size());
        std::ranges::transform(texts->codes, byRow.begin(), [&](Code code) { return ranks[code + 1]; });
        return byRow;
    }
    if (const auto* times = std::get_if<tables::Times>(&column.values)) {
        std::vector<double> seconds(times->size());
        std::ranges::transform(*times, seconds.begin(),
                               [](Time time) { return static_cast<double>(time.time_since_epoch().count()); });
        return seconds;
    }
    if (const auto* probabilities = std::get_if<tables::Probabilities>(&column.values))
        return {probabilities->begin(), probabilities->end()};
    return std::get<tables::Numbers>(column.values);
}

} // namespace

FoundRows::FoundRows(tables::Table table, Query query, const Progress& progress)
    : m_table(std::move(table)), m_query(std::move(query))
{
    if (!m_query.sortedBy.empty())
        m_sorted = concatenate(m_table.fields, {});
    const auto search = [&](std::size_t part) -> std::pair<std::size_t, Frame> {
        progress.report(part, m_table.parts.size());
        if (m_sorted) {
            const Frame matches = readMatches(part);
            return {matches.rows(), firstInOrder(matches)};
        }
        if (m_query.text.isEmpty())
            return {static_cast<std::size_t>(m_table.parts[part].profile.rows), {}};
        const auto searched = m_query.column.empty() ? m_table.fields : m_table.select({m_query.column});
        return {matchesIn(m_table.readPart(part, searched)).size(), {}};
    };
    mapInOrder(m_table.parts.size(), search, [&](std::size_t, std::pair<std::size_t, Frame> found) {
        m_starts.push_back(m_starts.back() + static_cast<std::int64_t>(found.first));
        if (m_sorted)
            m_sorted =
                firstInOrder(concatenate(m_table.fields, std::array{std::move(*m_sorted), std::move(found.second)}));
    });
}

std::vector<std::uint32_t> FoundRows::matchesIn(const Frame& frame) const
{
    std::vector<char> isMatch(frame.rows());
    for (const tables::Column& column : frame.columns) {
        if (m_query.column.empty() || column.field.name == m_query.column)
            markMatches(column, m_query.text, isMatch);
    }
    std::vector<std::uint32_t> rows = rowsFrom(0, frame.rows());
    std::erase_if(rows, [&](std::uint32_t row) { return isMatch[row] == 0; });
    return rows;
}

Frame FoundRows::readMatches(std::size_t part) const
{
    Frame frame = m_table.readPart(part, m_table.fields);
    return m_query.text.isEmpty() ? std::move(frame) : takeRows(frame, matchesIn(frame));
}

Frame FoundRows::firstInOrder(const Frame& frame) const
{
    const tables::Column& column = *frame.find(m_query.sortedBy);
    std::vector<double> keys = sortKeys(column);
    // Missing values come last in either direction.
    for (std::size_t row = 0; row < keys.size(); ++row)
        keys[row] = column.isMissing(row) ? HUGE_VAL : m_query.isDescending ? -keys[row] : keys[row];
    std::vector<std::uint32_t> rows = rowsFrom(0, keys.size());
    const auto keyOf = [&](std::uint32_t row) { return std::pair(keys[row], row); };
    if (rows.size() > mostSortedRows) {
        std::ranges::nth_element(rows, rows.begin() + mostSortedRows, {}, keyOf);
        rows.resize(mostSortedRows);
    }
    std::ranges::sort(rows, {}, keyOf);
    return takeRows(frame, rows);
}

Frame FoundRows::read(std::int64_t first, std::int64_t count)
{
    const std::int64_t end = std::min(first + count, rows());
    first = std::min(first, end);
    if (m_sorted)
        return takeRows(*m_sorted, rowsFrom(first, end));
    std::vector<Frame> pieces;
    std::map<std::size_t, Frame> used;
    for (std::size_t part = 0; part < m_table.parts.size(); ++part) {
        const std::int64_t from = std::max(first, m_starts[part]) - m_starts[part];
        const std::int64_t to = std::min(end, m_starts[part + 1]) - m_starts[part];
        if (from >= to)
            continue;
        used[part] = m_recent.contains(part) ? std::move(m_recent.extract(part).mapped()) : readMatches(part);
        pieces.push_back(takeRows(used[part], rowsFrom(from, to)));
    }
    m_recent = std::move(used);
    return concatenate(m_table.fields, pieces);
}

} // namespace lifelens::browse
