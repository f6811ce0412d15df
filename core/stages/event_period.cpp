#include "core/stages/event_period.h"

#include "core/error.h"
#include "core/text.h"

namespace lifelens::stages {
namespace {

MonthRange toCheckedMonthRange(const validation::DateRange& dates)
{
    constexpr int maxYearCount = 40;
    if (dates.isEmpty())
        refuse(Tr::tr("The events table has no rows."));
    const MonthRange months{monthNumber(dates.first), monthNumber(dates.last)};
    if (months.size() > maxYearCount * monthsPerYear)
        refuse(Tr::tr("The events run from %1 to %2, and the limit is %3 years; look for a mistyped date.")
                   .arg(monthText(months.first), monthText(months.last), countText(maxYearCount)));
    return months;
}

} // namespace

validation::DateRange findEventDates(const tables::Table& events, Time cutoff)
{
    std::map<Day, std::int64_t> rowCountsByDay = events.profile().rowsByDay;
    std::erase_if(rowCountsByDay, [&](const auto& entry) { return Time(entry.first) >= cutoff; });
    validation::DateRange dates = validation::findDateRange(rowCountsByDay);
    if (dates.isEmpty())
        return dates;
    dates.first = monthOf(dates.first);
    dates.last = dayOf(startOf(monthNumber(dates.last) + 1)) - std::chrono::days(1);
    dates.strayRowCount = 0;
    int maxDistance = 0;
    for (const auto& [day, rowCount] : rowCountsByDay) {
        const auto distance = static_cast<int>(std::max(dates.first - day, day - dates.last).count());
        dates.strayRowCount += distance > 0 ? rowCount : 0;
        if (distance > maxDistance)
            std::tie(maxDistance, dates.farthestStrayDay) = std::pair(distance, day);
    }
    return dates;
}

EventPeriod findEventPeriod(const tables::Table& events, Time cutoff)
{
    const MonthRange months = toCheckedMonthRange(findEventDates(events, cutoff));
    return {months, startOf(months.first), cutoff};
}

MonthRange findFullMonthRange(const tables::Table& table)
{
    const std::map<Day, std::int64_t> rowCountsByDay = table.profile().rowsByDay;
    return toCheckedMonthRange(
        rowCountsByDay.empty() ? validation::DateRange()
                               : validation::DateRange{rowCountsByDay.begin()->first, rowCountsByDay.rbegin()->first});
}

} // namespace lifelens::stages
