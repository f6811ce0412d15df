#pragma once

#include <qcustomplot.h>

namespace lifelens::charts {

/// A QCustomPlot that draws anew when the theme or the screen changes.
class Plot : public QCustomPlot {
public:
    Plot()
    {
        setMinimumSize(120, 60);
        setAutoAddPlottableToLegend(false);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }

    /// Asks for a replot before the next paint, and no sooner: a hidden chart costs nothing.
    void redraw()
    {
        m_isStale = true;
        update();
    }

protected:
    void paintEvent(QPaintEvent* event) override
    {
        if (!qFuzzyCompare(bufferDevicePixelRatio(), devicePixelRatioF())) {
            setBufferDevicePixelRatio(devicePixelRatioF());
            m_isStale = true;
        }
        if (std::exchange(m_isStale, false)) {
            // Or replot() would ask for another paint.
            setAttribute(Qt::WA_UpdatesDisabled);
            replot(rpQueuedRefresh);
            setAttribute(Qt::WA_UpdatesDisabled, false);
        }
        QCustomPlot::paintEvent(event);
    }

    void resizeEvent(QResizeEvent*) override
    {
        setViewport(rect());
        m_isStale = true;
    }

    /// The marks are picked by ChartView.
    void mouseDoubleClickEvent(QMouseEvent*) override {}

private:
    bool m_isStale = true;
};

/// Marks that QCustomPlot has no plottable for. They are painted as shapes, so they export as vectors.
class Painted : public QCPLayerable {
public:
    Painted(QCustomPlot* plot, const QString& layer, std::function<void(QCPPainter&)> paint)
        : QCPLayerable(plot, layer), m_paint(std::move(paint))
    {
    }

protected:
    void applyDefaultAntialiasingHint(QCPPainter* painter) const override { painter->setAntialiasing(false); }
    void draw(QCPPainter* painter) override { m_paint(*painter); }

private:
    std::function<void(QCPPainter&)> m_paint;
};

} // namespace lifelens::charts
