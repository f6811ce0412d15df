#pragma once

#include "core/places/place.h"
#include "core/random.h"
#include "tests/support/scratch.h"

namespace lifelens::tests {

/// Simulated places "p0", "p1"… with two sources over 2020 to 2022. Every fifth has closed, and of the others every
/// seventh is two months old. The first half were checked in January 2023.
struct Town {
    static constexpr Month end = 2023 * monthsPerYear;

    int size = 400;
    /// The last months in which the busier source reports nothing at all.
    int silentMonths = 0;
    bool hasChecks = true;

    static bool isClosed(int place) { return place % 5 == 0; }
    static bool isYoung(int place) { return !isClosed(place) && place % 7 == 0; }

    QByteArray placesCsv() const
    {
        QString csv = "place_id,name,category,latitude,longitude,floor\n";
        for (int place = 0; place < size; ++place)
            csv += QString("p%1,Shop %1,%2,%3,120.1,%4\n")
                       .arg(place)
                       .arg(place % 3 == 0 ? "Cafe" : "Barber")
                       .arg(30 + 0.002 * place)
                       .arg(place % 4);
        return csv.toUtf8();
    }

    QByteArray activityCsv() const
    {
        QString csv = "place_id,month,source,value\n";
        for (int place = 0; place < size; ++place) {
            Random random(place);
            const int busyness = 2 + random.below(30);
            const int idle = isClosed(place) ? 4 + random.below(10) : 0;
            for (Month month = end - (isYoung(place) ? 2 : 36); month < end - idle; ++month) {
                const QString row = QString("p%1,%2,").arg(place).arg(monthText(month));
                const int orders = busyness + random.below(busyness);
                if (random.chance(0.95) && month < end - silentMonths)
                    csv += row + QString("orders,%1\n").arg(orders);
                if (random.chance(0.25))
                    csv += row + "reviews,1\n";
            }
        }
        return csv.toUtf8();
    }

    QByteArray checksCsv() const
    {
        QString csv = "place_id,checked_on,status\n";
        for (int place = 0; place < size / 2; ++place)
            csv += QString("p%1,2023-01-10,%2\n").arg(place).arg(isClosed(place) ? "closed" : "open");
        return csv.toUtf8();
    }

    void importInto(const Scratch& scratch) const
    {
        scratch.importCsv("places", placesCsv());
        scratch.importCsv("activity", activityCsv());
        if (hasChecks)
            scratch.importCsv("checks", checksCsv());
    }
};

} // namespace lifelens::tests
