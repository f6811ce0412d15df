#pragma once

#include "widgets/charts/canvas.h"

#include <QTextLayout>

namespace lifelens::reports {

struct TextStyle {
    int pixels = 13;
    QFont::Weight weight = QFont::Normal;
    QPalette::ColorRole colour = QPalette::Text;

    QFont font() const;
    int lineHeight() const { return qRound(1.45 * pixels); }
};

/// Plain text broken into lines, each of which can go where it fits.
class TextBlock {
public:
    TextBlock(const QString& text, const TextStyle& style, double width, Qt::Alignment side = Qt::AlignLeft);

    int lines() const { return m_layout->lineCount(); }
    int lineHeight() const { return m_style.lineHeight(); }
    int height() const { return lines() * lineHeight(); }
    charts::Drawing line(int line, QPointF topLeft) const;

private:
    TextStyle m_style;
    std::shared_ptr<QTextLayout> m_layout;
};

} // namespace lifelens::reports
