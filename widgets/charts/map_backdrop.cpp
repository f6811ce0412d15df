#include "widgets/charts/map_backdrop.h"

#include "core/files.h"
#include "widgets/shell/theme.h"

#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QPainterPath>

#include <numbers>

namespace lifelens::charts {
namespace {

using Ring = MapBackdrop::Ring;

std::vector<Ring> ringsOf(const Outlines& outlines)
{
    std::vector<Ring> rings;
    for (const std::vector<Coordinates>& outline : outlines) {
        QPolygonF points;
        std::ranges::transform(outline, std::back_inserter(points), projected);
        rings.push_back({points, points.boundingRect()});
    }
    return rings;
}

const std::vector<Ring>& landRings()
{
    static const std::vector<Ring> rings = ringsOf(landOutlines(readFile(":/land/land-10m.json")));
    return rings;
}

/// Leaves out points that are within a pixel of the last, and those whose lines stay to one side of the area.
QPainterPath pathOf(const std::vector<Ring>& rings, const QRect& area, const QTransform& toPixels)
{
    const QRectF seen = toPixels.inverted().mapRect(QRectF(area.adjusted(-2, -2, 2, 2)));
    const auto sidesOf = [&](QPointF point) {
        return unsigned(point.x() < seen.left()) + 2 * unsigned(point.x() > seen.right()) +
               4 * unsigned(point.y() < seen.top()) + 8 * unsigned(point.y() > seen.bottom());
    };
    QPainterPath path;
    for (const Ring& ring : rings) {
        if (!ring.bounds.intersects(seen))
            continue;
        QPolygonF kept{ring.points.front()};
        for (qsizetype index = 1; index + 1 < ring.points.size(); ++index) {
            const QPointF point = ring.points[index];
            if ((sidesOf(kept.back()) & sidesOf(point) & sidesOf(ring.points[index + 1])) == 0 &&
                (point - kept.back()).manhattanLength() * toPixels.m11() > 1)
                kept += point;
        }
        kept += ring.points.back();
        // Qt is slow to fill a path that reaches far outside, so such corners are drawn in.
        for (qsizetype index = 0, count = kept.size(); index < count; ++index) {
            QPointF& point = kept[index];
            if ((sidesOf(point) & sidesOf(kept[(index + count - 1) % count])) != 0 &&
                (sidesOf(point) & sidesOf(kept[(index + 1) % count])) != 0)
                point = {std::clamp(point.x(), seen.left() - seen.width(), seen.right() + seen.width()),
                         std::clamp(point.y(), seen.top() - seen.height(), seen.bottom() + seen.height())};
        }
        path.addPolygon(toPixels.map(kept));
    }
    return path;
}

} // namespace

QPointF projected(Coordinates point)
{
    const double latitude = qDegreesToRadians(std::clamp(point.latitude, -85.0, 85.0));
    return {point.longitude / 360 + 0.5, 0.5 - std::asinh(std::tan(latitude)) / (2 * std::numbers::pi)};
}

MapBackdrop::MapBackdrop(std::function<void()> onChange)
    : m_onChange(std::move(onChange)), m_loader([](const Error&) {})
{
    m_loader.run([](const Progress&) { return &landRings(); },
                 [this](const std::vector<Ring>* land) {
                     m_land = land;
                     changed();
                 });
}

void MapBackdrop::set(const Backdrop& backdrop)
{
    m_areas = ringsOf(backdrop.areas);
    if (std::exchange(m_tileAddress, backdrop.tiles) != backdrop.tiles) {
        m_tiles.clear();
        m_picture = {};
    }
    m_onChange();
}

void MapBackdrop::changed()
{
    m_picture = {};
    m_onChange();
}

void MapBackdrop::paint(QPainter& painter, const QRect& area, const QTransform& toPixels, bool mustBeWhole)
{
    if (mustBeWhole) {
        m_land = &landRings();
        return paintGround(painter, area, toPixels);
    }
    const double ratio = painter.device()->devicePixelRatioF();
    const std::tuple subject(area, toPixels, chartPalette().cacheKey(), ratio);
    if (m_picture.isNull() || subject != m_pictured) {
        m_pictured = subject;
        m_picture = QPixmap(area.size() * ratio);
        m_picture.setDevicePixelRatio(ratio);
        QPainter picture(&m_picture);
        picture.translate(-area.topLeft());
        paintGround(picture, area, toPixels);
    }
    painter.drawPixmap(area.topLeft(), m_picture);
}

void MapBackdrop::paintGround(QPainter& painter, const QRect& area, const QTransform& toPixels)
{
    const QColor land(shell::isDark(chartPalette()) ? 0x23262e : 0xf6f6f4);
    painter.fillRect(area, m_land ? QColor(shell::isDark(chartPalette()) ? 0x161a23 : 0xdde6ee) : land);
    if (m_land) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.fillPath(pathOf(*m_land, area, toPixels), land);
    }
    if (!m_tileAddress.isEmpty())
        paintTiles(painter, area, toPixels);
}

void MapBackdrop::paintAreas(QPainter& painter, const QRect& area, const QTransform& toPixels) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.strokePath(pathOf(m_areas, area, toPixels), QPen(chartPalette().placeholderText(), 0));
}

void MapBackdrop::paintTiles(QPainter& painter, const QRect& area, const QTransform& toPixels)
{
    constexpr double tilePixels = 256;
    constexpr long deepestZoom = 18;
    const long zoom = std::clamp(std::lround(std::log2(toPixels.m11() / tilePixels)), 0L, deepestZoom);
    const double tiles = std::exp2(zoom);
    const QRectF seen = toPixels.inverted().mapRect(QRectF(area)) & QRectF(0, 0, 1, 1);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    for (auto x = static_cast<int>(seen.left() * tiles); x < seen.right() * tiles; ++x) {
        for (auto y = static_cast<int>(seen.top() * tiles); y < seen.bottom() * tiles; ++y) {
            const QString address = QString(m_tileAddress)
                                        .replace("{z}", QString::number(zoom))
                                        .replace("{x}", QString::number(x))
                                        .replace("{y}", QString::number(y));
            if (const QImage* tile = m_tiles.object(address))
                painter.drawImage(toPixels.mapRect(QRectF(x / tiles, y / tiles, 1 / tiles, 1 / tiles)).toAlignedRect(),
                                  *tile);
            else
                fetch(address);
        }
    }
}

void MapBackdrop::fetch(const QString& address)
{
    m_tiles.insert(address, new QImage);
    if (!m_network)
        m_network = new QNetworkAccessManager(this);
    QNetworkRequest request{QUrl(address)};
    request.setHeader(QNetworkRequest::UserAgentHeader, "Lifelens/" LIFELENS_VERSION);
    // Only the server that the user named learns where the map is looking.
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::SameOriginRedirectPolicy);
    request.setTransferTimeout();
    QNetworkReply* reply = m_network->get(request);
    connect(reply, &QNetworkReply::finished, this, [this, reply, address] {
        m_tiles.insert(address, new QImage(QImage::fromData(reply->readAll())));
        reply->deleteLater();
        changed();
    });
}

} // namespace lifelens::charts
