#include "core/places/feeds.h"

#include <ranges>

namespace lifelens::places {
namespace {

/// With fewer rows in a month, a fall may be chance.
constexpr double enoughRows = 20;

constexpr std::array<std::pair<const char*, double Tally::Bin::*>, 2> tallyTopics{
    {{"rows:", &Tally::Bin::rowCount}, {"volume:", &Tally::Bin::rootSum}}};

std::string formatTallyTopic(const char* prefix, std::size_t source, int bin)
{
    return prefix + std::to_string(source) + ':' + std::to_string(bin);
}

using RowCounts = std::map<Day, std::int64_t>;

/// Also excludes last months of a few rows, which a year that is off by one can put right after the data.
MonthRange findMonthRange(const RowCounts& rowCounts)
{
    constexpr std::int64_t maxStrayRowCount = 3;
    const validation::DateRange range = validation::findDateRange(rowCounts);
    if (range.isEmpty())
        return {};
    Day last = range.last;
    std::int64_t tailRowCount = 0;
    for (auto month = std::make_reverse_iterator(rowCounts.upper_bound(range.last));
         month != rowCounts.rend() && tailRowCount <= maxStrayRowCount; tailRowCount += month++->second) {
        if (static_cast<double>(month->second) >= enoughRows * static_cast<double>(tailRowCount))
            last = month->first;
    }
    return {monthNumber(range.first), monthNumber(last)};
}

void dropSilentMonths(std::map<Month, Tally>& months)
{
    constexpr double silentShare = 0.2;
    constexpr std::size_t leastMonths = 3;
    std::vector<double> earlier;
    for (auto month = months.begin(); month != months.end();) {
        std::vector<double> year(earlier.end() - std::min<std::ptrdiff_t>(std::ssize(earlier), monthsPerYear),
                                 earlier.end());
        std::ranges::sort(year);
        const double usual = year.size() < leastMonths ? 0 : year[year.size() / 2];
        if (usual >= enoughRows && month->second.countRows() < silentShare * usual)
            month = months.erase(month);
        else
            earlier.push_back(month++->second.countRows());
    }
}

} // namespace

void Tally::addValue(double value)
{
    const double root = std::sqrt(value);
    Bin& bin = bins[std::clamp(std::ilogb(root), 0, binCount - 1)];
    bin = {bin.rowCount + 1, bin.rootSum + root};
}

Tally& Tally::operator+=(const Tally& other)
{
    std::ranges::transform(bins, other.bins, bins.begin(), [](const Bin& left, const Bin& right) {
        return Bin{left.rowCount + right.rowCount, left.rootSum + right.rootSum};
    });
    return *this;
}

double Tally::countRows() const
{
    return std::transform_reduce(bins.begin(), bins.end(), 0.0, std::plus(), std::mem_fn(&Bin::rowCount));
}

double Tally::computeVolume() const
{
    const double maxOutlierCount = 3 + countRows() / 1000;
    double outlierCount = 0;
    int top = binCount - 1;
    while (top > 0 && outlierCount + bins[top].rowCount <= maxOutlierCount)
        outlierCount += bins[top--].rowCount;
    return std::transform_reduce(bins.begin(), bins.begin() + top + 1, std::ldexp(outlierCount, top + 1), std::plus(),
                                 std::mem_fn(&Bin::rootSum));
}

void Feeds::removeStrayMonths()
{
    // The busiest source of each month stands for all, so that one row with many columns counts once.
    RowCounts overallCounts;
    std::vector<RowCounts> countsBySource;
    for (const std::map<Month, Tally>& months : m_months) {
        RowCounts& counts = countsBySource.emplace_back();
        for (const auto& [month, tally] : months) {
            const Day day = dayOf(startOf(month));
            counts[day] = std::llround(tally.countRows());
            overallCounts[day] = std::max(overallCounts[day], counts[day]);
        }
    }
    const MonthRange overall = findMonthRange(overallCounts);
    m_dateRange = {dayOf(startOf(overall.first)), dayOf(startOf(overall.last))};
    int maxDistance = std::numeric_limits<int>::min();
    for (std::size_t source = 0; source < m_months.size(); ++source) {
        const MonthRange own = findMonthRange(countsBySource[source]);
        const MonthRange kept{std::max(own.first, overall.first), std::min(own.last, overall.last)};
        MonthRange& limits = m_limits.emplace_back(noMonth, std::numeric_limits<Month>::max());
        std::erase_if(m_months[source], [&](const auto& entry) {
            const auto& [month, tally] = entry;
            if (kept.contains(month))
                return false;
            limits = month < kept.first ? MonthRange{kept.first, limits.last} : MonthRange{limits.first, kept.last};
            m_dateRange.strayRowCount += std::llround(tally.countRows());
            if (const int distance = std::max(overall.first - month, month - overall.last); distance > maxDistance) {
                maxDistance = distance;
                m_dateRange.farthestStrayDay = dayOf(startOf(month));
            }
            return true;
        });
    }
}

Feeds::Feeds(Tallies bySource) : m_months(std::move(bySource))
{
    removeStrayMonths();
    std::set<Month> all;
    for (std::map<Month, Tally>& months : m_months) {
        dropSilentMonths(months);
        std::ranges::copy(months | std::views::keys, std::inserter(all, all.end()));
    }
    if (!all.empty()) {
        m_first = *all.begin();
        m_end = *all.rbegin() + 1;
    }
    for (const std::map<Month, Tally>& months : m_months) {
        std::vector<bool>& covers = m_covers.emplace_back(m_end - m_first);
        for (const Month month : months | std::views::keys)
            covers[month - m_first] = true;
    }
}

bool Feeds::isPartial(int source, Month month) const
{
    constexpr double fullShare = 0.8;
    const std::map<Month, Tally>& months = m_months[source];
    if (!covers(source, month) || !covers(source, month - 1) || months.at(month - 1).countRows() < enoughRows)
        return false;
    double expected = months.at(month - 1).computeVolume();
    // A fall that came at the same time last year is the season's.
    if (const Month before = month - monthsPerYear; covers(source, before) && covers(source, before - 1))
        expected *= std::min(months.at(before).computeVolume() / months.at(before - 1).computeVolume(), 1.0);
    return months.at(month).computeVolume() < fullShare * expected;
}

Month Feeds::fullEnd() const
{
    constexpr int latestReport = 3;
    Month end = m_end;
    while (end > m_end - latestReport &&
           std::ranges::any_of(std::views::iota(0, size()), [&](int source) { return isPartial(source, end - 1); }))
        --end;
    return end;
}

void addTallies(const Tallies& tallies, tables::TotalsWriter& totals)
{
    for (std::size_t source = 0; source < tallies.size(); ++source) {
        for (const auto& [topic, member] : tallyTopics) {
            for (const auto& [month, tally] : tallies[source]) {
                for (int bin = 0; bin < Tally::binCount; ++bin) {
                    if (tally.bins[bin].rowCount > 0)
                        totals.add({formatTallyTopic(topic, source, bin), 0, month, tally.bins[bin].*member});
                }
            }
        }
    }
}

Tallies talliesIn(const tables::Totals& totals, std::size_t sources)
{
    Tallies tallies(sources);
    for (std::size_t source = 0; source < sources; ++source) {
        for (const auto& [topic, member] : tallyTopics) {
            for (int bin = 0; bin < Tally::binCount; ++bin) {
                for (const auto& [month, value] : totals.of(formatTallyTopic(topic, source, bin)))
                    tallies[source][month].bins[bin].*member = value;
            }
        }
    }
    return tallies;
}

} // namespace lifelens::places
