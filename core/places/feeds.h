#pragma once

#include "core/places/place.h"
#include "core/tables/totals.h"
#include "core/validation/date_range.h"

#include <map>

namespace lifelens::places {

/// How much one source reported in one month, over all places.
struct Tally {
    /// Rows are binned by the binary exponent of their value's square root.
    static constexpr int binCount = 24;
    struct Bin {
        double rowCount = 0;
        double rootSum = 0;
    };

    /// `value` must be positive.
    void addValue(double value);
    Tally& operator+=(const Tally& other);

    double countRows() const;
    /// The sum of the square roots, with the few largest winsorised so that no single value decides it.
    double computeVolume() const;

    std::array<Bin, binCount> bins{};
};

/// By source.
using Tallies = std::vector<std::map<Month, Tally>>;

/// Which months each source has. Apart from stray dates, the answer for a month rests on no later month.
class Feeds {
public:
    Feeds() = default;
    explicit Feeds(Tallies bySource);

    int size() const { return static_cast<int>(m_months.size()); }
    /// False before the source began, after it ended, and where it fell all but silent.
    bool covers(int source, Month month) const
    {
        const auto index = static_cast<std::size_t>(month - m_first);
        return index < m_covers[source].size() && m_covers[source][index];
    }
    /// Whether rows of that source and month lie far outside the data, as a mistyped year does.
    bool isStray(int source, Month month) const { return !m_limits[source].contains(month); }
    /// The months of all sources, as their first days, with the number of positive values that are stray.
    const validation::DateRange& dateRange() const { return m_dateRange; }
    /// Of one source; noMonth if it has none.
    Month firstOf(int source) const { return m_months[source].empty() ? noMonth : m_months[source].begin()->first; }

    /// The first month of any source, and the month after the last.
    Month first() const { return m_first; }
    Month end() const { return m_end; }
    /// The month after the last that every source which has it has in full.
    Month fullEnd() const;

private:
    void removeStrayMonths();
    bool isPartial(int source, Month month) const;

    Tallies m_months;
    std::vector<std::vector<bool>> m_covers;
    /// By source. A side with no stray rows is unbounded.
    std::vector<MonthRange> m_limits;
    validation::DateRange m_dateRange;
    Month m_first = 0;
    Month m_end = 0;
};

void addTallies(const Tallies& tallies, tables::TotalsWriter& totals);
Tallies talliesIn(const tables::Totals& totals, std::size_t sources);

} // namespace lifelens::places
