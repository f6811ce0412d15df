#include "core/tables/ids.h"

#include "core/text.h"

#include <QRegularExpression>

#include <algorithm>

namespace lifelens::tables {

std::string_view withoutTextPrefix(std::string_view text)
{
    if (text.starts_with("=\"") && text.find('"', 2) == text.size() - 1)
        return text.substr(2, text.size() - 3);
    if (text.size() < 2 || text.find(text.front(), 1) != std::string_view::npos)
        return text;
    // A name may start with an apostrophe, but has no digits.
    const bool hasPrefix = text.front() == '`' || (text.front() == '\'' && std::ranges::any_of(text, isDigit));
    return hasPrefix ? text.substr(1) : text;
}

std::string normalizeId(std::string_view text, bool groupsWithPoints)
{
    // This runs for each distinct id, and nearly all are plain.
    if (isAscii(text) && text.find_first_of("=`',. ") == std::string_view::npos)
        return std::string(text);
    static const QRegularExpression invisibleMarks(R"(\p{Cf})");
    static const QRegularExpression grouped(R"(^-?[1-9]\d{0,2}([,' \x{a0}\x{202f}’])\d{3}(\1\d{3})*$)");
    static const QRegularExpression groupedWithPoints(R"(^[1-9]\d{0,2}(\.)\d{3}(\.\d{3})?$)");
    const std::string visible = toQString(text).remove(invisibleMarks).toStdString();
    QString id = toQString(trimmed(withoutTextPrefix(trimmed(visible))));
    auto match = grouped.match(id);
    if (!match.hasMatch() && groupsWithPoints)
        match = groupedWithPoints.match(id);
    return (match.hasMatch() ? id.remove(match.captured(1)) : id).toStdString();
}

bool isRoundedId(std::string_view text)
{
    static const QRegularExpression rounded(R"(^\d(([.,]\d+)?[eE]\+|[.,]\d+[eE])\d\d$)");
    return text.size() > 4 && (text[text.size() - 3] == '+' || text[1] == '.' || text[1] == ',') &&
           toQString(text).contains(rounded);
}

} // namespace lifelens::tables
