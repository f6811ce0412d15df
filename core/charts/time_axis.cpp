#include "core/charts/time_axis.h"

#include "core/error.h"

namespace lifelens::charts {

TimeAxis::TimeAxis(Day first, Day last, int mostSteps)
{
    using std::chrono::days;
    struct Step {
        int days = 0;
        QString title;
        int nameLength = 0;
        bool (*startsOn)(Day) = nullptr;
    };
    const std::array<Step, 4> steps{
        {{1, Tr::tr("Day"), 10, [](Day) { return true; }},
         {daysPerWeek, Tr::tr("Week from"), 10, [](Day day) { return weekdayOf(day) == 0; }},
         {30, Tr::tr("Month"), 7, [](Day day) { return monthOf(day) == day; }},
         {365, Tr::tr("Year"), 4, [](Day day) {
              return monthOf(day) == day && std::chrono::year_month_day(day).month() == std::chrono::January;
          }}}};
    const Step& step = *std::find_if(steps.begin(), steps.end() - 1,
                                     [&](const Step& each) { return last - first < days(each.days * mostSteps); });
    m_title = step.title;
    for (Day day = first; day <= last; day += days(1)) {
        if (day == first || step.startsOn(day)) {
            m_starts.push_back(day);
            m_names += timeText(day, Precision::Day).left(step.nameLength);
        }
    }
    m_starts.push_back(last + days(1));
}

int TimeAxis::stepOf(Day day) const
{
    return static_cast<int>(std::ranges::upper_bound(m_starts, day) - m_starts.begin()) - 1;
}

} // namespace lifelens::charts
