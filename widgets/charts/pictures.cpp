#include "widgets/charts/pictures.h"

#include "core/display_text.h"
#include "core/files.h"

#include <QBuffer>
#include <QPdfWriter>
#include <QRawFont>
#include <QSvgGenerator>

namespace lifelens::charts {
namespace {

void paintPicture(Canvas& canvas, const Picture& picture)
{
    canvas.painter().fillRect(QRect({}, picture.size).adjusted(0, 0, 1, 1), picture.palette.base());
    picture.drawing(canvas);
}

/// The ideograph that shares its glyph with each CJK radical.
std::map<char16_t, char16_t> ideographsOfRadicals()
{
    const QRawFont font = QRawFont::fromFont(QFont("Noto Sans CJK SC"), QFontDatabase::SimplifiedChinese);
    const auto glyphsOf = [&](char16_t first, char16_t last) {
        std::u16string characters(last - first + 1, first);
        std::iota(characters.begin(), characters.end(), first);
        return font.glyphIndexesForString(QString::fromStdU16String(characters));
    };
    constexpr char16_t firstRadical = 0x2e80;
    constexpr char16_t firstIdeograph = 0x4e00;
    const QList<quint32> radicals = glyphsOf(firstRadical, 0x33ff);
    const QList<quint32> ideographs = glyphsOf(firstIdeograph, 0x9fff);
    QHash<quint32, char16_t> byGlyph;
    for (qsizetype place = ideographs.size() - 1; place >= 0; --place)
        byGlyph[ideographs[place]] = firstIdeograph + place;
    std::map<char16_t, char16_t> found;
    for (qsizetype place = 0; place < radicals.size(); ++place) {
        if (radicals[place] != 0 && byGlyph.contains(radicals[place]))
            found[firstRadical + place] = byGlyph[radicals[place]];
    }
    return found;
}

/// Qt names a glyph by the first character that has it, which for 人 or 日 is a radical that nobody would search for.
/// The fonts' tables of characters are not compressed, and are mended in place.
void mendChineseText(QByteArray& pdf)
{
    for (qsizetype at = 0; (at = pdf.indexOf("beginbfrange", at)) >= 0;) {
        const qsizetype end = pdf.indexOf("endbfrange", at);
        for (; (at = pdf.indexOf('<', at)) >= 0 && at < end; ++at) {
            const char16_t code = pdf.mid(at + 1, 4).toUShort(nullptr, 16);
            if (code < 0x2e80 || code > 0x33ff)
                continue;
            static const std::map<char16_t, char16_t> ideographs = ideographsOfRadicals();
            if (ideographs.contains(code))
                pdf.replace(at + 1, 4, QByteArray::number(ideographs.at(code), 16));
        }
        at = end;
    }
}

} // namespace

QImage Picture::image(double pixelRatio) const
{
    QImage image(size * pixelRatio, QImage::Format_RGB32);
    image.setDevicePixelRatio(pixelRatio);
    Canvas canvas(image, palette);
    paintPicture(canvas, *this);
    return image;
}

QByteArray Picture::png(double pixelRatio) const
{
    QBuffer bytes;
    image(pixelRatio).save(&bytes, "PNG", 80);
    return bytes.data();
}

QByteArray Picture::svg() const
{
    QBuffer bytes;
    QSvgGenerator file;
    file.setOutputDevice(&bytes);
    file.setResolution(96);
    file.setSize(size);
    file.setViewBox(QRect({}, size));
    // Qt 6.4 writes these two as they are.
    file.setTitle(toDisplayText(title).simplified().toHtmlEscaped());
    file.setDescription({});
    {
        Canvas canvas(file, palette);
        paintPicture(canvas, *this);
    }
    return bytes.data();
}

QByteArray pdfOf(std::span<const Picture> pages)
{
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    QPdfWriter file(&bytes);
    file.setTitle(toDisplayText(pages.front().title));
    file.setCreator("Lifelens");
    file.setResolution(96);
    file.setPageLayout({QPageSize(QSizeF(pages.front().size) / 96, QPageSize::Inch, {}, QPageSize::ExactMatch),
                        QPageLayout::Portrait,
                        {}});
    {
        Canvas canvas(file, pages.front().palette);
        for (const Picture& page : pages) {
            if (&page != pages.data())
                file.newPage();
            paintPicture(canvas, page);
        }
    }
    QByteArray pdf = bytes.data();
    mendChineseText(pdf);
    return pdf;
}

Picture pictureOf(const Chart& chart, QSize size, const QPalette& palette,
                  const std::function<void(Canvas&, const QRect&)>& draw)
{
    constexpr int margin = 16;
    return {chart.title, size, palette,
            [=](Canvas& canvas) { draw(canvas, QRect({}, size).adjusted(margin, margin, -margin, -margin / 2)); }};
}

double magnificationFor(QSize pixels)
{
    return std::max(1.0, std::min(pixels.width() / 900.0, pixels.height() / 450.0));
}

void savePicture(const Picture& picture, const QString& path, QSize pixels)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix != u"png")
        return writeFile(path, bytesOf(suffix == u"svg" ? picture.svg() : pdfOf({&picture, 1})));
    QImage image(pixels, QImage::Format_RGB32);
    image.setDevicePixelRatio(static_cast<double>(pixels.width()) / picture.size.width());
    image.fill(picture.palette.base().color());
    {
        Canvas canvas(image, picture.palette);
        picture.drawing(canvas);
    }
    QBuffer bytes;
    image.save(&bytes, "PNG");
    writeFile(path, bytesOf(bytes.data()));
}

} // namespace lifelens::charts
