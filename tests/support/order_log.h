#pragma once

#include "core/json.h"
#include "core/random.h"
#include "tests/support/scratch.h"

namespace lifelens::tests {

inline constexpr std::array orderLogNeeds{"restaurant", "hotel", "hair", "medicine", "tourism"};

/// The time at some seconds after the start of a day, counted from 1 January 2024.
inline QString formatOrderTime(int day, int seconds)
{
    return timeText(Day(std::chrono::year(2024) / 1 / 1) + std::chrono::days(day) + std::chrono::seconds(seconds));
}

/// Simulated orders with needs that are drawn at random, as CSV with the columns `user_id,time,need,area`.
struct OrderLog {
    int firstDay = 0;
    int dayCount = 40;
    int ordersPerDay = 100;
    int userCount = 200;
    /// If given, 30% of the orders have this need.
    QString extraNeed;

    QByteArray toCsv() const
    {
        Random random(firstDay);
        QString csv = "user_id,time,need,area\n";
        for (int order = 0; order < dayCount * ordersPerDay; ++order) {
            const QString need = orderLogNeeds.at(random.below(orderLogNeeds.size()));
            const int user = random.below(userCount);
            const QString time = formatOrderTime(firstDay + order / ordersPerDay, random.below(86'400));
            const bool isExtra = !extraNeed.isEmpty() && random.chance(0.3);
            csv += QString("u%1,%2,%3,area %4\n").arg(user).arg(time, isExtra ? extraNeed : need).arg(random.below(3));
        }
        return csv.toUtf8();
    }
};

/// Throws, and so fails the test, unless the program succeeded.
inline CliResult requireSuccess(const CliResult& result)
{
    if (result.exitCode != 0)
        fail(result.err + result.out);
    return result;
}

/// Runs `lifelens-cli COMMAND WORKSPACE OPTIONS...`, which must succeed.
inline CliResult runCommand(const Scratch& scratch, const QString& command, const QStringList& options)
{
    return requireSuccess(runCli(QStringList{command, scratch.workspace()} + options));
}

inline void appendEvents(const Scratch& scratch, const QByteArray& csv)
{
    runCommand(scratch, "import", {scratch.write("more.csv", csv), "--data=d", "--as=events", "--append"});
}

} // namespace lifelens::tests
