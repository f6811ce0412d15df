#include "core/tables/readers/row_buffer.h"

#include "core/text.h"

#include <algorithm>

namespace lifelens::tables {

void RowBuffer::add(std::int64_t line, const std::vector<std::string>& cells, const CellTypes& types)
{
    if (std::ranges::all_of(cells, [](const std::string& cell) { return trimmed(cell).empty(); }))
        return;
    for (std::size_t column = 0; column < m_wanted.size(); ++column) {
        if (m_wanted[column]) {
            m_text += column < cells.size() ? std::string_view(cells[column]) : std::string_view();
            m_ends.push_back(m_text.size());
            m_types.push_back(getCellType(types, column));
        }
    }
    m_lines.push_back(line);
}

void RowBuffer::forEachBatch(const std::function<void(const Batch&)>& use) const
{
    constexpr std::size_t batchRows = 2048;
    std::size_t row = 0;
    std::size_t cell = 0;
    do {
        Batch batch{std::vector<Cells>(m_wanted.size()),
                    {},
                    row == 0 ? m_broken : std::vector<BrokenRow>(),
                    std::vector<CellTypes>(m_wanted.size())};
        for (; row < m_lines.size() && batch.lines.size() < batchRows; ++row) {
            batch.lines.push_back(m_lines[row]);
            for (std::size_t column = 0; column < m_wanted.size(); ++column) {
                if (m_wanted[column]) {
                    std::get<TextCells>(batch.columns[column])
                        .emplace_back(m_text.data() + m_ends[cell], m_ends[cell + 1] - m_ends[cell]);
                    batch.types[column].push_back(m_types[cell++]);
                }
            }
        }
        use(batch);
    } while (row < m_lines.size());
}

std::optional<Slice> RowBuffer::slice(std::size_t bytes, const std::vector<bool>& wanted,
                                      const std::function<bool(RowBuffer&)>& fill)
{
    auto rows = std::make_shared<RowBuffer>(wanted);
    while (rows->bytes() + rows->m_lines.size() < bytes && fill(*rows)) {
    }
    if (rows->m_lines.empty() && rows->m_broken.empty())
        return std::nullopt;
    return [rows](const auto& use) { rows->forEachBatch(use); };
}

} // namespace lifelens::tables
