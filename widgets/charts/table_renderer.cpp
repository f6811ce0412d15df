#include "core/error.h"
#include "core/text.h"
#include "widgets/charts/colours.h"
#include "widgets/charts/plot.h"
#include "widgets/charts/renderer.h"

namespace lifelens::charts {
namespace {

class TableRenderer : public Renderer, private QAbstractScrollArea {
public:
    TableRenderer()
    {
        setFrameShape(NoFrame);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    }

    QWidget* widget() override { return this; }
    QWidget* surface() override { return viewport(); }

    void paint(QCPPainter& painter, QSize size) override
    {
        const int first = verticalScrollBar()->value();
        const auto rows = static_cast<int>(m_chart->categories.size());
        const int room = size.height() / rowHeight - 1;
        if (first == 0 && rows <= room)
            return paintRows(painter, size);
        paintRows(painter, {size.width(), room * rowHeight});
        painter.setPen(chartPalette().placeholderText().color());
        painter.drawText(QRect(0, room * rowHeight, size.width(), rowHeight), Qt::AlignVCenter,
                         Tr::tr("Rows %1 to %2 of %3")
                             .arg(countText(first + 1), countText(std::min(first + room - 1, rows)), countText(rows)));
    }

    void draw(const Chart& chart) override
    {
        m_chart = &chart;
        resizeEvent(nullptr);
        viewport()->update();
    }

    Marks marksBetween(QPoint from, QPoint to) const override
    {
        Marks marks{{}, {0}};
        const auto [top, bottom] = std::minmax({from.y() / rowHeight, to.y() / rowHeight});
        for (int line = std::max(top, 1); line <= bottom; ++line) {
            if (const int row = verticalScrollBar()->value() + line - 1; row < m_chart->categories.size())
                marks.categories.push_back(row);
        }
        return marks;
    }

private:
    static constexpr int rowHeight = 22;

    void resizeEvent(QResizeEvent*) override
    {
        const int visible = viewport()->height() / rowHeight - 1;
        verticalScrollBar()->setPageStep(visible);
        verticalScrollBar()->setRange(0, m_chart ? static_cast<int>(m_chart->categories.size()) - visible : 0);
    }

    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(viewport());
        paintRows(painter, viewport()->size());
    }

    void paintRows(QPainter& painter, QSize size) const
    {
        if (!m_chart || m_chart->series.empty())
            return;
        const Series& series = m_chart->series.front();
        const QPalette colours = chartPalette();
        const Colours marks(*m_chart, colours);
        constexpr int numberWidth = 64;
        const int nameWidth = (size.width() - 2 * numberWidth) * 45 / 100;
        const int barLeft = nameWidth + numberWidth + 12;
        const int barWidth = size.width() - barLeft - numberWidth;
        painter.setFont(smallFont());
        const auto write = [&](int top, int left, int width, const QString& text, Qt::Alignment side = Qt::AlignLeft) {
            painter.drawText(QRect(left, top, width, rowHeight), static_cast<int>(side | Qt::AlignVCenter),
                             painter.fontMetrics().elidedText(text.simplified(), Qt::ElideRight, width));
        };
        painter.setPen(colours.placeholderText().color());
        write(0, 0, nameWidth, m_chart->categoryTitle);
        write(0, nameWidth, numberWidth, series.counts.empty() ? QString() : Tr::tr("Orders"), Qt::AlignRight);
        write(0, barLeft, barWidth + numberWidth, m_chart->valueTitle);

        double longest = m_chart->unit == Unit::Share ? m_chart->scaleTop : 1e-12;
        for (const double value : series.values)
            longest = std::max(longest, std::isfinite(value) ? std::abs(value) : 0);
        int top = rowHeight;
        for (int row = verticalScrollBar()->value();
             row < m_chart->categories.size() && top + rowHeight <= size.height(); ++row, top += rowHeight) {
            const QColor colour = series.keys.empty() ? accentColour : m_chart->keys[series.keys[row]].colour;
            const double part =
                std::isnan(series.values[row]) ? 0 : std::min(std::abs(series.values[row]) / longest, 1.0);
            painter.fillRect(0, top, size.width(), 1, colours.mid());
            painter.fillRect(barLeft, top + 4, qRound(barWidth * part), rowHeight - 7,
                             marks.toward(colour, m_chart->isChosen(row) ? 0.5 : 0.15));
            painter.setPen(marks.toward(colours.text().color(), m_chart->isChosen(row) ? 1 : 0.45));
            write(top, 0, nameWidth, QString("%1. %2").arg(QString::number(row + 1), m_chart->categories[row]));
            if (!series.counts.empty())
                write(top, nameWidth, numberWidth, valueText(series.counts[row], Unit::Count), Qt::AlignRight);
            if (!series.keys.empty())
                write(top, barLeft + 4, barWidth - 4, m_chart->keys[series.keys[row]].name);
            write(top, barLeft + barWidth, numberWidth - 4, valueText(series.values[row], m_chart->unit),
                  Qt::AlignRight);
        }
    }

    const Chart* m_chart = nullptr;
};

} // namespace

std::unique_ptr<Renderer> makeTableRenderer()
{
    return std::make_unique<TableRenderer>();
}

} // namespace lifelens::charts
