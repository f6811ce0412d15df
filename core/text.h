#pragma once

#include "core/calendar.h"

#include <QStringList>

#include <cstdint>
#include <string>
#include <string_view>

namespace lifelens {

inline QString toQString(std::string_view text)
{
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

constexpr bool isDigit(char character)
{
    return character >= '0' && character <= '9';
}

bool isAscii(std::string_view text);

/// Without the padding at either end, no-break and ideographic spaces included.
std::string_view withoutPadding(std::string_view text);

inline std::string_view trimmed(std::string_view text)
{
    const auto isPlain = [](char character) { return static_cast<signed char>(character) > ' '; };
    return !text.empty() && isPlain(text.front()) && isPlain(text.back()) ? text : withoutPadding(text);
}

/// What spellings of one label share: case, spacing, width and the form of accents are gone.
std::string labelKey(std::string_view label);

/// What spellings of one column name share: only its letters and digits, without a unit in brackets.
QString nameKey(const QString& name);

/// Full-width digits and signs as their plain twins.
std::string halfWidth(std::string_view text);

/// A count with the locale's group separators.
QString countText(std::int64_t count);
QString percentText(double share, int decimals = 1);
/// For sentences, in the reader's language: "5 March 2024", "March 2024", and "a, b and c".
QString dateText(Day day);
QString monthName(Day day);
QString listText(const QStringList& parts);

/// A user's text in quotation marks, cut short, on one line.
QString inQuotes(const QString& text);

} // namespace lifelens
