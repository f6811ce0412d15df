#pragma once

#include <QString>

namespace lifelens {

/// `text` as it can be drawn, and written into SVG, PDF and HTML. Control characters but tab and line feed,
/// noncharacters and unpaired surrogates become U+FFFD. Carriage returns are removed, and so are the bidirectional
/// embeddings, overrides and isolates, which would reorder the text that follows.
QString toDisplayText(const QString& text);

} // namespace lifelens
