#include "core/display_text.h"

namespace lifelens {

QString toDisplayText(const QString& text)
{
    std::u32string result;
    result.reserve(text.size());
    // toUcs4() replaces unpaired surrogates.
    for (const char32_t character : text.toUcs4()) {
        const bool isBidiControl =
            (character >= 0x202a && character <= 0x202e) || (character >= 0x2066 && character <= 0x2069);
        const bool isControl =
            QChar::category(character) == QChar::Other_Control && character != U'\t' && character != U'\n';
        if (!isBidiControl && character != U'\r')
            result += isControl || QChar::isNonCharacter(character) ? U'\ufffd' : character;
    }
    return QString::fromStdU32String(result);
}

} // namespace lifelens
