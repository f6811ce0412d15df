#include "core/text.h"

#include "core/display_text.h"
#include "core/error.h"

#include <QLocale>
#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace lifelens {
namespace {

/// The C locale of cron jobs and containers would give 1234567.
QLocale readersLocale()
{
    return QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale();
}

} // namespace

bool isAscii(std::string_view text)
{
    return std::ranges::all_of(text, [](char character) { return static_cast<signed char>(character) >= 0; });
}

std::string_view withoutPadding(std::string_view text)
{
    using namespace std::string_view_literals;
    static constexpr std::array pads{" "sv,      "\t"sv,     "\r"sv,     "\n"sv,    "\0"sv,
                                     "\u00a0"sv, "\u3000"sv, "\u200b"sv, "\ufeff"sv};
    for (std::size_t before = 0; before != text.size();) {
        before = text.size();
        for (const std::string_view pad : pads) {
            while (text.starts_with(pad))
                text.remove_prefix(pad.size());
            while (text.ends_with(pad))
                text.remove_suffix(pad.size());
        }
    }
    return text;
}

std::string labelKey(std::string_view label)
{
    return toQString(label).normalized(QString::NormalizationForm_KC).toCaseFolded().simplified().toStdString();
}

QString nameKey(const QString& name)
{
    static const QRegularExpression noise(R"((?<=.)[(\[][^)\]]*[)\]]\s*$|[^\p{L}\p{N}])");
    return name.normalized(QString::NormalizationForm_KC).toCaseFolded().remove(noise);
}

std::string halfWidth(std::string_view text)
{
    return toQString(text).normalized(QString::NormalizationForm_KC).replace(u'−', u'-').toStdString();
}

QString countText(std::int64_t count)
{
    return readersLocale().toString(static_cast<qlonglong>(count));
}

QString dateText(Day day)
{
    //: A QDate format.
    return readersLocale().toString(toQDate(day), Tr::tr("d MMM yyyy"));
}

QString monthName(Day day)
{
    //: A QDate format.
    return readersLocale().toString(toQDate(day), Tr::tr("MMMM yyyy"));
}

QString listText(const QStringList& parts)
{
    // QLocale::createSeparatedList() would take a %1 in a user's text for a place of its own.
    QString text = parts.value(0);
    for (qsizetype index = 1; index < parts.size(); ++index)
        text = (index + 1 == parts.size() ? Tr::tr("%1 and %2") : Tr::tr("%1, %2")).arg(text, parts[index]);
    return text;
}

QString percentText(double share, int decimals)
{
    return QLocale().toString(100 * share, 'f', decimals) + u'%';
}

QString inQuotes(const QString& text)
{
    constexpr qsizetype longest = 60;
    static const QRegularExpression control(R"(\p{Cc})");
    const QString line = toDisplayText(text.left(longest).replace(control, " "));
    return QString(text.size() > longest ? "“%1…”" : "“%1”").arg(line);
}

} // namespace lifelens
