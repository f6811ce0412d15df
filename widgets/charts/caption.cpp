#include "widgets/charts/caption.h"

#include "widgets/charts/colours.h"
#include "widgets/charts/renderer.h"
#include "widgets/shell/controls.h"

#include <QMouseEvent>
#include <QPainter>

namespace lifelens::charts {
namespace {

constexpr int titleHeight = 22;
constexpr int lineHeight = 18;
constexpr int scaleWidth = 150;

void paintLine(QPainter* painter, const QRect& area, const QString& text, const QFont& font, const QColor& colour)
{
    if (!painter)
        return;
    painter->setFont(font);
    painter->setPen(colour);
    painter->drawText(area, Qt::AlignVCenter, QFontMetrics(font).elidedText(text, Qt::ElideRight, area.width()));
}

} // namespace

Caption::Caption(Parts parts) : m_parts(parts)
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void Caption::setChart(const Chart& chart)
{
    m_chart = {chart.type, chart.title,      m_parts.subtitle ? chart.subtitle : QString(),
               {},         chart.valueTitle, chart.unit};
    m_chart.scaleTop = chart.scaleTop;
    m_chart.diverges = chart.diverges;
    m_chart.keys = chart.usesScale() ? std::vector<Key>() : chart.keys;
    m_chart.noData = chart.noData;
    m_legend = m_parts.legend && chart.noData.isEmpty() ? chart.legend() : std::vector<Key>();
    m_isChosen.clear();
    QStringList shown{m_chart.title, m_chart.subtitle, chart.valueTitle, chart.noData, QString::number(chart.scaleTop)};
    for (std::size_t key = 0; key < m_legend.size(); ++key) {
        m_isChosen.push_back(!chart.keys.empty() || chart.series[key].isChosen);
        shown << m_legend[key].name << QString::number(m_isChosen.back() ? m_legend[key].colour : 0);
    }
    // A brush step seldom changes it, and text is slow to paint.
    if (std::exchange(m_shown, shown) == shown)
        return;
    setFixedHeight(heightFor(width()));
    update();
}

void Caption::setReserved(int width)
{
    m_reserved = width;
    update();
}

int Caption::layOut(QPainter* painter, int width, std::vector<QRect>* entries) const
{
    const QColor muted = chartPalette().placeholderText().color();
    int top = 0;
    QFont bold = font();
    bold.setWeight(QFont::DemiBold);
    if (m_parts.wrapsTitle && QFontMetrics(bold).horizontalAdvance(m_chart.title) > width) {
        top = QFontMetrics(bold).boundingRect({0, 0, width, 0}, Qt::TextWordWrap, m_chart.title).height() + 4;
        if (painter) {
            painter->setFont(bold);
            painter->setPen(chartPalette().text().color());
            painter->drawText(QRect(0, 0, width, top), Qt::TextWordWrap, m_chart.title);
        }
    } else if (m_parts.title) {
        paintLine(painter, {0, 0, width - m_reserved, titleHeight}, m_chart.title, bold, chartPalette().text().color());
        top += titleHeight;
    }
    if (!m_chart.subtitle.isEmpty()) {
        const QRect area =
            QFontMetrics(smallFont()).boundingRect({0, top, width, 0}, Qt::TextWordWrap, m_chart.subtitle);
        if (painter) {
            painter->setFont(smallFont());
            painter->setPen(muted);
            painter->drawText(QRect(0, top, width, area.height()), Qt::TextWordWrap, m_chart.subtitle);
        }
        top += area.height() + 3;
    }
    if (m_chart.noData.isEmpty() && (m_chart.type == Chart::Type::Heat || m_chart.type == Chart::Type::Map)) {
        // A wide caption has room for them beside the title.
        constexpr int wide = 600;
        const bool isBeside = width >= wide && top == titleHeight;
        const int left = isBeside ? QFontMetrics(bold).horizontalAdvance(m_chart.title) + 12 : 0;
        const QRect line(left, isBeside ? 2 : top, width - left - (isBeside ? m_reserved + 8 : 4), lineHeight + 2);
        paintLine(painter, line.adjusted(0, 0, m_chart.usesScale() ? -scaleWidth - 8 : 0, 0), m_chart.valueTitle,
                  smallFont(), muted);
        if (painter && m_chart.usesScale())
            paintScale(*painter, line.adjusted(line.width() - scaleWidth, 0, 0, 0));
        top = line.bottom() + 1;
    }
    return layOutLegend(painter, top, width, entries);
}

int Caption::layOutLegend(QPainter* painter, int top, int width, std::vector<QRect>* entries) const
{
    constexpr int swatch = 14;
    constexpr int gap = 12;
    const QFontMetrics metrics(smallFont());
    const Colours colours(m_chart, chartPalette());
    QRect entry(0, top, 0, lineHeight);
    for (std::size_t key = 0; key < m_legend.size(); ++key) {
        const int wanted = swatch + std::min(metrics.horizontalAdvance(m_legend[key].name) + 2, 220);
        const bool wraps = key > 0 && entry.right() + gap + wanted > width;
        entry = {key == 0 || wraps ? 0 : entry.right() + gap, entry.top() + (wraps ? lineHeight : 0), wanted,
                 lineHeight};
        if (entries)
            entries->push_back(entry);
        if (!painter)
            continue;
        const QColor colour(m_legend[key].colour);
        const QColor text = chartPalette().text().color();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(m_isChosen[key] ? colour : colours.dimmed(colour));
        painter->drawRoundedRect(entry.left(), entry.top() + 4, 10, 10, 2, 2);
        paintLine(painter, entry.adjusted(swatch, 0, 0, 0), m_legend[key].name, smallFont(),
                  colours.toward(text, m_isChosen[key] ? 1 : 0.45));
    }
    return m_legend.empty() ? top : entry.bottom() + 2;
}

void Caption::paintScale(QPainter& painter, const QRect& area) const
{
    constexpr int steps = 25;
    const Colours colours(m_chart, chartPalette());
    const int stepWidth = area.width() / steps;
    for (int step = 0; step < steps; ++step)
        painter.fillRect(area.left() + step * stepWidth, area.top(), stepWidth, 6,
                         colours.onScale((step + 0.5) / steps));
    for (const auto& [position, side] :
         {std::pair(0.0, Qt::AlignLeft), std::pair(0.5, Qt::AlignHCenter), std::pair(1.0, Qt::AlignRight)}) {
        const double value = colours.valueAt(position);
        // There is no three quarters of a place.
        if (m_chart.unit != Unit::Count || side != Qt::AlignHCenter || value == std::round(value))
            painter.drawText(area, static_cast<int>(side | Qt::AlignBottom), tickText(value, m_chart.unit));
    }
}

bool Caption::event(QEvent* event)
{
    if (event->type() == QEvent::ToolTip && m_parts.title) {
        const QString help = parentWidget()->accessibleDescription();
        setToolTip(shell::asTooltip(help.isEmpty() ? m_chart.title : m_chart.title + u'\n' + help));
    }
    return QWidget::event(event);
}

void Caption::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    paint(painter, width());
}

void Caption::resizeEvent(QResizeEvent*)
{
    setFixedHeight(heightFor(width()));
}

void Caption::mousePressEvent(QMouseEvent* event)
{
    std::vector<QRect> entries;
    layOut(nullptr, width(), &entries);
    const auto hit = std::ranges::find_if(entries, [&](const QRect& entry) { return entry.contains(event->pos()); });
    if (hit != entries.end() && event->button() == Qt::LeftButton)
        emit keyClicked(static_cast<int>(hit - entries.begin()), event->modifiers());
}

} // namespace lifelens::charts
