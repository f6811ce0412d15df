#include "core/error.h"
#include "widgets/charts/colours.h"
#include "widgets/charts/map_backdrop.h"
#include "widgets/charts/plot.h"

#include <numbers>

namespace lifelens::charts {
namespace {

constexpr double equatorKilometres = 40'075;

struct Shape {
    QPointF centre;
    QPolygonF corners;
};

Shape shapeOf(Hexagon cell)
{
    Shape shape{projected(centreOf(cell))};
    for (const Coordinates corner : cornersOf(cell)) {
        QPointF point = projected(corner);
        // A hexagon on the date line stays in one piece.
        point.rx() -= std::round(point.x() - shape.centre.x());
        shape.corners += point;
    }
    return shape;
}

/// Where all but the outermost few hundredths of the weight lie.
QCPRange bulkOf(std::vector<std::pair<double, double>> placesAndWeights)
{
    constexpr double outermost = 0.05;
    std::ranges::sort(placesAndWeights);
    double total = 0;
    for (auto& [place, weight] : placesAndWeights)
        weight = total += weight;
    const auto placeAt = [&](double part) {
        return std::ranges::lower_bound(placesAndWeights, part * total, {}, &std::pair<double, double>::second)->first;
    };
    return {placeAt(outermost), placeAt(1 - outermost)};
}

class HexagonMap : public MapRenderer {
public:
    HexagonMap() : m_backdrop([this] { m_plot.redraw(); })
    {
        new Painted(&m_plot, "main", [this](QCPPainter& painter) { paintMap(painter); });
        m_plot.axisRect()->setAutoMargins(QCP::msNone);
        m_plot.axisRect()->setMargins({});
        m_plot.xAxis->setVisible(false);
        m_plot.yAxis->setVisible(false);
        m_plot.yAxis->setRangeReversed(true);
        m_plot.xAxis->setRange(0, 1);
        m_plot.yAxis->setRange(0, 1);
        m_plot.setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
        m_plot.axisRect()->setRangeZoomFactor(0.75);
        QObject::connect(&m_plot, &QCustomPlot::afterLayout, &m_plot, [this] { settleRanges(); });
        m_rest.setSingleShot(true);
        m_rest.callOnTimeout([this] { m_plot.redraw(); });
    }

    QWidget* widget() override { return &m_plot; }
    void setBackdrop(const Backdrop& backdrop) override { m_backdrop.set(backdrop); }

    void draw(const Chart& chart) override
    {
        if (chart.hexagons != m_hexagons) {
            m_hexagons = chart.hexagons;
            m_shapes.clear();
            std::ranges::transform(m_hexagons, std::back_inserter(m_shapes), shapeOf);
        }
        m_chart = &chart;
        m_plot.setBackground(chartPalette().base());
        m_plot.redraw();
    }

    void paint(QCPPainter& painter, QSize size) override
    {
        m_isExporting = true;
        m_plot.toPainter(&painter, size.width(), size.height());
        m_isExporting = false;
        m_plot.redraw();
    }

    void zoom(double factor) override
    {
        m_plot.xAxis->scaleRange(1 / factor);
        m_plot.redraw();
    }

    void fit(bool ofNextChart) override
    {
        m_mustFit = true;
        if (ofNextChart)
            m_chart = nullptr;
        m_plot.redraw();
    }

    void showBox(const QRect& box) override
    {
        m_box = box;
        m_plot.redraw();
    }

    int resolution() const override
    {
        constexpr double leastEdgePixels = 5;
        int resolution = m_chart ? m_chart->finestResolution.value_or(0) : 0;
        while (resolution > 0 && edgeKilometres(resolution - 1) < 2.65 * leastEdgePixels * kilometresPerPixel())
            --resolution;
        return resolution;
    }

    MapFrame frame() const override
    {
        return {m_plot.xAxis->range().center(), m_plot.yAxis->range().center(), m_plot.xAxis->range().size()};
    }

    Marks marksBetween(QPoint from, QPoint to) const override
    {
        const QTransform toMap = toPixels().inverted();
        const QRectF box = QRectF(toMap.map(QPointF(from)), toMap.map(QPointF(to))).normalized();
        Marks marks{{}, {0}};
        for (int cell = 0; cell < std::ssize(m_shapes); ++cell) {
            if (from == to ? m_shapes[cell].corners.containsPoint(box.topLeft(), Qt::OddEvenFill)
                           : box.contains(m_shapes[cell].centre))
                marks.categories.push_back(cell);
        }
        return marks;
    }

private:
    QTransform toPixels() const
    {
        const double scale = std::max(m_plot.axisRect()->width(), 1) / m_plot.xAxis->range().size();
        return {scale, 0, 0, scale, -scale * m_plot.xAxis->range().lower, -scale * m_plot.yAxis->range().lower};
    }

    double kilometresPerPixel() const
    {
        const double stretch = std::cosh((0.5 - m_plot.yAxis->range().center()) * 2 * std::numbers::pi);
        return equatorKilometres / stretch / toPixels().m11();
    }

    void fitToOrders()
    {
        if (const std::optional<MapFrame>& given = m_chart->frame) {
            m_plot.xAxis->setRange(given->x, given->width, Qt::AlignCenter);
            m_plot.yAxis->setRange(given->y, given->width, Qt::AlignCenter);
            return;
        }
        std::array<std::vector<std::pair<double, double>>, 2> weighed;
        const Series& series = m_chart->series.front();
        for (std::size_t cell = 0; cell < m_shapes.size(); ++cell) {
            const double weight = series.counts.empty() ? 1 : series.counts[cell] + 1e-6;
            weighed[0].emplace_back(m_shapes[cell].centre.x(), weight);
            weighed[1].emplace_back(m_shapes[cell].centre.y(), weight);
        }
        const QCPRange across = bulkOf(weighed[0]);
        const QCPRange down = bulkOf(weighed[1]);
        const QRect area = m_plot.axisRect()->rect();
        const double width = std::max({across.size(), down.size() * area.width() / std::max(area.height(), 1),
                                       6 * m_shapes.front().corners.boundingRect().width()});
        m_plot.xAxis->setRange(across.center(), 1.5 * width, Qt::AlignCenter);
        m_plot.yAxis->setRange(down.center(), width, Qt::AlignCenter);
    }

    /// Keeps the map square and the zoom within reason.
    void settleRanges()
    {
        constexpr double narrowest = 0.5 / equatorKilometres;
        const bool hasCells = m_chart && !m_shapes.empty();
        if (hasCells && std::exchange(m_mustFit, false))
            fitToOrders();
        const QCPRange across = m_plot.xAxis->range();
        m_plot.xAxis->setRange(std::clamp(across.center(), 0.0, 1.0), std::clamp(across.size(), narrowest, 1.5),
                               Qt::AlignCenter);
        m_plot.yAxis->setScaleRatio(m_plot.xAxis);
        if (hasCells && !m_isExporting && m_chart->finestResolution && onResolution &&
            resolution() != resolutionOf(m_hexagons.front()))
            onResolution(resolution());
    }

    void paintMap(QCPPainter& painter)
    {
        const QRect area = m_plot.axisRect()->rect();
        const QTransform transform = toPixels();
        if (!m_chart || m_shapes.empty())
            return;
        m_backdrop.paint(painter, area, transform, m_isExporting);
        paintHexagons(painter, area, transform);
        m_backdrop.paintAreas(painter, area, transform);
        if (m_chart->pin) {
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(QPen(Qt::white, 1.5));
            painter.setBrush(QColor(0xd1432b));
            painter.drawEllipse(transform.map(projected(*m_chart->pin)), 5, 5);
        }
        paintScaleBar(painter, area);
        if (!m_box.isNull()) {
            painter.setPen(QPen(chartPalette().text(), 1, Qt::DashLine));
            painter.setBrush(Qt::NoBrush);
            painter.drawRect(m_box);
        }
    }

    void paintHexagons(QCPPainter& painter, const QRect& area, const QTransform& transform)
    {
        // Smooth edges take several times as long, so many hexagons get them only once the map is at rest.
        constexpr std::chrono::milliseconds pause(200);
        constexpr std::size_t many = 300;
        const bool isDraft = !m_isExporting && m_shapes.size() > many && m_sincePaint.isValid() &&
                             !m_sincePaint.hasExpired(pause.count());
        painter.setRenderHint(QPainter::Antialiasing, !isDraft);
        painter.setPen(Qt::NoPen);

        const Colours colours(*m_chart, chartPalette());
        const Series& series = m_chart->series.front();
        const double reach = m_shapes.front().corners.boundingRect().width() * transform.m11();
        const QRectF seen = QRectF(area).adjusted(-reach, -reach, reach, reach);
        QVarLengthArray<QPointF, 10> corners;
        for (int cell = 0; cell < std::ssize(m_shapes); ++cell) {
            const QPointF centre = transform.map(m_shapes[cell].centre);
            if (std::isnan(series.values[cell]) || !seen.contains(centre))
                continue;
            // A share of a handful of orders is mostly chance, and is drawn smaller.
            constexpr double enoughOrders = 8;
            const double orders =
                series.counts.empty() || m_chart->unit == Unit::Count ? enoughOrders : series.counts[cell];
            const double size = (1 - 1 / std::max(reach, 8.0)) * std::sqrt(std::clamp(orders / enoughOrders, 0.2, 1.0));
            corners.clear();
            for (const QPointF corner : m_shapes[cell].corners)
                corners.append(centre + (transform.map(corner) - centre) * size);
            painter.setBrush(colours.of(series, cell));
            painter.drawConvexPolygon(corners.data(), static_cast<int>(corners.size()));
        }
        m_sincePaint.start();
        if (isDraft)
            m_rest.start(pause + pause / 4);
    }

    void paintScaleBar(QCPPainter& painter, const QRect& area) const
    {
        const double longest = 100 * kilometresPerPixel();
        const double power = std::pow(10, std::floor(std::log10(longest)));
        const double kilometres = power * (longest >= 5 * power ? 5 : longest >= 2 * power ? 2 : 1);
        const QString text = kilometres < 1 ? Tr::tr("%1 m").arg(1000 * kilometres) : Tr::tr("%1 km").arg(kilometres);
        const QRect bar(area.left() + 12, area.bottom() - 24, qRound(kilometres / kilometresPerPixel()), 16);
        QColor ground = chartPalette().base().color();
        ground.setAlphaF(0.8F);
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.fillRect(bar.adjusted(-5, -1, 5, 4), ground);
        painter.fillRect(bar.adjusted(0, 14, 0, 0), chartPalette().text());
        painter.setFont(smallFont());
        painter.setPen(chartPalette().text().color());
        painter.drawText(bar, Qt::AlignHCenter | Qt::TextDontClip, text);
    }

    Plot m_plot;
    MapBackdrop m_backdrop;
    const Chart* m_chart = nullptr;
    std::vector<Hexagon> m_hexagons;
    std::vector<Shape> m_shapes;
    QRect m_box;
    bool m_mustFit = true;
    bool m_isExporting = false;
    QElapsedTimer m_sincePaint;
    QTimer m_rest;
};

} // namespace

std::unique_ptr<MapRenderer> makeMapRenderer()
{
    return std::make_unique<HexagonMap>();
}

} // namespace lifelens::charts
