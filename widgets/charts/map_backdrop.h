#pragma once

#include "widgets/charts/renderer.h"
#include "widgets/shell/background.h"

#include <QCache>
#include <QPainter>

class QNetworkAccessManager;

namespace lifelens::charts {

/// Web Mercator: the world is the unit square, with north at the top.
QPointF projected(Coordinates point);

/// Paints what lies behind a map: sea and land, or the user's tiles, and their areas.
class MapBackdrop : public QObject {
public:
    /// `onChange` is called when more has arrived to paint.
    explicit MapBackdrop(std::function<void()> onChange);

    void set(const Backdrop& backdrop);
    /// With `mustBeWhole`, as for a file, it waits for the land outlines and paints shapes.
    void paint(QPainter& painter, const QRect& area, const QTransform& toPixels, bool mustBeWhole);
    void paintAreas(QPainter& painter, const QRect& area, const QTransform& toPixels) const;

    struct Ring {
        QPolygonF points;
        QRectF bounds;
    };

private:
    void paintGround(QPainter& painter, const QRect& area, const QTransform& toPixels);
    void paintTiles(QPainter& painter, const QRect& area, const QTransform& toPixels);
    void fetch(const QString& address);
    void changed();

    std::function<void()> m_onChange;
    const std::vector<Ring>* m_land = nullptr;
    std::vector<Ring> m_areas;
    QString m_tileAddress;
    /// A null one is on its way, or failed.
    QCache<QString, QImage> m_tiles{400};
    QNetworkAccessManager* m_network = nullptr;
    /// The last picture, and what it was of: a brush step only copies it.
    QPixmap m_picture;
    std::tuple<QRect, QTransform, qint64, double> m_pictured;
    shell::Background m_loader;
};

} // namespace lifelens::charts
