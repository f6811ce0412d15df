#pragma once

#include "widgets/charts/canvas.h"

// Drawings as files. A size is in the screen's pixels, 96 to the inch.
namespace lifelens::charts {

struct Picture {
    QString title;
    QSize size;
    QPalette palette;
    Drawing drawing;

    QImage image(double pixelRatio) const;
    QByteArray png(double pixelRatio) const;
    QByteArray svg() const;
};

/// With real text and shapes; a page for each picture.
QByteArray pdfOf(std::span<const Picture> pages);

inline constexpr QSize smallestPicture(300, 200);
inline constexpr QSize largestPicture(8000, 8000);
inline constexpr QSize usualPicture(1800, 1040);

/// A chart with a margin. `draw` paints it into a place.
Picture pictureOf(const Chart& chart, QSize size, const QPalette& palette,
                  const std::function<void(Canvas&, const QRect&)>& draw);
/// How much a picture of that many pixels is magnified, so that its text is as easy to read as in a small one.
double magnificationFor(QSize pixels);

inline QStringList pictureSuffixes()
{
    return {"png", "svg", "pdf"};
}
/// By the extension; a PNG is scaled to those pixels. A failure leaves an existing file as it was.
void savePicture(const Picture& picture, const QString& path, QSize pixels);

} // namespace lifelens::charts
