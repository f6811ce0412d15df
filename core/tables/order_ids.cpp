#include "core/tables/order_ids.h"

#include "core/parallel.h"
#include "core/tables/source_hashes.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace lifelens::tables {
namespace {

bool hasOneUserPerId(const Table& events, const std::string& idColumn)
{
    // The ids are hashes, so those with a given remainder are a fair sample.
    constexpr std::int64_t sampleSize = 100'000;
    const std::int64_t sampleStep = events.rows() / sampleSize + 1;
    const auto samplePart = [&](std::size_t part) {
        const Frame frame = events.readPart(part, {{idColumn, ValueType::Number}, {"user_id", ValueType::Id}});
        const auto& ids = std::get<Numbers>(frame.columns[0].values);
        const auto& users = std::get<Texts>(frame.columns[1].values);
        std::vector<std::pair<std::int64_t, std::uint64_t>> idsAndUsers;
        for (std::size_t row = 0; row < ids.size(); ++row) {
            if (!std::isnan(ids[row]) && static_cast<std::int64_t>(ids[row]) % sampleStep == 0)
                idsAndUsers.emplace_back(static_cast<std::int64_t>(ids[row]), stableHash(users[row]));
        }
        return idsAndUsers;
    };
    tsl::robin_map<std::int64_t, std::uint64_t> userById;
    std::int64_t repeatCount = 0;
    std::int64_t conflictCount = 0;
    mapInOrder(events.parts.size(), samplePart, [&](std::size_t, const auto& idsAndUsers) {
        for (const auto& [id, user] : idsAndUsers) {
            const auto [entry, isNew] = userById.try_emplace(id, user);
            repeatCount += isNew ? 0 : 1;
            conflictCount += entry->second == user ? 0 : 1;
        }
    });
    constexpr std::int64_t minRepeatsPerConflict = 100;
    return conflictCount * minRepeatsPerConflict <= repeatCount;
}

} // namespace

std::string findOrderIdColumn(const Table& events)
{
    for (const std::string& name : events.parts.front().origin.readings | std::views::keys) {
        const auto hasColumn = [&](const Part& part) { return part.origin.readings.contains(name); };
        if (isOrderIdColumn(name) && std::ranges::all_of(events.parts, hasColumn) && hasOneUserPerId(events, name))
            return name;
    }
    return {};
}

} // namespace lifelens::tables
