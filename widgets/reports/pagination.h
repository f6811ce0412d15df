#pragma once

#include "core/reports/document.h"
#include "widgets/charts/pictures.h"

namespace lifelens::reports {

/// A4, in pixels.
inline constexpr QSize pageSize(794, 1123);
inline constexpr int pageMargin = 56;
inline constexpr int textWidth = pageSize.width() - 2 * pageMargin;

/// A document laid out, for the preview and the PDF alike.
struct Pages {
    std::vector<charts::Picture> pictures;
    /// Where each of the report's items starts: its page, and how far down that.
    std::map<std::size_t, std::pair<int, int>> items;
};

Pages paginate(const Document& document, const QPalette& palette);

/// A figure's chart alone, as wide as a page's text.
charts::Picture pictureOf(const Figure& figure, const QPalette& palette);

} // namespace lifelens::reports
