#include "widgets/charts/canvas.h"

#include "core/display_text.h"
#include "widgets/charts/caption.h"
#include "widgets/charts/plot.h"

namespace lifelens::charts {
namespace {

const Canvas* livingCanvas = nullptr;

/// A copy of `chart` whose every string is fit to be drawn into a file.
Chart toDisplayChart(Chart chart)
{
    // No picture has room for more, and laying out a megabyte of text takes minutes.
    constexpr qsizetype maxLength = 2000;
    const auto convert = [](QString& text) {
        text = toDisplayText(text.size() > maxLength ? text.left(maxLength) + u'…' : text);
    };
    for (QString* text : {&chart.title, &chart.subtitle, &chart.categoryTitle, &chart.valueTitle, &chart.noData,
                          &chart.countTitle, &chart.source})
        convert(*text);
    std::ranges::for_each(chart.categories, convert);
    std::ranges::for_each(chart.series, convert, &Series::name);
    std::ranges::for_each(chart.keys, convert, &Key::name);
    std::ranges::for_each(chart.markers, convert, &Marker::name);
    for (Series& series : chart.series)
        std::ranges::for_each(series.notes, convert);
    return chart;
}

} // namespace

QPalette chartPalette()
{
    return livingCanvas ? livingCanvas->palette() : QApplication::palette();
}

Canvas::Canvas(QPaintDevice& device, QPalette palette)
    : m_palette(std::move(palette)), m_painter(std::make_unique<QCPPainter>(&device))
{
    livingCanvas = this;
    m_painter->setMode(QCPPainter::pmNonCosmetic);
}

Canvas::~Canvas()
{
    livingCanvas = nullptr;
}

QPainter& Canvas::painter()
{
    return *m_painter;
}

void Canvas::draw(const Chart& chart, const Outlines& areas, const QRect& place)
{
    const Chart displayChart = toDisplayChart(chart);
    const std::unique_ptr<Renderer> renderer = makeRenderer(chart.type);
    renderer->widget()->resize(place.size() - QSize(0, 80));
    if (auto* map = dynamic_cast<MapRenderer*>(renderer.get()))
        map->setBackdrop({areas});
    paintChart(displayChart, *renderer, place);
}

void Canvas::draw(const Chart& chart, Renderer& renderer, const QRect& place)
{
    const Chart displayChart = toDisplayChart(chart);
    paintChart(displayChart, renderer, place);
    // A renderer keeps a pointer to its chart.
    if (chart.noData.isEmpty())
        renderer.draw(chart);
}

void Canvas::paintChart(const Chart& chart, Renderer& renderer, const QRect& place)
{
    constexpr int gap = 6;
    QCPPainter& painter = *m_painter;
    Caption caption({.wrapsTitle = true});
    caption.setChart(chart);
    const int foot = chart.source.isEmpty() ? 0 : QFontMetrics(smallFont()).height() + gap;
    const QRect marks = place.adjusted(0, caption.heightFor(place.width()) + gap, 0, -foot);

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.translate(marks.topLeft());
    if (chart.noData.isEmpty()) {
        renderer.draw(chart);
        renderer.paint(painter, marks.size());
    } else {
        painter.setFont(QApplication::font());
        painter.setPen(m_palette.placeholderText().color());
        painter.drawText(QRect({}, marks.size()), Qt::AlignCenter | Qt::TextWordWrap, chart.noData);
    }
    painter.restore();
    // Qt 6.4's SVG writer does not clip, so what a map has painted past its edges is covered.
    if (chart.type == Chart::Type::Map && painter.paintEngine()->type() == QPaintEngine::SVG) {
        for (const QRect& edge : QRegion(painter.viewport()).subtracted(marks))
            painter.fillRect(edge, m_palette.base());
    }

    painter.save();
    painter.translate(place.topLeft());
    caption.paint(painter, place.width());
    painter.setFont(smallFont());
    painter.setPen(m_palette.placeholderText().color());
    painter.drawText(QRect({}, place.size()), Qt::AlignRight | Qt::AlignBottom,
                     QFontMetrics(smallFont()).elidedText(chart.source, Qt::ElideMiddle, place.width()));
    painter.restore();
}

} // namespace lifelens::charts
