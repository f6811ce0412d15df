#include "core/tables/xlsx_text.h"

#include <QString>

#include <algorithm>

namespace lifelens::tables {
namespace {

/// In UTF-16 code units. libxlsxwriter applies it to the escaped text.
constexpr qsizetype maxXlsxCellLength = 32'767;

bool needsXlsxEscape(QStringView remainder)
{
    const char16_t character = remainder.front().unicode();
    if (character != u'_')
        return (character < u' ' && character != u'\t' && character != u'\n') || character >= 0xfffe;
    // The closing underscore is not required, since the escape of the next character would supply one.
    return remainder.size() >= 6 && remainder[1] == u'x' && std::ranges::all_of(remainder.mid(2, 4), [](QChar digit) {
               return QStringView(u"0123456789abcdefABCDEF").contains(digit);
           });
}

} // namespace

std::string encodeXlsxText(const std::string& text)
{
    const QString source = QString::fromStdString(text);
    QString encoded;
    encoded.reserve(std::min(source.size(), maxXlsxCellLength));
    qsizetype cutLength = 0;
    for (qsizetype index = 0; index < source.size() && encoded.size() <= maxXlsxCellLength; ++index) {
        if (encoded.size() < maxXlsxCellLength && !source[index].isLowSurrogate())
            cutLength = encoded.size();
        if (needsXlsxEscape(QStringView(source).mid(index)))
            encoded += QString::asprintf("_x%04X_", source[index].unicode());
        else
            encoded += source[index];
    }
    return (encoded.size() > maxXlsxCellLength ? encoded.left(cutLength) + u'…' : encoded).toStdString();
}

} // namespace lifelens::tables
