#include "widgets/reports/preview.h"

#include "core/error.h"
#include "widgets/shell/theme.h"

#include <QScrollBar>

namespace lifelens::reports {
namespace {

constexpr int pageGap = 14;

} // namespace

Preview::Preview()
{
    setObjectName("preview");
    setAccessibleName(Tr::tr("Preview"));
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    viewport()->setBackgroundRole(QPalette::Window);
    verticalScrollBar()->setSingleStep(40);
    m_painter.setSingleShot(true);
    m_painter.callOnTimeout([this] { paintNextPage(); });
}

void Preview::setDocument(const Document& document)
{
    m_pages = paginate(document, shell::paletteFor(false));
    resizeEvent(nullptr);
}

void Preview::scrollToItem(std::size_t item)
{
    if (const auto found = m_pages.items.find(item); found != m_pages.items.end())
        verticalScrollBar()->setValue(verticalScrollBar()->value() + placeOf(found->second.first).top() +
                                      qRound((found->second.second - pageMargin) * scale()));
}

double Preview::scale() const
{
    return std::clamp((viewport()->width() - 2.0 * pageGap) / pageSize.width(), 0.3, 1.25);
}

QRect Preview::placeOf(int page) const
{
    const QSize size = pageSize * scale();
    return {
        {(viewport()->width() - size.width()) / 2, page * (size.height() + pageGap) + 1 - verticalScrollBar()->value()},
        size};
}

void Preview::resizeEvent(QResizeEvent*)
{
    for (auto& [page, painted] : m_painted)
        painted.isCurrent = false;
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setRange(0, pageCount() * (placeOf(0).height() + pageGap) - viewport()->height());
    viewport()->update();
}

void Preview::paintEvent(QPaintEvent*)
{
    QPainter painter(viewport());
    for (int page = 0; page < pageCount(); ++page) {
        const QRect place = placeOf(page);
        if (!place.intersects(viewport()->rect()))
            continue;
        const Painted& painted = m_painted[page];
        painter.fillRect(place.adjusted(-1, -1, 1, 1), palette().dark());
        painter.fillRect(place, Qt::white);
        painter.drawImage(place, painted.image);
        if (!painted.isCurrent)
            m_painter.start();
    }
}

void Preview::paintNextPage()
{
    // One at a time, so that scrolling goes on between them.
    std::erase_if(m_painted, [this](const auto& painted) {
        return painted.first >= pageCount() || std::abs(placeOf(painted.first).top()) > 4 * placeOf(0).height();
    });
    for (auto& [page, painted] : m_painted) {
        if (!painted.isCurrent && placeOf(page).intersects(viewport()->rect())) {
            painted = {m_pages.pictures[page].image(scale() * devicePixelRatioF()), true};
            return viewport()->update();
        }
    }
}

} // namespace lifelens::reports
