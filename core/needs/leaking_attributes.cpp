#include "core/needs/leaking_attributes.h"

namespace lifelens::needs {
namespace {

constexpr double minRepeatUserCount = 30;
constexpr double minLeakingAccuracy = 0.9;
constexpr double minAccuracyGap = 0.1;

struct OrderLabel {
    Time time = noTime;
    Need need = noNeed;
};

struct UserEndpoints {
    OrderLabel first;
    OrderLabel last;
};

std::vector<UserEndpoints> findUserEndpoints(const EventLog& log)
{
    std::vector<UserEndpoints> endpoints(log.users.size());
    for (std::size_t bucket = 0; bucket < log.buckets.count(); ++bucket) {
        for (const Event& event : log.buckets.read<Event>(bucket)) {
            if (!event.isScene())
                continue;
            auto& [first, last] = endpoints[event.user];
            if (first.time == noTime || event.time < first.time)
                first = {event.time, event.need};
            if (event.time > last.time)
                last = {event.time, event.need};
        }
    }
    return endpoints;
}

/// The share of the repeat users for whom their group's commonest need is that of `order`; NaN if they are too few.
double computeGroupAccuracy(std::span<const std::int8_t> groups, std::span<const UserEndpoints> endpoints,
                            OrderLabel UserEndpoints::* order, std::size_t needCount)
{
    std::map<int, std::vector<double>> countsByGroup;
    double userCount = 0;
    for (std::size_t user = 0; user < groups.size(); ++user) {
        if (groups[user] < 0 || endpoints[user].first.time == endpoints[user].last.time)
            continue;
        ++countsByGroup.try_emplace(groups[user], needCount).first->second[(endpoints[user].*order).need];
        ++userCount;
    }
    double correctCount = 0;
    for (const auto& [group, counts] : countsByGroup)
        correctCount += std::ranges::max(counts);
    return userCount < minRepeatUserCount ? tables::noNumber : correctCount / userCount;
}

} // namespace

std::vector<std::string> removeLeakingAttributes(std::vector<Grouping>& groupings, const UserProfiles& profiles,
                                                 const EventLog& log)
{
    if (groupings.empty())
        return {};
    const std::vector<UserEndpoints> endpoints = findUserEndpoints(log);
    std::vector<std::string> attributes;
    for (const Grouping& grouping : groupings) {
        const std::vector<std::int8_t> groups = profiles.groupsOf(grouping);
        const double lastAccuracy = computeGroupAccuracy(groups, endpoints, &UserEndpoints::last, log.needs.size());
        const double firstAccuracy = computeGroupAccuracy(groups, endpoints, &UserEndpoints::first, log.needs.size());
        if (lastAccuracy >= minLeakingAccuracy && lastAccuracy - firstAccuracy >= minAccuracyGap)
            attributes.push_back(grouping.attribute);
    }
    std::erase_if(groupings,
                  [&](const Grouping& grouping) { return std::ranges::count(attributes, grouping.attribute) > 0; });
    return attributes;
}

} // namespace lifelens::needs
