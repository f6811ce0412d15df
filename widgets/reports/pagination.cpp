#include "widgets/reports/pagination.h"

#include "core/error.h"
#include "widgets/reports/text_block.h"

namespace lifelens::reports {
namespace {

constexpr int pageBottom = pageSize.height() - pageMargin - 8;
constexpr int cellPadding = 8;

constexpr TextStyle documentTitleStyle{26, QFont::DemiBold};
constexpr TextStyle headingStyle{18, QFont::DemiBold};
constexpr TextStyle nameStyle{13, QFont::DemiBold};
constexpr TextStyle bodyStyle{13};
constexpr TextStyle captionStyle{12};
constexpr TextStyle cellStyle{11};
constexpr TextStyle noteStyle{11, QFont::Normal, QPalette::PlaceholderText};

/// Each gets what it needs if there is room, and otherwise the widest give way.
std::vector<double> shareWidth(std::vector<double> wanted)
{
    const double spare = textWidth - std::reduce(wanted.begin(), wanted.end());
    std::vector<double> sorted = wanted;
    std::ranges::sort(sorted);
    double left = textWidth;
    double widest = textWidth;
    for (std::size_t column = 0; column < sorted.size(); left -= sorted[column++]) {
        widest = left / static_cast<double>(sorted.size() - column);
        if (sorted[column] > widest)
            break;
    }
    for (double& width : wanted)
        width = spare >= 0 ? width + spare / static_cast<double>(wanted.size()) : std::min(width, widest);
    return wanted;
}

class Paginator {
public:
    explicit Paginator(const Document& document)
    {
        newPage();
        fill(QRectF(pageMargin, m_top, 44, 4), QPalette::Highlight);
        m_top += 14;
        addText(document.title, documentTitleStyle);
        addText(document.subtitle, {13, QFont::Normal, QPalette::PlaceholderText});
        for (const Section& section : document.sections)
            addSection(section);
    }

    Pages finish(const QString& title, const QPalette& palette)
    {
        Pages pages{{}, m_items};
        const QString foot =
            QFontMetrics(noteStyle.font()).elidedText(title.simplified(), Qt::ElideRight, textWidth - 140);
        for (std::vector<charts::Drawing>& pieces : m_pages) {
            const QPointF corner(pageMargin, pageSize.height() - pageMargin + 12);
            const QString number = Tr::tr("Page %1 of %2").arg(pages.pictures.size() + 1).arg(m_pages.size());
            pieces.push_back(TextBlock(foot, noteStyle, textWidth).line(0, corner));
            pieces.push_back(TextBlock(number, noteStyle, textWidth, Qt::AlignRight).line(0, corner));
            pages.pictures.push_back({title, pageSize, palette, [pieces = std::move(pieces)](charts::Canvas& canvas) {
                                          for (const charts::Drawing& piece : pieces)
                                              piece(canvas);
                                      }});
        }
        return pages;
    }

private:
    struct Row {
        std::vector<TextBlock> cells;
        int lines = 1;

        int height() const { return lines * cellStyle.lineHeight() + 7; }
    };

    void newPage()
    {
        m_pages.emplace_back();
        m_top = pageMargin;
    }

    /// Returns whether it had to turn the page.
    bool makeRoom(int height)
    {
        const bool turns = m_top + height > pageBottom && m_top > pageMargin;
        if (turns)
            newPage();
        return turns;
    }

    void addGap(int height) { m_top += m_top > pageMargin ? height : 0; }

    void fill(const QRectF& area, QPalette::ColorRole colour)
    {
        m_pages.back().emplace_back(
            [=](charts::Canvas& canvas) { canvas.painter().fillRect(area, canvas.palette().color(colour)); });
    }

    void addText(const QString& text, const TextStyle& style, int indent = 0, Qt::Alignment side = Qt::AlignLeft)
    {
        const TextBlock block(text, style, textWidth - indent, side);
        for (int line = 0; !text.isEmpty() && line < block.lines(); ++line, m_top += block.lineHeight()) {
            makeRoom(block.lineHeight());
            m_pages.back().push_back(block.line(line, QPointF(pageMargin + indent, m_top)));
        }
    }

    /// What must stay on one page with its start.
    static int openingHeight(const Figure& figure)
    {
        constexpr std::size_t wholeUpTo = 16;
        const int caption = std::min(TextBlock(figure.caption, captionStyle, textWidth).height(), 100) + 6;
        if (const auto* chart = std::get_if<charts::Chart>(&figure.exhibit))
            return heightOnPage(*chart) + caption;
        const std::size_t rows = std::get<charts::Sheet>(figure.exhibit).rows.size();
        return 50 + 23 * static_cast<int>(rows <= wholeUpTo ? rows + 1 : 4) + (rows <= wholeUpTo ? caption : 0);
    }

    void addSection(const Section& section)
    {
        addGap(26);
        makeRoom(54 +
                 (section.topics.empty() && !section.figures.empty() ? openingHeight(section.figures.front()) : 70));
        if (!section.heading.isEmpty()) {
            addText(section.heading, headingStyle);
            fill(QRectF(pageMargin, m_top + 4, textWidth, 1), QPalette::Mid);
            m_top += 4;
        }
        for (const Topic& topic : section.topics) {
            addGap(topic.name.isEmpty() ? 6 : 12);
            makeRoom(70);
            addText(topic.name, nameStyle);
            for (const QString& sentence : topic.sentences) {
                addGap(4);
                makeRoom(2 * bodyStyle.lineHeight());
                fill(QRectF(pageMargin + 2, m_top + 7.5, 4, 4), QPalette::Highlight);
                addText(sentence, bodyStyle, 16);
            }
        }
        for (const Figure& figure : section.figures) {
            addGap(&figure == section.figures.data() && section.topics.empty() ? 14 : 26);
            addFigure(figure);
        }
    }

    void addFigure(const Figure& figure)
    {
        makeRoom(openingHeight(figure));
        if (figure.item)
            m_items[*figure.item] = {m_pages.size() - 1, m_top};
        if (const auto* chart = std::get_if<charts::Chart>(&figure.exhibit)) {
            const QRect place(pageMargin, m_top, textWidth, heightOnPage(*chart));
            m_pages.back().emplace_back([chart = *chart, areas = figure.areas, place](charts::Canvas& canvas) {
                canvas.draw(chart, areas, place);
            });
            m_top += place.height();
        } else {
            addSheet(std::get<charts::Sheet>(figure.exhibit));
        }
        addGap(4);
        addText(figure.caption, captionStyle);
    }

    void addSheet(const charts::Sheet& sheet)
    {
        constexpr std::size_t mostColumns = 10;
        addText(sheet.title, nameStyle);
        addText(sheet.subtitle, noteStyle);
        addText(sheet.noData, {13, QFont::Normal, QPalette::PlaceholderText});
        // A wide table comes in pieces, each with the first column.
        const std::size_t width = sheet.noData.isEmpty() && !sheet.rows.empty() ? sheet.rows.front().size() : 0;
        for (std::size_t next = std::min<std::size_t>(width, 1), piece = 0; width > 0 && (piece == 0 || next < width);
             ++piece) {
            std::vector<std::size_t> columns{0};
            while (next < width && columns.size() < mostColumns)
                columns.push_back(next++);
            addGap(6);
            addColumns(sheet, columns);
        }
        addGap(4);
        addText(sheet.source, noteStyle, 0, Qt::AlignRight);
    }

    void addColumns(const charts::Sheet& sheet, const std::vector<std::size_t>& columns)
    {
        constexpr int mostLines = 24;
        const auto textAt = [](const std::vector<charts::Cell>& row, std::size_t column) {
            return column < row.size() ? row[column].text : QString();
        };
        const QFontMetricsF metrics(cellStyle.font());
        std::vector<double> widths;
        std::vector<Qt::Alignment> sides;
        for (const std::size_t column : columns) {
            double widest = 0;
            for (const std::vector<charts::Cell>& row : sheet.rows)
                widest = std::max(widest, metrics.horizontalAdvance(textAt(row, column)));
            widths.push_back(widest + 2 * cellPadding + 1);
            sides.emplace_back(sheet.holdsFigures(column) ? Qt::AlignRight : Qt::AlignLeft);
        }
        widths = shareWidth(widths);
        const auto rowOf = [&](const std::vector<charts::Cell>& cells, const TextStyle& style) {
            Row row;
            for (std::size_t place = 0; place < columns.size(); ++place) {
                row.cells.emplace_back(textAt(cells, columns[place]), style, widths[place] - 2 * cellPadding,
                                       sides[place]);
                row.lines = std::clamp(row.cells.back().lines(), row.lines, mostLines);
            }
            return row;
        };
        const Row header = rowOf(sheet.rows.front(), noteStyle);
        makeRoom(2 * header.height());
        addRow(header, widths, QPalette::Dark);
        for (const std::vector<charts::Cell>& cells : std::span(sheet.rows).subspan(1)) {
            const Row row = rowOf(cells, cellStyle);
            if (makeRoom(row.height()))
                addRow(header, widths, QPalette::Dark);
            addRow(row, widths, QPalette::Mid);
        }
    }

    void addRow(const Row& row, const std::vector<double>& widths, QPalette::ColorRole rule)
    {
        double left = pageMargin + cellPadding;
        for (std::size_t place = 0; place < row.cells.size(); left += widths[place++]) {
            const TextBlock& cell = row.cells[place];
            for (int line = 0; line < std::min(cell.lines(), row.lines); ++line)
                m_pages.back().push_back(cell.line(line, QPointF(left, m_top + 3 + line * cell.lineHeight())));
        }
        m_top += row.height();
        fill(QRectF(pageMargin, m_top - 1, textWidth, 0.75), rule);
    }

    std::vector<std::vector<charts::Drawing>> m_pages;
    std::map<std::size_t, std::pair<int, int>> m_items;
    int m_top = 0;
};

} // namespace

Pages paginate(const Document& document, const QPalette& palette)
{
    return Paginator(document).finish(document.title, palette);
}

charts::Picture pictureOf(const Figure& figure, const QPalette& palette)
{
    const auto& chart = std::get<charts::Chart>(figure.exhibit);
    return pictureOf(
        chart, {textWidth + 32, heightOnPage(chart) + 24}, palette,
        [&chart, &figure](charts::Canvas& canvas, const QRect& place) { canvas.draw(chart, figure.areas, place); });
}

} // namespace lifelens::reports
