#pragma once

#include "core/calendar.h"

#include <QString>

#include <vector>

namespace lifelens::needs {

/// The day, cut into stretches of whole hours.
class Periods {
public:
    /// NEON's seven.
    Periods() = default;
    /// From the hours at which they start, such as "0, 5, 9". Refuses anything else.
    static Periods parse(const QString& starts);

    int count() const { return static_cast<int>(m_starts.size()); }
    int of(int hour) const;
    int firstHour(int period) const { return m_starts[period]; }
    int lastHour(int period) const { return (period + 1 < count() ? m_starts[period + 1] : hoursPerDay) - 1; }
    /// Such as "5–8".
    QString name(int period) const;
    QString text() const;

    bool operator==(const Periods&) const = default;

private:
    std::vector<int> m_starts{0, 5, 9, 11, 13, 17, 20};
};

} // namespace lifelens::needs
