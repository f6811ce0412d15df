#include "core/places/context.h"

#include "core/parallel.h"
#include "core/random.h"

#include <tsl/robin_set.h>

namespace lifelens::places {
namespace {

/// Some seven kilometres across, and one.
constexpr int areaResolution = 6;
constexpr int marketResolution = 8;

std::uint64_t keyOf(const Listing& listing, Peers peers)
{
    if (peers == Peers::Category)
        return listing.categoryKey;
    // The low bits of all cells of one size are the same, which a hash table cannot bear.
    return listing.spot ? mix(parentOf(listing.spot, areaResolution), 0) : 0;
}

std::uint64_t marketOf(const Listing& listing)
{
    return mix(parentOf(listing.spot, marketResolution), listing.categoryKey);
}

/// In a platform's totals: the key of all places, and that of some peers.
constexpr std::uint64_t allPlaces = 0;
std::uint64_t groupOf(std::uint64_t key, Peers peers)
{
    return mix(key, static_cast<std::uint64_t>(peers) + 1);
}

constexpr std::string_view spotTopic = "spot";
constexpr std::string_view marketTopic = "market";

/// One for each row of a context's sums.
std::vector<std::string> rowTopics(int sources)
{
    std::vector<std::string> topics{"started"};
    for (int source = 0; source < sources; ++source) {
        topics.push_back("active:" + std::to_string(source));
        topics.push_back("level:" + std::to_string(source));
    }
    return topics;
}

/// One reading for each source and month that has any activity.
std::vector<Reading> activeMonthsOf(std::vector<Reading> readings)
{
    const auto cellOf = [](const Reading& reading) { return std::pair(reading.month, reading.source); };
    std::ranges::sort(readings, {}, cellOf);
    std::vector<Reading> active;
    for (const Reading& reading : readings) {
        if (!active.empty() && cellOf(active.back()) == cellOf(reading))
            active.back().value += reading.value;
        else if (reading.value > 0)
            active.push_back(reading);
    }
    return active;
}

void addSums(std::vector<float>& total, const std::vector<float>& more)
{
    total.resize(more.size());
    std::ranges::transform(total, more, total.begin(), std::plus());
}

} // namespace

float levelOf(float value)
{
    static const auto small = [] {
        std::array<float, 256> levels{};
        for (std::size_t count = 0; count < levels.size(); ++count)
            levels[count] = std::log(1 + static_cast<float>(count));
        return levels;
    }();
    const bool isSmall = value < small.size() && static_cast<float>(static_cast<int>(value)) == value;
    return isSmall ? small[static_cast<int>(value)] : std::log(1 + value);
}

Context::Context(const PlaceLog& log, Month first, Month end, const Progress& progress, const tables::Totals* whole)
    : m_first(first),
      m_months(std::max(end - first, 0)),
      m_sources(log.feeds().size()),
      m_all(static_cast<std::size_t>(m_months) * (1 + 2 * m_sources))
{
    if (whole)
        takeFrom(*whole, log);
    else
        sumUp(log, progress);
    parallelFor(2, [&](std::size_t which) { std::ranges::sort(which == 0 ? m_bySpot : m_byMarket); });
}

void Context::sumUp(const PlaceLog& log, const Progress& progress)
{
    struct Member {
        Listing listing;
        Month start = noMonth;
        Sums sums;
    };
    const auto summarise = [&](std::size_t bucket) {
        const PlaceBucket read = log.read(bucket);
        std::vector<Member> members;
        for (const Place& place : read.places)
            members.push_back({place.listing, place.start, sumsOf(place)});
        return members;
    };
    mapInOrder(log.buckets(), summarise, [&](std::size_t bucket, const std::vector<Member>& members) {
        progress.report(bucket, log.buckets());
        m_places += std::ssize(members);
        for (const auto& [listing, start, sums] : members) {
            if (start == noMonth)
                continue;
            addSums(m_all, sums);
            for (const Peers peers : {Peers::Area, Peers::Category}) {
                if (const std::uint64_t key = keyOf(listing, peers))
                    addSums(m_byPeers.at(static_cast<int>(peers))[key], sums);
            }
            if (listing.spot) {
                m_bySpot.emplace_back(listing.spot, start);
                m_byMarket.emplace_back(marketOf(listing), start);
            }
        }
    });
}

void Context::takeFrom(const tables::Totals& whole, const PlaceLog& log)
{
    tsl::robin_map<std::uint64_t, std::pair<Peers, std::uint64_t>> groups;
    tsl::robin_map<std::uint64_t, Hexagon> spots;
    tsl::robin_set<std::uint64_t> markets;
    for (std::size_t bucket = 0; bucket < log.buckets(); ++bucket) {
        const PlaceBucket read = log.read(bucket);
        m_places += std::ssize(read.places);
        for (const Place& place : read.places) {
            for (const Peers peers : {Peers::Area, Peers::Category}) {
                if (const std::uint64_t key = keyOf(place.listing, peers))
                    groups[groupOf(key, peers)] = {peers, key};
            }
            if (place.listing.spot) {
                spots[mix(place.listing.spot, 0)] = place.listing.spot;
                markets.insert(marketOf(place.listing));
            }
        }
    }
    const Dictionary rows(rowTopics(m_sources));
    whole.scan([&](const tables::Total& total) {
        const auto addStarts = [&](Starts& starts, std::uint64_t key) {
            starts.insert(starts.end(), static_cast<std::size_t>(total.value), {key, total.period});
        };
        if (total.topic == spotTopic) {
            if (const auto spot = spots.find(total.key); spot != spots.end())
                addStarts(m_bySpot, spot->second);
        } else if (total.topic == marketTopic) {
            if (markets.contains(total.key))
                addStarts(m_byMarket, total.key);
        } else if (const Code row = rows.find(total.topic); row != noCode) {
            if (total.key == allPlaces)
                addTotal(m_all, row, total);
            else if (const auto group = groups.find(total.key); group != groups.end())
                addTotal(m_byPeers.at(static_cast<int>(group->second.first))[group->second.second], row, total);
        }
    });
}

void Context::addTotal(Sums& sums, int row, const tables::Total& total) const
{
    sums.resize(m_all.size());
    // A place that has started exists in every later month.
    const int from = total.period - m_first;
    for (int month = std::max(from, 0); month < m_months && (row == 0 || month == from); ++month)
        sums[row * m_months + month] += static_cast<float>(total.value);
}

void addContextTotals(const PlaceLog& log, tables::TotalsWriter& totals)
{
    const std::vector<std::string> topics = rowTopics(log.feeds().size());
    // By group, and then by month and row.
    tsl::robin_map<std::uint64_t, tsl::robin_map<std::int32_t, double>> groups;
    const int rows = static_cast<int>(topics.size());
    for (std::size_t bucket = 0; bucket < log.buckets(); ++bucket) {
        PlaceBucket read = log.read(bucket);
        for (Place& place : read.places) {
            if (place.start == noMonth)
                continue;
            const std::vector<Reading> active = activeMonthsOf(std::move(place.readings));
            const auto addTo = [&](std::uint64_t group) {
                auto& sums = groups[group];
                ++sums[place.start * rows];
                for (const auto& [month, source, value] : active) {
                    ++sums[month * rows + 1 + 2 * source];
                    sums[month * rows + 2 + 2 * source] += levelOf(value);
                }
            };
            addTo(allPlaces);
            for (const Peers peers : {Peers::Area, Peers::Category}) {
                if (const std::uint64_t key = keyOf(place.listing, peers))
                    addTo(groupOf(key, peers));
            }
            if (place.listing.spot) {
                totals.add({spotTopic, mix(place.listing.spot, 0), place.start, 1});
                totals.add({marketTopic, marketOf(place.listing), place.start, 1});
            }
        }
    }
    for (const auto& [group, sums] : groups) {
        for (const auto& [cell, sum] : sums)
            totals.add({topics[cell % rows], group, cell / rows, sum});
    }
}

Context::Sums Context::sumsOf(const Place& place) const
{
    Sums sums(m_all.size());
    for (const Reading& reading : place.readings) {
        if (const int month = reading.month - m_first; month >= 0 && month < m_months)
            sums[(2 + 2 * reading.source) * m_months + month] += reading.value;
    }
    for (int month = 0; month < m_months; ++month)
        sums[month] = place.start <= m_first + month ? 1 : 0;
    for (int source = 0; source < m_sources; ++source) {
        for (int month = 0; month < m_months; ++month) {
            float& level = sums[(2 + 2 * source) * m_months + month];
            sums[(1 + 2 * source) * m_months + month] = level > 0 ? 1 : 0;
            level = levelOf(level);
        }
    }
    return sums;
}

Context::Trend Context::trendOf(const Place& place, Peers peers, int source, Month end,
                                std::span<const float> own) const
{
    constexpr float priorPlaces = 10;
    const auto& groups = m_byPeers.at(static_cast<int>(peers));
    const auto found = groups.find(keyOf(place.listing, peers));
    const Sums& sums = found == groups.end() ? m_all : found->second;
    const int actives = (1 + 2 * source) * m_months;
    const int levels = actives + m_months;
    const int offset = end - windowMonths - m_first;
    Trend trend;
    for (int step = std::max(-offset, 0); step < std::min(windowMonths, m_months - offset); ++step) {
        const int month = offset + step;
        const float prior = priorPlaces / std::max(m_all[month], 1.0F);
        const float ownLevel = own[step] > 0 ? own[step] : 0;
        const bool isCounted = place.start != noMonth && place.start <= m_first + month;
        const float each = 1 / (sums[month] - (isCounted ? 1.0F : 0.0F) + priorPlaces);
        trend.active[step] =
            (sums[actives + month] - (ownLevel > 0 ? 1.0F : 0.0F) + prior * m_all[actives + month]) * each;
        trend.level[step] = (sums[levels + month] - ownLevel + prior * m_all[levels + month]) * each;
    }
    return trend;
}

Context::Company Context::companyOf(const Place& place, Month end) const
{
    if (!place.listing.spot)
        return {};
    const auto between = [](const Starts& starts, std::uint64_t key, Month from, Month to) {
        const auto first = std::ranges::lower_bound(starts, std::pair(key, from));
        return std::span(first, std::lower_bound(first, starts.end(), std::pair(key, to)));
    };
    const auto others = [&](auto starts, Month from) {
        const bool isAmong = place.start != noMonth && place.start >= from && place.start < end;
        // A place that is newer than the platform's totals is not among them.
        return std::max(static_cast<int>(starts.size()) - (isAmong ? 1 : 0), 0);
    };
    const std::uint64_t market = marketOf(place.listing);
    const auto competitors = between(m_byMarket, market, noMonth, end);
    const Month yearAgo = end - monthsPerYear;
    const std::span newer(std::ranges::lower_bound(competitors, std::pair(market, yearAgo)), competitors.end());
    const auto atSpot = between(m_bySpot, place.listing.spot, noMonth, end);
    Company company{others(competitors, noMonth), others(newer, yearAgo), others(atSpot, noMonth)};
    if (company.atSpot > 0)
        company.newcomer = atSpot[atSpot.size() - (atSpot.back().second == place.start ? 2 : 1)].second;
    return company;
}

} // namespace lifelens::places
