#include "widgets/charts/chart_view.h"

#include "core/reports/exhibits.h"
#include "widgets/charts/tooltip.h"
#include "widgets/shell/reporting.h"

#include <QMouseEvent>
#include <QToolTip>

namespace lifelens::charts {
namespace {

constexpr QMargins cardMargins(12, 7, 8, 6);

std::vector<int> chosenCategories(const Chart& chart)
{
    if (chart.marked)
        return {*chart.marked};
    std::vector<int> chosen;
    for (int category = 0; category < std::ssize(chart.chosen); ++category) {
        if (chart.chosen[category])
            chosen.push_back(category);
    }
    return chosen;
}

std::vector<int> chosenSeries(const Chart& chart)
{
    std::vector<int> chosen;
    for (int series = 0; series < std::ssize(chart.series); ++series) {
        if (chart.series[series].isChosen)
            chosen.push_back(series);
    }
    return chosen;
}

/// With everything chosen, nothing has been picked yet.
std::vector<int> toggled(std::vector<int> chosen, std::size_t all, int place)
{
    if (chosen.size() == all)
        return {place};
    if (std::erase(chosen, place) == 0)
        chosen.insert(std::ranges::lower_bound(chosen, place), place);
    return chosen;
}

} // namespace

ChartView::ChartView(const char* name, Caption::Parts parts)
    : m_caption(new Caption(parts)),
      m_layout(shell::column({m_caption, {m_notice, 1}}, 2)),
      m_tools(shell::panel(shell::row({}, 0)))
{
    setObjectName(name);
    setProperty("role", "card");
    setFocusPolicy(Qt::StrongFocus);
    setLayout(m_layout);
    m_layout->setContentsMargins(cardMargins);
    m_notice->setAlignment(Qt::AlignCenter);
    m_tools->setParent(this);
    addMenu();
    if (reports::findExhibitType(name))
        shell::showsExhibit(this, name);
}

ChartView::~ChartView() = default;

void ChartView::addTool(QWidget* tool)
{
    static_cast<QBoxLayout*>(m_tools->layout())->insertWidget(0, tool);
    m_tools->adjustSize();
    m_caption->setReserved(m_tools->width());
}

void ChartView::addFooter(QLayout* footer)
{
    m_layout->addLayout(footer);
}

MapRenderer& ChartView::map()
{
    if (!m_map) {
        std::unique_ptr<MapRenderer> made = makeMapRenderer();
        MapRenderer* map = made.get();
        adopt(std::move(made), Chart::Type::Map);
        m_map = map;
    }
    return *m_map;
}

void ChartView::adopt(std::unique_ptr<Renderer> renderer, Chart::Type type)
{
    m_map = nullptr;
    m_renderer = std::move(renderer);
    m_rendered = type;
    m_renderer->widget()->setFocusPolicy(Qt::NoFocus);
    m_renderer->widget()->hide();
    m_renderer->surface()->setObjectName("surface");
    m_renderer->surface()->setMouseTracking(true);
    m_renderer->surface()->installEventFilter(this);
    m_layout->insertWidget(1, m_renderer->widget(), 1);
}

void ChartView::setChart(Chart chart)
{
    m_chart = std::move(chart);
    if (m_chart.type == Chart::Type::Map)
        map();
    else if (!m_renderer || m_chart.type != m_rendered)
        adopt(makeRenderer(m_chart.type), m_chart.type);
    setAccessibleName(m_chart.title);
    m_caption->setChart(m_chart);
    m_renderer->draw(m_chart);
    m_notice->setText(m_chart.noData);
    m_notice->setHidden(m_chart.noData.isEmpty());
    m_renderer->widget()->setHidden(!m_chart.noData.isEmpty());
}

bool ChartView::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::Leave)
        QToolTip::hideText();
    if (event->type() == QEvent::Enter)
        emit approached();
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    if (!mouse)
        return false;
    if (m_movesMarkers && moveMarker(*mouse))
        return true;
    const bool isLeft = mouse->button() == Qt::LeftButton;
    if (isLeft && event->type() != QEvent::MouseButtonRelease) {
        QToolTip::hideText();
        setFocus();
        m_press = {mouse->pos()};
        const Marks under = m_renderer->marksBetween(mouse->pos(), mouse->pos());
        const std::vector<int> chosen = chosenCategories(m_chart);
        if (!m_map && !m_chart.isHorizontal && !under.categories.empty() &&
            m_chart.isChosen(under.categories.front()) && chosen.size() > 1 &&
            std::cmp_less(chosen.size(), m_chart.categories.size()))
            m_press->held = chosen;
        return m_map && mouse->modifiers().testFlag(Qt::ShiftModifier);
    }
    if (isLeft && m_press) {
        if (!m_press->hasMoved)
            click(*mouse);
        m_press.reset();
        if (m_map)
            m_map->showBox({});
    } else if (event->type() == QEvent::MouseMove && m_press) {
        return drag(*mouse);
    } else if (event->type() == QEvent::MouseMove) {
        QToolTip::showText(mouse->globalPosition().toPoint(),
                           tooltipFor(m_chart, m_renderer->marksBetween(mouse->pos(), mouse->pos())), this);
    }
    return false;
}

QString ChartView::markerAt(QPoint point) const
{
    constexpr QPoint reach(6, 0);
    const std::vector<int> near = m_renderer->marksBetween(point - reach, point + reach).categories;
    const auto marker = std::ranges::find_if(m_chart.markers, [&](const Marker& each) {
        return each.first == each.last && std::ranges::binary_search(near, each.first);
    });
    return marker == m_chart.markers.end() ? QString() : marker->name;
}

bool ChartView::moveMarker(const QMouseEvent& event)
{
    if (m_heldMarker.isEmpty()) {
        const QString under = markerAt(event.pos());
        m_renderer->surface()->setCursor(under.isEmpty() ? Qt::ArrowCursor : Qt::SizeHorCursor);
        if (event.type() == QEvent::MouseButtonPress && event.button() == Qt::LeftButton)
            m_heldMarker = under;
        m_hasMarkerMoved = false;
        return !m_heldMarker.isEmpty();
    }
    const bool isDropped = event.type() == QEvent::MouseButtonRelease;
    const QString name = isDropped ? std::exchange(m_heldMarker, {}) : m_heldMarker;
    // A mere click must not round the marker to its category.
    m_hasMarkerMoved |= !isDropped;
    if (m_hasMarkerMoved)
        emit markerMoved(name, m_renderer->marksBetween(event.pos(), event.pos()).categories.front(), isDropped);
    return true;
}

bool ChartView::drag(const QMouseEvent& event)
{
    constexpr int slack = 4;
    m_press->hasMoved |= (event.pos() - m_press->position).manhattanLength() > slack;
    // Without Shift a drag moves the map, which the renderer does itself.
    if (!m_press->hasMoved || (m_map && !event.modifiers().testFlag(Qt::ShiftModifier)))
        return false;
    Marks marks = m_renderer->marksBetween(m_press->position, event.pos());
    if (m_map)
        m_map->showBox(QRect(m_press->position, event.pos()).normalized());
    if (!m_press->held.empty() && !marks.categories.empty()) {
        const int length = static_cast<int>(marks.categories.size()) - 1;
        marks = shifted(m_press->held, event.pos().x() < m_press->position.x() ? -length : length);
    }
    const std::optional<Marks> before = std::exchange(m_press->brushed, marks);
    if (!before || before->categories != marks.categories || before->series != marks.series)
        emit picked(marks, before ? Gesture::Drag : Gesture::Brush);
    return true;
}

void ChartView::click(const QMouseEvent& event)
{
    const Marks marks = m_renderer->marksBetween(event.pos(), event.pos());
    Marks all;
    if (event.modifiers().testFlag(Qt::ControlModifier) && !marks.categories.empty())
        all.categories = toggled(chosenCategories(m_chart), m_chart.categories.size(), marks.categories.front());
    else if (event.modifiers().testFlag(Qt::ControlModifier) && !marks.series.empty() && !m_map)
        all.series = toggled(chosenSeries(m_chart), m_chart.series.size(), marks.series.front());
    if (!all.categories.empty() || !all.series.empty())
        emit picked(all, Gesture::Brush);
    else if (!marks.categories.empty() || !marks.series.empty())
        emit picked(marks, Gesture::Click);
}

Marks ChartView::shifted(std::vector<int> chosen, int by) const
{
    by = std::clamp(by, -chosen.front(), static_cast<int>(m_chart.categories.size()) - 1 - chosen.back());
    for (int& category : chosen)
        category += by;
    return {chosen};
}

void ChartView::keyPressEvent(QKeyEvent* event)
{
    const int back = m_chart.isHorizontal ? Qt::Key_Up : Qt::Key_Left;
    const int on = m_chart.isHorizontal ? Qt::Key_Down : Qt::Key_Right;
    if (m_map || m_chart.categories.isEmpty() || (event->key() != back && event->key() != on))
        return QFrame::keyPressEvent(event);
    const std::vector<int> chosen = chosenCategories(m_chart);
    const bool hasChoice = !chosen.empty() && std::cmp_less(chosen.size(), m_chart.categories.size());
    emit picked(hasChoice ? shifted(chosen, event->key() == on ? 1 : -1) : Marks{{0}}, Gesture::Brush);
}

void ChartView::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange)
        redraw();
    QFrame::changeEvent(event);
}

void ChartView::resizeEvent(QResizeEvent*)
{
    m_tools->move(width() - m_tools->width() - cardMargins.right() + 2, cardMargins.top() - 2);
    m_tools->raise();
    redraw();
}

void ChartView::redraw()
{
    if (m_renderer)
        m_renderer->draw(m_chart);
}

} // namespace lifelens::charts
