#pragma once

#include <QApplication>
#include <QIcon>

namespace lifelens::shell {

enum class Theme : std::uint8_t { System, Light, Dark };

/// The one that the user chose last.
Theme savedTheme();
void saveTheme(Theme theme);
/// Empty for the system's.
QString savedLanguage();
void saveLanguage(const QString& code);

void applyFont();
/// Sets the style, the palette and the font of the whole program.
void applyTheme(Theme theme);

QPalette paletteFor(bool dark);
bool isDark(const QPalette& palette = QApplication::palette());
QColor warningColour();

/// One of resources/icons.svg, in the colour that text has when it is drawn.
QIcon icon(const QString& name);

} // namespace lifelens::shell
