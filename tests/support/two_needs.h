#pragma once

#include <QByteArray>
#include <QString>

namespace lifelens::tests {

/// Twenty days of January 2024, all alike, so that quotas can be worked out by hand. At 7 in the North, three of four
/// orders are for coffee, from three venues, and one is for the one hotel. At 21 in the South, two are for each, from
/// one venue each. The last four days are the test rows. Coffee is delivered, and hotels are in store.
inline QByteArray twoNeedsEvents()
{
    QString csv = "user_id,time,need,way,area,venue_id,latitude,longitude\n";
    for (int day = 1; day <= 20; ++day) {
        for (int order = 0; order < 8; ++order) {
            const bool isMorning = order < 4;
            const bool isCoffee = order % 4 < (isMorning ? 3 : 2);
            csv += QString("u%1,2024-01-%2 %3:0%1,%4,%5,v%6,%7,120.1\n")
                       .arg(order)
                       .arg(day, 2, 10, QChar(u'0'))
                       .arg(isMorning ? "07" : "21", isCoffee ? "coffee,delivery" : "hotel,in-store",
                            isMorning ? "North" : "South")
                       .arg(isMorning ? order : order / 2 * 2)
                       .arg(isMorning ? "30.4" : "30.1");
        }
    }
    return csv.toUtf8();
}

} // namespace lifelens::tests
