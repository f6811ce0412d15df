#include "core/needs/fitting.h"

#include "core/needs/association_rules.h"
#include "core/needs/leaking_attributes.h"
#include "core/parallel.h"
#include "core/runs/rare_values.h"
#include "core/stages/timeline.h"

namespace lifelens::needs {
namespace {

/// How often each word, and each need by each way, is in the training rows.
struct TrainingCounts {
    std::array<std::vector<std::int64_t>, wordsNames.size()> words;
    std::vector<std::array<double, 2>> ways;
    std::array<runs::DistinctUserCounter, wordsNames.size()> users;
};

TrainingCounts countTraining(const Scenes& scenes, const Progress& progress)
{
    const EventLog& log = scenes.log();
    TrainingCounts counts{{}, std::vector<std::array<double, 2>>(scenes.encoder().taxonomy.size())};
    for (std::size_t words = 0; words < wordsNames.size(); ++words) {
        counts.words.at(words).resize(wordsOf(static_cast<Words>(words), log, scenes.weather()).size());
        counts.users.at(words) = runs::DistinctUserCounter(counts.words.at(words).size());
    }
    for (std::size_t bucket = 0; bucket < log.buckets.count(); ++bucket) {
        progress.report(bucket, log.buckets.count());
        for (const Event& event : log.buckets.read<Event>(bucket)) {
            if (scenes.partOf(event) != runs::Part::Train)
                continue;
            const auto count = [&](Words words, Code code) {
                if (code == noCode)
                    return;
                ++counts.words[static_cast<std::size_t>(words)][code];
                counts.users[static_cast<std::size_t>(words)].add(code, event.user);
            };
            count(Words::Users, event.user);
            count(Words::Categories, event.category);
            count(Words::Areas, event.area);
            if (event.userArea != event.area && !scenes.encoder().sceneOptions.usesOrderLocation)
                count(Words::Areas, event.userArea);
            count(Words::Cities, event.city);
            count(Words::Places, event.userPlace != noCode ? event.userPlace : event.venue);
            if (const WeatherReading* weather = scenes.findWeather(event.time, event.city))
                count(Words::WeatherTypes, weather->type);
            if (event.isScene() && event.way != Way::Unknown)
                ++counts.ways[event.need][event.way == Way::Delivery ? 1 : 0];
        }
    }
    return counts;
}

/// Leaves out rare values, and every user id unless the model embeds users.
runs::Vocabulary fitVocabulary(Words words, const Scenes& scenes, const TrainingCounts& counts)
{
    const auto index = static_cast<std::size_t>(words);
    std::vector<std::int64_t> eventCounts = counts.words.at(index);
    for (Code code = 0; code < std::ssize(eventCounts); ++code) {
        if (words == Words::Users ? !scenes.encoder().sceneOptions.usesUserId : counts.users.at(index).isRare(code))
            eventCounts[code] = 0;
    }
    return runs::Vocabulary::fit(wordsOf(words, scenes.log(), scenes.weather()), eventCounts);
}

void fitWays(Encoder& encoder, const TrainingCounts& counts)
{
    std::array<double, 2> total{};
    for (std::size_t need = 0; need < counts.ways.size(); ++need) {
        const auto [inStore, delivered] = counts.ways[need];
        const double declared = encoder.taxonomy.ofNeed(encoder.taxonomy.needs()[need]).way == Way::Delivery ? 1 : 0;
        encoder.deliveredShares.push_back(inStore + delivered > 0 ? delivered / (inStore + delivered) : declared);
        total = {total[0] + inStore, total[1] + delivered};
    }
    encoder.hasBothWays = total[0] > 0 && total[1] > 0;
}

} // namespace

std::set<Input> inputsOf(const workspace::Dataset& dataset, const EventTable& events, const Scenes& scenes)
{
    tables::Profile weather = dataset.table("weather") ? dataset.table("weather")->profile() : tables::Profile();
    const std::map<Input, bool> available{
        {Input::Hours, events.table().profile().hasHours},
        {Input::Holidays, dataset.table("holidays") != nullptr},
        {Input::Looks, events.has("behaviour")},
        {Input::Profiles, dataset.table("users") && !scenes.encoder().groupings.empty()},
        {Input::Venues, events.has("venue_id")},
        {Input::UserPlaces, events.has("user_poi") || events.has("user_latitude")},
        {Input::Areas,
         events.has("area") || events.has("user_area") || events.has("latitude") || events.has("user_latitude")},
        {Input::Cities, events.has("city")},
        {Input::Travel, events.has("travel_state") || events.has("city")},
        {Input::Temperature, weather.filled["temperature"] > 0},
        {Input::Humidity, weather.filled["humidity"] > 0},
        {Input::Wind, weather.filled["wind"] > 0},
        {Input::Precipitation, weather.filled["precipitation"] > 0},
        {Input::WeatherType, scenes.weather().types().size() > 0},
    };
    std::set<Input> inputs;
    for (const auto& [input, isThere] : available) {
        if (isThere)
            inputs.insert(input);
    }
    return inputs;
}

Summary summarise(const Scenes& scenes, std::span<const Event> events)
{
    Summary summary(scenes.encoder().taxonomy.size());
    WeekCounter weeks;
    std::vector<Crowd> crowds;
    scenes.walk(events, [&](const Scene& scene) {
        if (scene.part != runs::Part::Train)
            return;
        scenes.crowdsOf(scene, crowds);
        for (const Crowd& crowd : crowds) {
            if (scene.event.isScene() || crowd.countsLooks)
                summary.count(crowd.keyOf(scene.event.behaviour), scene.slice, scene.event.need);
        }
        if (scene.event.isScene())
            weeks.add(scene.event, scene.slice, summary);
    });
    return summary;
}

Encoder fitEncoder(const workspace::Dataset& dataset, const EventTable& events, const EventLog& log, Taxonomy taxonomy,
                   const Split& split, const SceneOptions& sceneOptions,
                   std::shared_ptr<const stages::Timeline> lifeStages, const Progress& progress)
{
    Encoder encoder{std::move(taxonomy), split, sceneOptions};
    const Scenes bare(dataset, log, encoder);
    const TrainingCounts counts = countTraining(bare, progress.stage(0, 0.2));
    for (std::size_t words = 0; words < wordsNames.size(); ++words)
        encoder.vocabularies.at(words) = fitVocabulary(static_cast<Words>(words), bare, counts);
    const UserProfiles profiles(dataset, log.users);
    encoder.groupings = profiles.fitGroupings(
        [&](Code user) { return counts.words[static_cast<std::size_t>(Words::Users)][user] > 0; });
    encoder.leakingAttributes = removeLeakingAttributes(encoder.groupings, profiles, log);
    encoder.inputs = inputsOf(dataset, events, bare);
    if (lifeStages) {
        Grouping byStage{lifeStageAttribute, lifeStages->stages().names()};
        std::erase_if(encoder.groupings, [&](const Grouping& own) { return own.attribute == byStage.attribute; });
        encoder.groupings.push_back(std::move(byStage));
        encoder.lifeStages = std::move(lifeStages);
    }
    fitWays(encoder, counts);
    encoder.timeline = Timeline(log.sceneTimes, split.isRandom ? log.sceneTimes.back() + std::chrono::seconds(1)
                                                               : split.validationFrom);

    const Scenes scenes(dataset, log, encoder);
    Summary summary(encoder.taxonomy.size());
    mapInOrder(
        log.buckets.count(), [&](std::size_t bucket) { return summarise(scenes, log.read(bucket)); },
        [&](std::size_t bucket, const Summary& more) {
            progress.stage(0.2, 1).report(bucket, log.buckets.count());
            summary.merge(more);
        });
    encoder.context = Context(summary);
    return encoder;
}

} // namespace lifelens::needs
