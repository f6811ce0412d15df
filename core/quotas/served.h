#pragma once

#include "core/quotas/need_rows.h"

#include <set>

namespace lifelens::quotas {

/// One version of the quotas that were really served.
class ServedVersion {
public:
    /// The versions of a `quotas` table, by name. Refuses periods that it cannot read, and two shares for one need.
    static std::vector<ServedVersion> read(const NeedRows& rows, const std::vector<std::string>& needs, Labels& areas);

    /// Empty if the table names none.
    const QString& name() const { return m_name; }
    /// The days on which it was served; empty if any of its rows holds on every day.
    std::set<Day> days() const;

    /// The shares of the most specific rows that hold for a scene: a date outranks an area, and an area outranks an
    /// hour. Empty if none hold.
    std::span<const double> quotaAt(Day day, std::optional<int> hour, Code area) const;

private:
    struct When {
        std::optional<Day> day;
        Code area = noCode;
        std::optional<int> hour;

        unsigned specificity() const { return (day ? 4U : 0U) | (area != noCode ? 2U : 0U) | (hour ? 1U : 0U); }
        bool operator==(const When&) const = default;
    };
    struct Hash {
        std::size_t operator()(const When& when) const;
    };

    void scaleShares();

    QString m_name;
    tsl::robin_map<When, std::vector<double>, Hash> m_quotas;
    /// Those that its rows have, the highest first.
    std::set<unsigned, std::greater<>> m_specificities;
};

} // namespace lifelens::quotas
