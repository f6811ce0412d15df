#pragma once

#include "core/places/place_log.h"

namespace lifelens::places {

/// The places that one is held against.
enum class Peers : std::uint8_t { Area, Category };

/// What one place's features need to know of all the others, month by month. What it says of a month rests on no later
/// month.
class Context {
public:
    /// Summarises the months from `first` to just before `end`. With `whole`, the log is a share of that platform, and
    /// only what bears on its places is kept.
    Context(const PlaceLog& log, Month first, Month end, const Progress& progress,
            const tables::Totals* whole = nullptr);

    /// The share of a place's peers that were active in a source, and the mean of their log(1 + value), in each month
    /// of the window before `end`. A few peers are drawn toward all places. `own` is the place's series, which is left
    /// out.
    struct Trend {
        std::array<float, windowMonths> active{};
        std::array<float, windowMonths> level{};
    };
    Trend trendOf(const Place& place, Peers peers, int source, Month end, std::span<const float> own) const;

    /// Of the other places that had started before `end`.
    struct Company {
        int competitors = 0;
        int newCompetitors = 0;
        int atSpot = 0;
        /// The start of the newest at the same spot.
        Month newcomer = noMonth;
    };
    Company companyOf(const Place& place, Month end) const;

    std::int64_t places() const { return m_places; }

private:
    /// Rows of months: how many places exist, and then for each source how many are active and their summed level.
    using Sums = std::vector<float>;
    using Starts = std::vector<std::pair<std::uint64_t, Month>>;

    void sumUp(const PlaceLog& log, const Progress& progress);
    Sums sumsOf(const Place& place) const;
    void takeFrom(const tables::Totals& whole, const PlaceLog& log);
    void addTotal(Sums& sums, int row, const tables::Total& total) const;

    Month m_first;
    int m_months;
    int m_sources;
    std::int64_t m_places = 0;
    Sums m_all;
    std::array<tsl::robin_map<std::uint64_t, Sums>, 2> m_byPeers;
    /// Both sorted.
    Starts m_bySpot;
    Starts m_byMarket;
};

/// What a context needs of one share of a platform. It has every month, since only all the shares together say which
/// are wanted.
void addContextTotals(const PlaceLog& log, tables::TotalsWriter& totals);

/// log(1 + value), quickly for the small counts that most are.
float levelOf(float value);

} // namespace lifelens::places
