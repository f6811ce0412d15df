#include "widgets/shell/theme.h"

#include "core/files.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QSettings>
#include <QSvgRenderer>

namespace lifelens::shell {
namespace {

class IconEngine : public QIconEngine {
public:
    explicit IconEngine(QString name) : m_name(std::move(name)) {}

    void paint(QPainter* painter, const QRect& area, QIcon::Mode mode, QIcon::State) override
    {
        static const QByteArray drawings = readFile(":/icons.svg");
        const QPalette::ColorGroup group = mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active;
        const QColor colour = QApplication::palette().color(group, m_name == u"logo" ? QPalette::Link : QPalette::Text);
        QSvgRenderer renderer(QByteArray(drawings).replace("currentColor", colour.name().toLatin1()));
        const double scale = area.width() / renderer.viewBoxF().width();
        const QTransform placing(scale, 0, 0, scale, area.left(), area.top());
        renderer.render(painter, m_name, placing.mapRect(renderer.boundsOnElement(m_name)));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap& picture = m_pictures[{size.width(), mode, isDark()}];
        if (picture.isNull()) {
            picture = QPixmap(size);
            picture.fill(Qt::transparent);
            QPainter painter(&picture);
            paint(&painter, picture.rect(), mode, state);
        }
        return picture;
    }

    QIconEngine* clone() const override { return new IconEngine(m_name); }

private:
    QString m_name;
    std::map<std::tuple<int, QIcon::Mode, bool>, QPixmap> m_pictures;
};

} // namespace

QPalette paletteFor(bool dark)
{
    struct Shade {
        QPalette::ColorRole role;
        QRgb light;
        QRgb dark;
    };
    using enum QPalette::ColorRole;
    // Shadow is muted text, which a style sheet cannot name as PlaceholderText in Qt 6.4.
    const std::initializer_list<Shade> shades{
        {Window, 0xf4f5f7, 0x15171c},        {Base, 0xffffff, 0x1e2128},
        {AlternateBase, 0xf7f8fa, 0x242830}, {Button, 0xffffff, 0x292d36},
        {Light, 0xffffff, 0x3a404c},         {Midlight, 0xe4ecfb, 0x2a3752},
        {Mid, 0xe2e5ea, 0x30353f},           {Dark, 0xc7ccd5, 0x474e5c},
        {Shadow, 0x636c7c, 0x9aa3b2},        {Text, 0x1c2230, 0xe6e9ef},
        {WindowText, 0x1c2230, 0xe6e9ef},    {ButtonText, 0x1c2230, 0xe6e9ef},
        {Highlight, 0x2f6fde, 0x3f7ae0},     {HighlightedText, 0xffffff, 0xffffff},
        {Link, 0x2f6fde, 0x7fabf5},          {ToolTipBase, 0xffffff, 0x1e2128},
        {ToolTipText, 0x1c2230, 0xe6e9ef},   {PlaceholderText, 0x636c7c, 0x9aa3b2}};
    QPalette palette;
    for (const Shade& shade : shades)
        palette.setColor(shade.role, QColor(dark ? shade.dark : shade.light));
    for (const QPalette::ColorRole role : {Text, WindowText, ButtonText})
        palette.setColor(QPalette::Disabled, role, QColor(dark ? 0x666e7d : 0xa4abb8));
    return palette;
}

Theme savedTheme()
{
    return static_cast<Theme>(QSettings().value("theme").toInt());
}

void saveTheme(Theme theme)
{
    QSettings().setValue("theme", static_cast<int>(theme));
}

QString savedLanguage()
{
    return QSettings().value("language").toString();
}

void saveLanguage(const QString& code)
{
    QSettings().setValue("language", code);
}

void applyFont()
{
    QFont font({"Inter", "Noto Sans CJK SC"});
    font.setPixelSize(13);
    // Inter swaps a colon or a plus among digits for a raised one, which in a PDF could not be found or copied.
    font.setStyleStrategy(QFont::PreferNoShaping);
    QApplication::setFont(font);
}

void applyTheme(Theme theme)
{
    // Qt 6.4 tells the system's scheme only through the palette that it starts with.
    static const bool isSystemDark = [] {
        const bool dark = isDark();
        QApplication::setStyle("Fusion");
        applyFont();
        return dark;
    }();
    QApplication::setPalette(paletteFor(theme == Theme::Dark || (theme == Theme::System && isSystemDark)));
    qApp->setStyleSheet(readFile(":/style.qss"));
}

bool isDark(const QPalette& palette)
{
    return palette.color(QPalette::Window).lightnessF() < 0.5F;
}

QColor warningColour()
{
    return {isDark() ? 0xff9580U : 0xb9321cU};
}

QIcon icon(const QString& name)
{
    return QIcon(new IconEngine(name));
}

} // namespace lifelens::shell
