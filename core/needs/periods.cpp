#include "core/needs/periods.h"

#include "core/error.h"
#include "core/text.h"

#include <QRegularExpression>

#include <algorithm>

namespace lifelens::needs {

Periods Periods::parse(const QString& starts)
{
    static const QRegularExpression separators("[,;，\\s]+");
    Periods periods;
    periods.m_starts = {0};
    for (const QString& start : starts.split(separators, Qt::SkipEmptyParts)) {
        bool isNumber = false;
        const int hour = start.toInt(&isNumber);
        if (!isNumber || hour >= hoursPerDay || hour < periods.m_starts.back())
            refuse(Tr::tr("%1 is not a list of rising hours from 0 to 23, such as %2.")
                       .arg(inQuotes(starts), Periods().text()));
        if (hour > periods.m_starts.back())
            periods.m_starts.push_back(hour);
    }
    return periods;
}

int Periods::of(int hour) const
{
    return static_cast<int>(std::ranges::upper_bound(m_starts, hour) - m_starts.begin()) - 1;
}

QString Periods::name(int period) const
{
    return firstHour(period) == lastHour(period) ? QString::number(firstHour(period))
                                                 : QString("%1–%2").arg(firstHour(period)).arg(lastHour(period));
}

QString Periods::text() const
{
    QStringList hours;
    for (const int start : m_starts)
        hours += QString::number(start);
    return hours.join(u',');
}

} // namespace lifelens::needs
