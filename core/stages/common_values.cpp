#include "core/stages/common_values.h"

#include "core/parallel.h"
#include "core/runs/rare_values.h"

namespace lifelens::stages {

Dictionary findCommonValues(const MonthLog& log, const std::function<bool(std::string_view)>& isCounted)
{
    Dictionary values;
    std::vector<std::vector<Code>> valuesByDeed;
    for (const Deed& deed : log.deeds())
        std::ranges::transform(listValues(deed), std::back_inserter(valuesByDeed.emplace_back()),
                               [&](std::string_view value) { return values.add(value); });

    const auto listEvents = [&](std::size_t bucket) {
        std::vector<Event> events;
        log.walk(bucket, [&](const Shopper& shopper) {
            if (!isCounted(shopper.id))
                return;
            for (const ActiveMonth& month : shopper.months)
                events.insert(events.end(), month.events.begin(), month.events.end());
        });
        return events;
    };
    runs::DistinctUserCounter households(values.size());
    mapInOrder(log.buckets(), listEvents, [&](std::size_t, const std::vector<Event>& events) {
        for (const Event& event : events) {
            for (const Code value : valuesByDeed[event.deed])
                households.add(value, event.household);
        }
    });

    Dictionary commonValues;
    for (Code value = 0; value < values.size(); ++value) {
        if (!households.isRare(value))
            commonValues.add(values[value]);
    }
    return commonValues;
}

} // namespace lifelens::stages
