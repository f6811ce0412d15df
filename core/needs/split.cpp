#include "core/needs/split.h"

#include "core/random.h"
#include "core/tables/dates.h"
#include "core/text.h"

namespace lifelens::needs {

Split Split::of(std::span<const Time> sortedSceneTimes, bool isRandom, std::uint32_t seed)
{
    const std::size_t scenes = sortedSceneTimes.size();
    if (scenes < leastScenes)
        refuse(Tr::tr("Training takes at least %1 purchases that have a need, and this dataset has %2.")
                   .arg(leastScenes)
                   .arg(scenes));
    const Split split{isRandom, seed, sortedSceneTimes[scenes * 7 / 10], sortedSceneTimes[scenes * 8 / 10]};
    if (!isRandom && (split.validationFrom == sortedSceneTimes.front() || split.validationFrom == split.testFrom))
        refuse(Tr::tr("Too many purchases have the time %1 to split them by time; import a longer stretch, or set "
                      "split to random.")
                   .arg(timeText(split.validationFrom)));
    return split;
}

runs::Part Split::partOf(std::uint64_t userHash, Time time) const
{
    const std::uint64_t tenth = isRandom ? mix(mix(userHash, seed), time.time_since_epoch().count()) % 10 : 0;
    if (isRandom ? tenth >= 8 : time >= testFrom)
        return runs::Part::Test;
    return (isRandom ? tenth == 7 : time >= validationFrom) ? runs::Part::Validation : runs::Part::Train;
}

QJsonObject Split::toJson() const
{
    if (isRandom)
        return {{"by", "random"}, {"seed", static_cast<qint64>(seed)}};
    return {{"by", "time"}, {"validation_from", timeText(validationFrom)}, {"test_from", timeText(testFrom)}};
}

Split Split::fromJson(const QJsonObject& json)
{
    const auto time = [&](const char* key) { return tables::parseTime(json[key].toString().toStdString()).time; };
    return {json["by"] == "random", static_cast<std::uint32_t>(json["seed"].toInteger()), time("validation_from"),
            time("test_from")};
}

} // namespace lifelens::needs
