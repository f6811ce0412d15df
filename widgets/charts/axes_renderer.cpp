#include "widgets/charts/colours.h"
#include "widgets/charts/plot.h"
#include "widgets/charts/renderer.h"

#include <ranges>

namespace lifelens::charts {
namespace {

using Type = Chart::Type;

/// Names as many of its places as there is room for, cut short where they are long.
class NameTicker : public QCPAxisTicker {
public:
    NameTicker(const QCustomPlot& plot, QStringList names, bool isVertical)
        : m_plot(plot), m_names(std::move(names)), m_isVertical(isVertical)
    {
    }

    const QStringList& names() const { return m_names; }

protected:
    double getTickStep(const QCPRange&) override
    {
        // Measuring text is slow, and a brush step changes neither the names nor the room for them.
        const QSize size = m_plot.viewport().size();
        if (std::exchange(m_size, size) == size)
            return m_step;
        m_labels.clear();
        const QFontMetrics metrics(smallFont());
        const auto count = static_cast<int>(std::max<qsizetype>(m_names.size(), 1));
        const double each = (m_isVertical ? size.height() - 40.0 : size.width() * 0.8 - 20) / count;
        // A few names are all shown, cut short; many are a sequence, of which some will do.
        constexpr int few = 12;
        int widest = 0;
        for (int index = 0; index < count; index += count / few + 1)
            widest = std::max(widest, metrics.horizontalAdvance(m_names.value(index)));
        const double needed = m_isVertical ? metrics.ascent() : count <= few ? std::min(widest, 40) : 1.2 * widest + 6;
        int step = static_cast<int>(std::ceil(needed / std::max(each, 0.01)));
        // Hours, and the per cents from 0 to 100, go in round steps.
        const int cycle = count == hoursPerDay ? count : count == 101 ? 100 : 0;
        while (step < cycle && (cycle % step != 0 || (cycle == 100 && step % 5 != 0)))
            ++step;
        step = std::max(step, 1);
        m_room = m_isVertical ? size.width() / 3 : static_cast<int>((size.width() - 60.0) / count * step);
        return m_step = step;
    }

    int getSubTickCount(double) override { return 0; }

    QString getTickLabel(double tick, const QLocale&, QChar, int) override
    {
        const auto [label, isNew] = m_labels.try_emplace(std::lround(tick));
        if (isNew)
            label->second =
                QFontMetrics(smallFont()).elidedText(m_names.value(label->first).simplified(), Qt::ElideRight, m_room);
        return label->second;
    }

private:
    const QCustomPlot& m_plot;
    QStringList m_names;
    bool m_isVertical;
    QSize m_size;
    int m_step = 1;
    int m_room = 0;
    std::map<long, QString> m_labels;
};

class ValueTicker : public QCPAxisTicker {
public:
    ValueTicker(const QCustomPlot& plot, Unit unit, bool isVertical)
        : m_plot(plot), m_unit(unit), m_isVertical(isVertical)
    {
    }

protected:
    double getTickStep(const QCPRange& range) override
    {
        const QSize size = m_plot.viewport().size();
        setTickCount(std::clamp(m_isVertical ? size.height() / 48 : size.width() / 110, 2, 6));
        return std::max(QCPAxisTicker::getTickStep(range), m_unit == Unit::Count ? 1.0 : 0.0);
    }

    int getSubTickCount(double) override { return 0; }
    QString getTickLabel(double tick, const QLocale&, QChar, int) override { return tickText(tick, m_unit); }

private:
    const QCustomPlot& m_plot;
    Unit m_unit;
    bool m_isVertical;
};

QCPRange valueRangeOf(const Chart& chart)
{
    QCPRange range(0, 0);
    bool isEmpty = !chart.startsAtZero;
    const auto include = [&](double value) {
        if (std::isfinite(value) && std::exchange(isEmpty, false))
            range = {value, value};
        else if (std::isfinite(value))
            range.expand(value);
    };
    for (int category = 0; category < chart.categories.size(); ++category) {
        std::array<double, 2> stacked{};
        for (const Series& series : chart.series) {
            const double value = std::isfinite(series.values[category]) ? series.values[category] : 0;
            include(chart.type == Type::Stacks ? stacked.at(value < 0 ? 0 : 1) += value : series.values[category]);
            if (!series.lows.empty()) {
                include(series.lows[category]);
                include(series.highs[category]);
            }
        }
    }
    if (!chart.startsAtZero) {
        const double margin = std::max(range.size() / 10, 1e-4);
        return {range.lower - margin, range.upper + margin};
    }
    // Shares that add up to a hair over one still end at 100%.
    const auto end = [](double size) { return size > 0 ? roundTop(size * 0.999) : 0; };
    return range.size() == 0 ? QCPRange(0, 1) : QCPRange(-end(-range.lower), end(range.upper));
}

class AxesRenderer : public Renderer {
public:
    AxesRenderer()
    {
        new Painted(&m_plot, "main", [this](QCPPainter& painter) { paintMarks(painter); });
        new Painted(&m_plot, "axes", [this](QCPPainter& painter) { paintMarkers(painter); });
        m_plot.axisRect()->setMinimumMargins({4, 8, 12, 4});
        for (QCPAxis* axis : {m_plot.xAxis, m_plot.yAxis}) {
            axis->setTickLabelFont(smallFont());
            axis->setLabelFont(smallFont());
            axis->setBasePen(Qt::NoPen);
            axis->setTickPen(Qt::NoPen);
            axis->setTickLength(0);
            axis->setSubTicks(false);
            axis->setLabelPadding(2);
            axis->setPadding(0);
            axis->grid()->setAntialiasedZeroLine(false);
        }
        m_plot.xAxis->setTickLabelPadding(3);
    }

    QWidget* widget() override { return &m_plot; }
    void paint(QCPPainter& painter, QSize size) override { m_plot.toPainter(&painter, size.width(), size.height()); }

    void draw(const Chart& chart) override
    {
        m_chart = &chart;
        const bool isHeat = chart.type == Type::Heat;
        const bool isTurned = chart.isHorizontal && !isHeat;
        m_categories = isTurned ? m_plot.yAxis : m_plot.xAxis;
        m_values = isTurned ? m_plot.xAxis : m_plot.yAxis;
        showNames(m_categories, chart.categories, isTurned ? QString() : chart.categoryTitle);
        if (isHeat) {
            QStringList names;
            std::ranges::transform(chart.series, std::back_inserter(names), &Series::name);
            showNames(m_values, names, {});
        } else {
            showValues();
        }
        const bool hasSwatches = isHeat && !chart.series.empty() && chart.series.front().colour != 0;
        m_plot.yAxis->setTickLabelPadding(hasSwatches ? 16 : 5);
        const QPalette palette = chartPalette();
        m_plot.setBackground(palette.base());
        for (QCPAxis* axis : {m_categories, m_values}) {
            axis->setTickLabelColor(palette.placeholderText().color());
            axis->setLabelColor(palette.placeholderText().color());
        }
        m_plot.clearGraphs();
        for (std::size_t series = 0; chart.type == Type::Lines && series < chart.series.size(); ++series)
            addCurve(chart.series[series]);
        m_plot.redraw();
    }

    Marks marksBetween(QPoint from, QPoint to) const override
    {
        const auto placesAlong = [&](const QCPAxis* axis, qsizetype count) {
            const auto placeOf = [&](QPoint point) {
                const double place = axis->pixelToCoord(axis->orientation() == Qt::Horizontal ? point.x() : point.y());
                return static_cast<int>(std::clamp<long>(std::lround(place), 0, count - 1));
            };
            const auto [first, last] = std::minmax({placeOf(from), placeOf(to)});
            const auto places = std::views::iota(first, last + 1);
            return std::vector(places.begin(), places.end());
        };
        if (m_chart->categories.isEmpty() || m_chart->series.empty())
            return {};
        const QRect area = m_plot.axisRect()->rect();
        Marks marks{placesAlong(m_categories, m_chart->categories.size())};
        if (m_chart->type != Type::Heat) {
            if (from == to)
                marks.series = seriesAt(marks.categories.front(), from);
            return marks;
        }
        if (from.y() <= area.bottom())
            marks.series = placesAlong(m_values, std::ssize(m_chart->series));
        if (from.x() < area.left())
            marks.categories.clear();
        return marks;
    }

private:
    void showNames(QCPAxis* axis, const QStringList& names, const QString& title)
    {
        if (const auto old = axis->ticker().dynamicCast<NameTicker>(); !old || old->names() != names)
            axis->setTicker(QSharedPointer<NameTicker>::create(m_plot, names, axis == m_plot.yAxis));
        axis->setRange(-0.5, static_cast<double>(names.size()) - 0.5);
        axis->setRangeReversed(axis == m_plot.yAxis);
        axis->setLabel(title);
        axis->grid()->setVisible(false);
    }

    void showValues()
    {
        const bool isVertical = m_values == m_plot.yAxis;
        m_values->setTicker(QSharedPointer<ValueTicker>::create(m_plot, m_chart->unit, isVertical));
        m_values->setRange(valueRangeOf(*m_chart));
        m_values->setRangeReversed(false);
        // An upright title that is longer than its axis goes over two lines.
        QString title = m_chart->valueTitle;
        const qsizetype space = title.indexOf(u' ', title.size() / 2 - 2);
        if (isVertical && space > 0 && QFontMetrics(smallFont()).horizontalAdvance(title) > m_plot.height() - 30)
            title[space] = u'\n';
        m_values->setLabel(title);
        m_values->grid()->setVisible(true);
        m_values->grid()->setPen(QPen(chartPalette().mid(), 0));
        m_values->grid()->setZeroLinePen(QPen(chartPalette().dark(), 0));
    }

    void addCurve(const Series& series)
    {
        const auto addGraph = [&](const std::vector<double>& values) {
            QVector<double> places(std::ssize(values));
            std::iota(places.begin(), places.end(), 0);
            QCPGraph* graph = m_plot.addGraph(m_categories, m_values);
            graph->setData(places, QVector<double>(values.begin(), values.end()), true);
            graph->setPen(Qt::NoPen);
            return graph;
        };
        const Colours colours(*m_chart, chartPalette());
        QColor colour = series.isChosen ? QColor(series.colour) : colours.dimmed(series.colour);
        QCPGraph* curve = addGraph(series.values);
        curve->setPen(QPen(colour, 1.8));
        // A value between two gaps has no line to show it.
        constexpr std::size_t mostDots = 60;
        if (series.values.size() <= mostDots)
            curve->setScatterStyle({QCPScatterStyle::ssDisc, 4});
        if (!series.lows.empty()) {
            QCPGraph* band = addGraph(series.highs);
            band->setChannelFillGraph(addGraph(series.lows));
            colour.setAlphaF(0.18F);
            band->setBrush(colour);
        }
    }

    /// Smaller where the cell is narrow, and not at all where it still does not fit.
    static void paintNote(QCPPainter& painter, const QRect& cell, const QString& note, const QColor& ground)
    {
        QFont font = smallFont();
        if (QFontMetrics(font).horizontalAdvance(note) > cell.width() - 1)
            font.setPixelSize(9);
        if (QFontMetrics(font).horizontalAdvance(note) > cell.width() || font.pixelSize() > cell.height())
            return;
        painter.setFont(font);
        painter.setPen(qGray(ground.rgb()) < 140 ? Qt::white : Qt::black);
        painter.drawText(cell, Qt::AlignCenter | Qt::TextDontClip, note);
    }

    /// In whole pixels, so that neighbours neither overlap nor leave a seam.
    QRect box(double firstPlace, double lastPlace, double from, double to) const
    {
        const auto edges = [](const QCPAxis* axis, double one, double other) {
            const auto pixelOf = [&](double value) {
                return qRound(axis->coordToPixel(std::clamp(value, axis->range().lower, axis->range().upper)));
            };
            return std::minmax({pixelOf(one), pixelOf(other)});
        };
        const auto [start, end] = edges(m_categories, firstPlace, lastPlace);
        const auto [low, high] = edges(m_values, from, to);
        const int thickness = std::max(end - start - (end - start > 4 ? 1 : 0), 1);
        return m_categories == m_plot.xAxis ? QRect(start, low, thickness, high - low)
                                            : QRect(low, start, high - low, thickness);
    }

    /// Of each series in that category; a null one where there is no data.
    std::vector<QRect> boxesOf(int category) const
    {
        std::vector<QRect> boxes;
        std::array<double, 2> stacked{};
        constexpr double thickestBar = 36;
        const auto count = static_cast<double>(m_chart->series.size());
        const double slot = std::abs(m_categories->coordToPixel(1) - m_categories->coordToPixel(0));
        const double half = m_chart->type == Type::Bars ? std::min(0.38, count * thickestBar / 2 / slot)
                            : slot < 12                 ? 0.5
                                                        : 0.46;
        const double each = 2 * half / count;
        for (const Series& series : m_chart->series) {
            const double value = series.values[category];
            const auto index = static_cast<double>(boxes.size());
            double& base = stacked.at(value < 0 ? 0 : 1);
            if (std::isnan(value))
                boxes.emplace_back();
            else if (m_chart->type == Type::Heat)
                boxes.push_back(box(category - 0.5, category + 0.5, index - 0.5, index + 0.5).adjusted(0, 0, 0, -1));
            else if (m_chart->type == Type::Bars)
                boxes.push_back(box(category - half + index * each, category - half + (index + 1) * each, 0, value));
            else
                boxes.push_back(box(category - half, category + half, std::exchange(base, base + value), base + value));
        }
        return boxes;
    }

    std::vector<int> seriesAt(int category, QPoint point) const
    {
        const std::vector<QRect> boxes = m_chart->type == Type::Lines ? std::vector<QRect>() : boxesOf(category);
        const auto hit = std::ranges::find_if(boxes, [&](const QRect& each) { return each.contains(point); });
        return hit == boxes.end() ? std::vector<int>() : std::vector{static_cast<int>(hit - boxes.begin())};
    }

    void paintMarks(QCPPainter& painter) const
    {
        if (!m_chart || m_chart->type == Type::Lines)
            return;
        const QPalette palette = chartPalette();
        const Colours colours(*m_chart, palette);
        for (int category = 0; category < m_chart->categories.size(); ++category) {
            const std::vector<QRect> boxes = boxesOf(category);
            for (int index = 0; index < std::ssize(boxes); ++index) {
                const Series& series = m_chart->series[index];
                if (!std::isnan(series.values[category])) {
                    painter.fillRect(boxes[index], colours.of(series, category));
                    paintBounds(painter, boxes[index], series, category);
                    if (!series.notes.isEmpty())
                        paintNote(painter, boxes[index], series.notes[category], colours.of(series, category));
                } else if (m_chart->type == Type::Heat) {
                    painter.fillRect(QRect(box(category, category, index, index).topLeft(), QSize(2, 2)),
                                     palette.dark());
                }
            }
        }
        if (const std::optional<int> marked = m_chart->marked) {
            painter.setPen(QPen(palette.text(), 1));
            painter.drawRect(box(*marked - 0.5, *marked + 0.5, m_values->range().lower, m_values->range().upper)
                                 .adjusted(-1, -1, 0, -1));
        }
        for (int index = 0; m_chart->type == Type::Heat && index < std::ssize(m_chart->series); ++index) {
            const Series& series = m_chart->series[index];
            const QPoint corner(m_plot.axisRect()->left() - 12, qRound(m_values->coordToPixel(index)) - 4);
            if (series.colour != 0)
                painter.fillRect(QRect(corner, QSize(8, 8)),
                                 series.isChosen ? series.colour : colours.dimmed(series.colour));
        }
    }

    void paintMarkers(QCPPainter& painter) const
    {
        if (!m_chart)
            return;
        const QFontMetrics metrics(smallFont());
        QRect lastName;
        painter.setFont(smallFont());
        for (const Marker& marker : m_chart->markers) {
            const double half = marker.first == marker.last ? 0 : 0.5;
            const QRect area =
                box(marker.first - half, marker.last + half, m_values->range().lower, m_values->range().upper);
            QColor colour(marker.colour);
            painter.setPen(colour);
            colour.setAlphaF(half > 0 ? 0.2F : 1);
            painter.fillRect(area, colour);
            QRect name(area.topLeft() + QPoint(4, 0), metrics.size(0, marker.name));
            if (half == 0 && area.left() - name.width() > m_plot.axisRect()->left() + 4)
                name.moveRight(area.left() - 4);
            // The name goes to the foot where a curve runs along the top.
            const bool isLow = std::ranges::any_of(m_chart->series, [&](const Series& series) {
                return marker.first < std::ssize(series.values) &&
                       series.values[marker.first] > 0.75 * m_values->range().upper;
            });
            if (isLow)
                name.moveBottom(area.bottom() - 2);
            if (name.intersects(lastName))
                name.moveTop(lastName.top() + (isLow ? -1 : 1) * name.height());
            painter.drawText(name, marker.name);
            lastName = name;
        }
    }

    /// A bar's interval, the sign that it has no end, or else its value.
    void paintBounds(QCPPainter& painter, const QRect& bar, const Series& series, int category) const
    {
        if (m_chart->type != Type::Bars)
            return;
        if (std::isinf(series.values[category])) {
            painter.setPen(Qt::white);
            painter.setFont(QApplication::font());
            painter.drawText(bar, Qt::AlignCenter | Qt::TextDontClip, "∞");
        } else if (!series.lows.empty() && !std::isnan(series.lows[category] + series.highs[category])) {
            const QRect span = box(category, category, series.lows[category], series.highs[category]);
            const QRect line = m_categories == m_plot.xAxis ? QRect(bar.center().x(), span.top(), 1, span.height())
                                                            : QRect(span.left(), bar.center().y(), span.width(), 1);
            painter.fillRect(line, chartPalette().text());
        } else if (m_chart->isHorizontal && bar.height() >= QFontMetrics(smallFont()).ascent()) {
            paintValue(painter, bar, series.values[category]);
        }
    }

    /// Past the bar's end, or within it where the plot ends first.
    void paintValue(QCPPainter& painter, const QRect& bar, double value) const
    {
        const QString text = valueText(value, m_chart->unit);
        const int width = QFontMetrics(smallFont()).horizontalAdvance(text) + 10;
        const bool fits = bar.right() + width < m_plot.viewport().right();
        painter.setFont(smallFont());
        painter.setPen(fits ? chartPalette().placeholderText().color() : Qt::white);
        painter.drawText(QRect(bar.left() + bar.width() - (fits ? 0 : width), bar.top(), width, bar.height()),
                         Qt::AlignCenter | Qt::TextDontClip, text);
    }

    Plot m_plot;
    const Chart* m_chart = nullptr;
    QCPAxis* m_categories = m_plot.xAxis;
    QCPAxis* m_values = m_plot.yAxis;
};

} // namespace

std::unique_ptr<Renderer> makeAxesRenderer()
{
    return std::make_unique<AxesRenderer>();
}

} // namespace lifelens::charts
