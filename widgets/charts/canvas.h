#pragma once

#include "widgets/charts/renderer.h"

#include <QPainter>

namespace lifelens::charts {

/// Paints whole charts, with all their caption, into a picture or onto a page. While it lives, charts take its palette.
class Canvas {
public:
    Canvas(QPaintDevice& device, QPalette palette);
    ~Canvas();
    Q_DISABLE_COPY_MOVE(Canvas)

    QPainter& painter();
    const QPalette& palette() const { return m_palette; }

    void draw(const Chart& chart, const Outlines& areas, const QRect& place);
    /// With a renderer that is on the screen, so that a map keeps its zoom and its tiles.
    void draw(const Chart& chart, Renderer& renderer, const QRect& place);

private:
    void paintChart(const Chart& chart, Renderer& renderer, const QRect& place);

    QPalette m_palette;
    std::unique_ptr<QCPPainter> m_painter;
};

using Drawing = std::function<void(Canvas&)>;

} // namespace lifelens::charts
