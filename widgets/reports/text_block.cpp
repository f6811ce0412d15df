#include "widgets/reports/text_block.h"

#include "core/display_text.h"

namespace lifelens::reports {

QFont TextStyle::font() const
{
    QFont font = QApplication::font();
    font.setPixelSize(pixels);
    font.setWeight(weight);
    // So that lines break in the same places on the screen and on paper.
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

TextBlock::TextBlock(const QString& text, const TextStyle& style, double width, Qt::Alignment side)
    : m_style(style),
      m_layout(std::make_shared<QTextLayout>(toDisplayText(text).replace(u'\n', QChar::LineSeparator), style.font()))
{
    QTextOption option(side);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    m_layout->setTextOption(option);
    m_layout->setCacheEnabled(true);
    m_layout->beginLayout();
    for (QTextLine line = m_layout->createLine(); line.isValid(); line = m_layout->createLine())
        line.setLineWidth(width);
    m_layout->endLayout();
}

charts::Drawing TextBlock::line(int line, QPointF topLeft) const
{
    return [block = *this, line, topLeft](charts::Canvas& canvas) {
        const QTextLine own = block.m_layout->lineAt(line);
        // One baseline, though a Chinese font reaches higher than a Latin one.
        const double baseline = 1.08 * block.m_style.pixels;
        canvas.painter().setPen(canvas.palette().color(block.m_style.colour));
        own.draw(&canvas.painter(), topLeft + QPointF(0, baseline - own.ascent()));
    };
}

} // namespace lifelens::reports
