#include "core/stages/month_log.h"

#include "core/needs/event_table.h"
#include "core/parallel.h"

#include <ranges>

namespace lifelens::stages {
namespace {

/// One part of the table, before its words have the log's codes.
struct ReadPart {
    std::vector<Event> events;
    std::vector<std::string> households;
    std::vector<Deed> deeds;
};

bool isWanted(Month month, bool isPurchase, MonthRange months)
{
    return months.contains(month) || (isPurchase && months.contains(month + monthsPerYear));
}

ReadPart readPart(const needs::EventTable& table, std::size_t part, const Keywords& keywords, const EventPeriod& period)
{
    const MonthRange months = period.months;
    if (std::ranges::none_of(table.table().parts[part].profile.rowsByDay | std::views::keys,
                             [&](Day day) { return isWanted(monthNumber(day), true, months); }))
        return {};
    tables::Frame frame = table.read(part, eventRoles());
    Deeds deeds = deedsOf(frame, keywords);
    std::vector<bool> isPurchase;
    std::ranges::transform(deeds.distinct, std::back_inserter(isPurchase), &Deed::isPurchase);
    auto& households = std::get<tables::Texts>(frame.columns.front().values);
    const auto& times = *frame.values<tables::Times>("time");
    ReadPart read{{}, std::move(households.words), std::move(deeds.distinct)};
    read.events.reserve(times.size());
    for (std::size_t row = 0; row < times.size(); ++row) {
        const Event event{households.codes[row], monthNumber(times[row]), deeds.ofRow[row]};
        if (times[row] >= period.begin && times[row] < period.end &&
            isWanted(event.month, isPurchase[event.deed], months))
            read.events.push_back(event);
    }
    return read;
}

} // namespace

MonthLog::MonthLog(const workspace::Dataset& dataset, const Keywords& keywords, const EventPeriod& period,
                   std::size_t buckets, const QString& scratchFolder, const Progress& progress)
    : m_months(period.months), m_buckets(buckets, scratchFolder)
{
    const needs::EventTable table(dataset);
    const std::size_t parts = table.table().parts.size();
    tsl::robin_map<std::uint64_t, Code> deedOfHash;
    const auto add = [&](std::size_t part, ReadPart read) {
        progress.report(part, parts);
        std::vector<Code> deeds(read.deeds.size(), noCode);
        std::vector<std::pair<Code, std::size_t>> places(read.households.size(), {noCode, 0});
        for (const Event& own : read.events) {
            auto& [household, bucket] = places[own.household];
            if (household == noCode) {
                household = m_households.add(read.households[own.household]);
                bucket = bucketOf(read.households[own.household], buckets);
            }
            if (deeds[own.deed] == noCode) {
                Deed& deed = read.deeds[own.deed];
                const auto [entry, isNew] = deedOfHash.try_emplace(deed.hash, static_cast<Code>(m_deeds.size()));
                if (isNew)
                    m_deeds.push_back(std::move(deed));
                deeds[own.deed] = entry->second;
            }
            const Event event{household, own.month, deeds[own.deed]};
            m_buckets.add(bucket, std::as_bytes(std::span(&event, 1)));
        }
    };
    mapInOrder(parts, [&](std::size_t part) { return readPart(table, part, keywords, period); }, add);
}

void MonthLog::walk(std::size_t bucket, const std::function<void(const Shopper&)>& visit) const
{
    std::vector<Event> events = m_buckets.read<Event>(bucket);
    const auto order = [](const Event& event) { return (std::int64_t{event.household} << 32U) + event.month; };
    if (!std::ranges::is_sorted(events, {}, order))
        std::ranges::sort(events, {}, order);

    std::vector<std::pair<std::string_view, std::span<const Event>>> households;
    for (auto begin = events.begin(); begin != events.end();) {
        const auto end =
            std::find_if(begin, events.end(), [&](const Event& event) { return event.household != begin->household; });
        households.emplace_back(m_households[begin->household], std::span(begin, end));
        begin = end;
    }
    std::ranges::sort(households, {}, [](const auto& household) { return household.first; });

    Shopper shopper;
    for (const auto& [id, own] : households) {
        shopper.id = id;
        shopper.months.clear();
        for (auto next = own.begin(); next != own.end();) {
            const Month month = next->month;
            const auto now = std::ranges::equal_range(next, own.end(), month, {}, &Event::month);
            if (m_months.contains(month))
                shopper.months.push_back(
                    {month, now,
                     std::ranges::equal_range(own.begin(), next, month - monthsPerYear, {}, &Event::month)});
            next = now.end();
        }
        if (!shopper.months.empty())
            visit(shopper);
    }
}

std::size_t computeBucketCount(std::int64_t eventCount)
{
    constexpr std::int64_t eventsPerBucket = 1 << 18;
    constexpr std::int64_t leastBuckets = 4;
    return std::max(eventCount / eventsPerBucket, leastBuckets);
}

std::size_t bucketOf(std::string_view household, std::size_t buckets)
{
    return stableHash(household) % buckets;
}

} // namespace lifelens::stages
