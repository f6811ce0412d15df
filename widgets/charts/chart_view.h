#pragma once

#include "widgets/charts/caption.h"
#include "widgets/charts/pictures.h"
#include "widgets/shell/controls.h"

namespace lifelens::charts {

enum class Gesture : std::uint8_t {
    Click,
    /// The start of a drag, a press of an arrow key, or a click with Ctrl: the marks are all that is now chosen.
    Brush,
    /// The same drag has moved on.
    Drag,
};

/// A chart of any type on a card, with tooltips, picking, and a menu to save or copy it.
class ChartView : public QFrame {
    Q_OBJECT

public:
    /// If its name is an exhibit's, it shows that. A saved picture has all the parts of its caption, whichever the
    /// screen has.
    explicit ChartView(const char* name = "", Caption::Parts parts = {});
    ~ChartView() override;
    Q_DISABLE_COPY_MOVE(ChartView)

    void setChart(Chart chart);
    const Chart& chart() const { return m_chart; }

    /// Beside the title, and under the marks.
    void addTool(QWidget* tool);
    void addFooter(QLayout* footer);
    /// For zooming and the backdrop. It makes this a view of maps.
    MapRenderer& map();

    /// Lets the markers that are lines be dragged.
    void setMarkersMovable() { m_movesMarkers = true; }

    /// By the extension: a picture (.png, .svg, .pdf), or its data (.csv, .xlsx, .parquet). A failure leaves an
    /// existing file as it was. With no size in pixels, a picture has twice the view's own.
    void save(const QString& path, QSize pixels = {});

signals:
    void picked(const lifelens::charts::Marks& marks, lifelens::charts::Gesture gesture);
    /// The pointer has come to rest on it, so a pick may follow.
    void approached();
    /// The marker of that name has been dragged to a category, and if `isDropped` let go there.
    void markerMoved(const QString& name, int category, bool isDropped);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void addMenu();
    void adopt(std::unique_ptr<Renderer> renderer, Chart::Type type);
    void redraw();
    QSize ownSize() const;
    /// With its source, and a map with its zoom.
    Chart whole() const;
    /// Painting it leaves the renderer with another chart, so redraw() must follow.
    Picture picture(QSize size);
    /// The name of the movable one under the pointer; empty if there is none.
    QString markerAt(QPoint point) const;
    bool moveMarker(const QMouseEvent& event);
    bool drag(const QMouseEvent& event);
    void click(const QMouseEvent& event);
    /// The chosen categories, moved along by that many, as far as they can go.
    Marks shifted(std::vector<int> chosen, int by) const;

    Chart m_chart;
    Chart m_pictured;
    std::unique_ptr<Renderer> m_renderer;
    Chart::Type m_rendered = Chart::Type::Bars;
    MapRenderer* m_map = nullptr;
    Caption* m_caption;
    QLabel* m_notice = shell::paragraph({}, shell::Tone::Muted);
    QBoxLayout* m_layout;
    QWidget* m_tools;

    struct Press {
        QPoint position;
        /// What was chosen, if the press took hold of it.
        std::vector<int> held;
        std::optional<Marks> brushed;
        bool hasMoved = false;
    };
    std::optional<Press> m_press;
    bool m_movesMarkers = false;
    QString m_heldMarker;
    bool m_hasMarkerMoved = false;
};

} // namespace lifelens::charts
