#pragma once

#include "core/charts/chart.h"
#include "core/charts/outlines.h"

#include <QApplication>
#include <QWidget>

class QCPPainter;

namespace lifelens::charts {

/// What lies behind a map's hexagons, besides the land.
struct Backdrop {
    Outlines areas;
    /// A tile server's address, with {z}, {x} and {y} in it. Without one, nothing is fetched.
    QString tiles;
};

/// Draws one type of chart, on screen and into files alike.
class Renderer {
public:
    Renderer() = default;
    virtual ~Renderer() = default;
    Q_DISABLE_COPY_MOVE(Renderer)

    virtual QWidget* widget() = 0;
    /// The widget whose mouse events pick marks.
    virtual QWidget* surface() { return widget(); }
    /// The chart must stay as it is until the next call.
    virtual void draw(const Chart& chart) = 0;
    virtual void paint(QCPPainter& painter, QSize size) = 0;
    /// Those in the box between two points of the surface. A row's label gives its series alone.
    virtual Marks marksBetween(QPoint from, QPoint to) const = 0;
};

class MapRenderer : public Renderer {
public:
    /// Hears when other hexagons would suit the zoom better.
    std::function<void(int resolution)> onResolution;

    virtual void setBackdrop(const Backdrop& backdrop) = 0;
    virtual void zoom(double factor) = 0;
    /// Shows where most of the orders are, in this chart or, if `ofNextChart`, in the next one that is drawn.
    virtual void fit(bool ofNextChart) = 0;
    /// The box that is being dragged out; a null one takes it away.
    virtual void showBox(const QRect& box) = 0;
    /// The resolution that suits the zoom.
    virtual int resolution() const = 0;
    virtual MapFrame frame() const = 0;
};

/// For bars, stacks, lines and heat maps.
std::unique_ptr<Renderer> makeAxesRenderer();
std::unique_ptr<Renderer> makeTableRenderer();
std::unique_ptr<MapRenderer> makeMapRenderer();

inline std::unique_ptr<Renderer> makeRenderer(Chart::Type type)
{
    return type == Chart::Type::Map     ? makeMapRenderer()
           : type == Chart::Type::Table ? makeTableRenderer()
                                        : makeAxesRenderer();
}

/// The window's, except while a Canvas is painting.
QPalette chartPalette();

/// For all the text of a chart but its title.
inline QFont smallFont()
{
    QFont font = QApplication::font();
    font.setPixelSize(11);
    return font;
}

} // namespace lifelens::charts
