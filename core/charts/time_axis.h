#pragma once

#include "core/calendar.h"

#include <QStringList>

#include <vector>

namespace lifelens::charts {

/// Cuts a stretch of dates into days, weeks, months or years: the finest that a chart has room for.
class TimeAxis {
public:
    TimeAxis(Day first, Day last, int mostSteps = 200);

    /// What one step is called.
    const QString& title() const { return m_title; }
    const QStringList& names() const { return m_names; }
    Day firstDay(int step) const { return m_starts[step]; }
    Day lastDay(int step) const { return m_starts[step + 1] - std::chrono::days(1); }
    int stepOf(Day day) const;

private:
    QString m_title;
    QStringList m_names;
    /// Ends with the day after the last.
    std::vector<Day> m_starts;
};

} // namespace lifelens::charts
