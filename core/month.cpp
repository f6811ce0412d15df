#include "core/month.h"

#include "core/error.h"
#include "core/tables/dates.h"
#include "core/text.h"

namespace lifelens {

Month parseMonth(const QString& text)
{
    const Month month = monthNumber(tables::parseTime(text.trimmed().toStdString()).time);
    if (month == noMonth)
        refuse(Tr::tr("%1 is not a month; write it as 2024-03.").arg(inQuotes(text)));
    return month;
}

} // namespace lifelens
