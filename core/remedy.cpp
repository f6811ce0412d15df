#include "core/error.h"

#include <QRegularExpression>

#include <map>

namespace lifelens {
namespace {

/// Formats "--option=value" as it is typed in a shell.
QString formatOption(const QString& argument)
{
    static const QRegularExpression needsQuotes(R"([^\p{L}\p{N}_.:=|/+-])");
    QString value = argument.section(u'=', 1);
    if (value.contains(needsQuotes))
        value = u'\'' + value.replace(u'\'', R"('\'')") + u'\'';
    return argument.section(u'=', 0, 0) + u' ' + value;
}

QString formatRemedy(const Error& error)
{
    static const std::map<Remedy, QString> options{{Remedy::Roles, "--map ROLE=COLUMN"},
                                                   {Remedy::Encoding, "--encoding NAME"},
                                                   {Remedy::DateOrder, "--date-order dmy|mdy|ymd"},
                                                   {Remedy::DecimalMark, "--decimal-mark point|comma"},
                                                   {Remedy::TimeZone, "--time-zone ZONE"},
                                                   {Remedy::Sheet, "--sheet NAME"},
                                                   {Remedy::SkipBadRows, "--skip-bad-rows"},
                                                   {Remedy::DateFormat, "--date-format FORMAT"},
                                                   {Remedy::Separator, "--separator CHARACTER"}};
    if (const auto option = options.find(error.remedy()); option != options.end())
        return option->second;
    QStringList formatted;
    std::ranges::transform(error.choices(), std::back_inserter(formatted), formatOption);
    return formatted.join(u' ');
}

} // namespace

QString formatWithOptions(const Error& error)
{
    QStringList lines = error.message().split(u'\n');
    QString& first = lines.front();
    if (const QString options = formatRemedy(error); !options.isEmpty())
        first = Tr::tr("%1 (use %2).")
                    .arg(first.endsWith(u'.') || first.endsWith(u'。') ? first.chopped(1) : first, options);
    return lines.join(u'\n');
}

} // namespace lifelens
