#include "core/error.h"
#include "core/tables/dates.h"
#include "core/text.h"

#include <QRegularExpression>

#include <clocale>
#include <ctime>

namespace lifelens::tables {
namespace {

/// Translates a pattern such as yyyy-MM-dd HH:mm. As in a spreadsheet, mm is the month until an hour has been read.
QString translatePattern(const QString& pattern)
{
    static const QRegularExpression token(R"('[^']*'|([A-Za-z])\1*|.)");
    const bool hasHalfDay = pattern.contains(QRegularExpression(R"(\b(a|AP|ap|tt)\b)"));
    QString format;
    bool followsHour = false;
    for (const auto& match : token.globalMatch(QString(pattern).replace("AP", "a", Qt::CaseInsensitive))) {
        const QString text = match.captured();
        const QChar letter = text.front().toLower();
        if (letter == u'y')
            format += text.size() > 2 ? "%Y" : "%y";
        else if (letter == u'm' && followsHour)
            format += "%M";
        else if (letter == u'm')
            format += text.size() > 2 ? "%b" : "%m";
        else if (letter == u'd' || letter == u'e')
            format += text.size() > 2 || letter == u'e' ? "%a" : "%d";
        else if (letter == u'h')
            format += hasHalfDay ? "%I" : "%H";
        else if (letter == u's')
            format += format.contains("%S") ? "%f" : "%S";
        else if (letter == u'a' || text == u"tt")
            format += "%p";
        else if (letter == u'z' || letter == u'x')
            format += "%z";
        else
            format += QString(text).remove(u'\'');
        if (letter.isLetter())
            followsHour = letter == u'h';
    }
    return format;
}

} // namespace

DateFormat::DateFormat(const QString& format)
{
    const QString directives = format.contains(u'%') ? format : translatePattern(format);
    if (!directives.contains(QRegularExpression("%[YyFD]")) || !directives.contains(QRegularExpression("%[mbBhjFD]")))
        refuse(Tr::tr("The date format %1 needs a year and a month, as in %2.").arg(inQuotes(format), "%d/%m/%Y %H:%M"),
               Remedy::DateFormat);
    for (const QString& segment : directives.split("%f"))
        m_segments.push_back(segment.toStdString());
}

ParsedTime DateFormat::parse(std::string_view text) const
{
    static const locale_t english = newlocale(LC_ALL_MASK, "C", nullptr);
    constexpr long noOffset = std::numeric_limits<long>::min();
    const std::string terminated(text);
    const char* rest = terminated.c_str();
    std::tm fields{};
    fields.tm_gmtoff = noOffset;
    for (const std::string& segment : m_segments) {
        while (&segment != m_segments.data() && isDigit(*rest))
            ++rest;
        rest = strptime_l(rest, segment.c_str(), &fields, english);
        if (!rest)
            return {};
    }
    // strptime accepts 30 February, and leaves the day 0 if the format has none.
    const auto date = std::chrono::year(1900 + fields.tm_year) / (fields.tm_mon + 1) / std::max(fields.tm_mday, 1);
    const Time time = Day(date) + std::chrono::seconds(fields.tm_hour * 3600 + fields.tm_min * 60 + fields.tm_sec);
    if (*rest != '\0' || !date.ok() || !isPlausible(time))
        return {};
    if (fields.tm_gmtoff == noOffset)
        return {ParsedTime::Status::Local, time};
    return {fields.tm_gmtoff == 0 ? ParsedTime::Status::Utc : ParsedTime::Status::WithOffset, time,
            static_cast<std::int32_t>(fields.tm_gmtoff)};
}

} // namespace lifelens::tables
