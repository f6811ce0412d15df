#include "core/needs/features.h"

#include "core/tables/kinds.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace lifelens::needs {
namespace {

using Name = runs::RowWriter::Name;
using Shape = runs::Feature::Shape;
using By = History::By;

/// Room for a number for each need, of which a row uses only as many as there are.
using NeedArray = std::array<float, tables::maxNeeds>;

/// How many orders the wider shares count for, when a crowd's or a user's own are smoothed toward them.
constexpr float crowdSmoothing = 10;
constexpr float ownSmoothing = 3;
constexpr int mostVisitedCount = 50;

float logHours(Time from, Time to)
{
    constexpr float never = 1e4F;
    return std::log1p(from == noTime ? never
                                     : std::chrono::duration<float, std::chrono::hours::period>(to - from).count());
}

/// Writes the features of one scene.
class SceneWriter {
public:
    SceneWriter(const Scenes& scenes, const Scene& scene, runs::RowWriter& row)
        : m_scenes(scenes),
          m_encoder(scenes.encoder()),
          m_scene(scene),
          m_history(scene.history),
          m_row(row),
          m_needs(m_encoder.taxonomy.size())
    {
    }

    void writeCrowds()
    {
        static constexpr std::array<std::string_view, behaviourCount> behaviours{"purchases", "views", "clicks"};
        thread_local std::vector<Crowd> crowds;
        thread_local std::vector<std::array<NeedArray, behaviourCount>> shares;
        thread_local std::string detail;
        m_scenes.crowdsOf(m_scene, crowds);
        shares.resize(crowds.size());
        NeedArray even;
        even.fill(1.0F / static_cast<float>(m_needs));
        for (std::size_t index = 0; index < crowds.size(); ++index) {
            const Crowd& crowd = crowds[index];
            for (std::size_t behaviour = 0; behaviour < (crowd.countsLooks ? behaviours.size() : 1); ++behaviour) {
                const PerNeed counts =
                    m_encoder.context.before(crowd.keyOf(static_cast<Behaviour>(behaviour)), m_scene.slice);
                smooth(counts, index == 0 ? even : shares[crowd.wider][behaviour], crowdSmoothing,
                       shares[index][behaviour]);
                detail.assign(crowd.name.detail)
                    .append(crowd.name.detail.empty() ? "" : ":")
                    .append(behaviours[behaviour]);
                writeShares({crowd.name.text, crowd.name.groups, detail}, shares[index][behaviour]);
            }
        }
        m_everyone = shares.front().front();
    }

    void writeUser(bool withId)
    {
        writeOwn({habitFeature, Group::user}, countPurchases(By::Nothing), m_everyone, m_own);
        if (withId)
            writeId({"user", Group::user}, Words::Users, m_scene.event.user);
        for (std::size_t grouping = 0; grouping < m_encoder.groupings.size(); ++grouping) {
            const Grouping& profile = m_encoder.groupings[grouping];
            m_row.choice({"profile", Group::user, profile.attribute}, m_scenes.groupOf(m_scene.event, grouping),
                         static_cast<int>(profile.groups.size()));
        }
        writeRecent("recent_purchases", m_history.recentPurchases());
        if (m_encoder.has(Input::Looks))
            writeRecent("recent_looks", m_history.recentLooks());
        if (m_encoder.has(Input::Venues) || m_encoder.has(Input::UserPlaces))
            writeIds({"most_visited_places", Group::user}, Shape::Bag, Words::Places,
                     m_history.places().top(mostVisitedCount), mostVisitedCount);
        if (m_encoder.has(Input::Areas))
            writeIds({"most_visited_areas", Group::user}, Shape::Bag, Words::Areas,
                     m_history.areas().top(mostVisitedCount), mostVisitedCount);
    }

    /// The user's own shares, passed on to the needs that go with them.
    void writeAssociations(std::span<const AssociationRule> rules)
    {
        constexpr float keptByEveryone = 0.05F;
        NeedArray spread;
        std::fill_n(spread.begin(), m_needs, 0);
        for (const AssociationRule& rule : rules)
            spread[rule.to] += m_own[rule.from] * rule.confidence * rule.lift;
        NeedArray shares;
        smooth(perNeed(spread), m_everyone, keptByEveryone, shares);
        writeShares({"associated_needs", Group::crowd}, shares);
    }

    void writeContext()
    {
        if (m_encoder.has(Input::Hours)) {
            m_row.choice({"hour", Group::context}, m_scene.hour, hoursPerDay);
            m_row.choice({"period", Group::context}, m_scene.period, Periods().count());
        }
        m_row.choice({"weekday", Group::context}, m_scene.weekday, daysPerWeek);
        m_row.number({"day_off", Group::context}, m_scene.isDayOff ? 1 : 0);
        if (m_encoder.has(Input::Holidays))
            m_row.number({"holiday", Group::context}, m_scene.isHoliday ? 1 : 0);
        if (m_encoder.has(Input::UserPlaces))
            writeId({"user_place", Group::context}, Words::Places, m_scene.location.place);
        if (m_encoder.has(Input::Areas))
            writeId({"area", Group::context}, Words::Areas, m_scene.location.area);
        if (m_encoder.has(Input::Cities))
            writeId({"city", Group::context}, Words::Cities, m_scene.location.city);
        if (m_encoder.has(Input::Travel))
            m_row.choice({"travel_state", Group::context}, static_cast<int>(m_scene.travel),
                         static_cast<int>(Travel::Travelling) + 1);
        if (m_encoder.has(Input::WeatherType))
            writeId({"weather_type", Group::context}, Words::WeatherTypes, m_scene.weather.type);
        for (std::size_t measure = 0; measure < weatherMeasures.size(); ++measure) {
            // NaN where it was not measured, which a model reads as the usual value.
            if (m_encoder.has(static_cast<Input>(static_cast<std::size_t>(Input::Temperature) + measure)))
                m_row.number({weatherMeasures[measure], Group::context}, m_scene.weather.measures[measure]);
        }
    }

    /// The user's shares at times and places like this one, each smoothed toward wider ones.
    void writeHabits()
    {
        constexpr runs::Groups groups = Group::user | Group::context | Group::extra;
        NeedArray nearbyHours = m_own;
        NeedArray area;
        NeedArray unused;
        if (m_encoder.has(Input::Hours)) {
            static constexpr std::array<float, 7> closeness{0.1F, 0.35F, 0.75F, 1, 0.75F, 0.35F, 0.1F};
            NeedArray counts;
            std::fill_n(counts.begin(), m_needs, 0);
            for (int index = 0; index < std::ssize(closeness); ++index) {
                const PerNeed then = m_history.purchasesAtHour((m_scene.hour + index - 3 + hoursPerDay) % hoursPerDay);
                for (std::size_t need = 0; need < m_needs; ++need)
                    counts[need] += closeness[index] * then[need];
            }
            writeOwn({"own_nearby_hours", groups}, perNeed(counts), m_own, nearbyHours);
        }
        if (m_encoder.has(Input::Areas)) {
            writeOwn({"own_area", groups}, countPurchases(By::Area), m_own, area);
            if (m_encoder.has(Input::Hours)) {
                NeedArray both;
                for (std::size_t need = 0; need < m_needs; ++need)
                    both[need] = area[need] * nearbyHours[need] / m_own[need];
                smooth(perNeed(both), m_own, 0, both);
                writeOwn({"own_area_hours", groups}, countPurchases(By::AreaAndDaypart), both, unused);
            }
        }
        writeOwn({"own_weekday", groups}, countPurchases(By::Weekday), m_own, unused);
        writeOwn({"own_after_category", Group::user | Group::extra}, countPurchases(By::PreviousCategory), m_own,
                 unused);
    }

    void writeRecency()
    {
        static constexpr std::array<std::string_view, 5> speeds{"1", "2", "3", "4", "5"};
        constexpr runs::Groups groups = Group::user | Group::extra;
        NeedArray values;
        const auto writeFaded = [&](std::string_view name, PerNeed faded) {
            for (std::size_t speed = 0; speed < faded.size() / m_needs; ++speed) {
                std::ranges::transform(faded.subspan(speed * m_needs, m_needs), values.begin(),
                                       [](float count) { return count == 0 ? 0 : std::log(1 + count); });
                m_row.numbers({name, groups, speeds[speed]}, perNeed(values), Shape::PerClass);
            }
        };
        writeFaded("faded_purchases", m_history.fadedPurchases());
        if (m_encoder.has(Input::Looks))
            writeFaded("faded_looks", m_history.fadedLooks());
        const Time now = m_scene.event.time;
        std::ranges::transform(m_history.lastPurchases(), values.begin(),
                               [&](Time last) { return logHours(last, now); });
        m_row.numbers({"hours_since_need", groups}, perNeed(values), Shape::PerClass);

        const Event* previous = m_history.previous();
        m_row.number({"hours_since_event", groups}, logHours(previous ? previous->time : noTime, now));
        // Habits change, so the latest few purchases of a kind say more than all of them do.
        const bool hasAreas = m_encoder.has(Input::Areas);
        const bool hasHours = m_encoder.has(Input::Hours);
        for (const auto& [name, by, applies] :
             {std::tuple("area", By::Area, hasAreas), std::tuple("hour", By::Hour, hasHours),
              std::tuple("area_hours", By::AreaAndDaypart, hasAreas && hasHours),
              std::tuple("weekday", By::Weekday, true)}) {
            if (applies)
                m_row.numbers({"lately", groups | Group::context, name},
                              m_history.lately(by, now, m_scene.location.area), Shape::PerClass);
        }
        if (hasAreas)
            m_row.number({"stayed_in_area", groups | Group::context},
                         previous && previous->area == m_scene.location.area ? 1 : 0);
    }

private:
    PerNeed countPurchases(By by) const { return m_history.purchases(by, m_scene.event.time, m_scene.location.area); }
    PerNeed perNeed(const NeedArray& values) const { return std::span(values).first(m_needs); }

    /// Returns the sum of the counts.
    float smooth(PerNeed counts, const NeedArray& wider, float smoothing, NeedArray& shares) const
    {
        const float total = std::accumulate(counts.begin(), counts.end(), 0.0F);
        const float scale = 1 / (total + smoothing);
        for (std::size_t need = 0; need < m_needs; ++need)
            shares[need] = (counts[need] + smoothing * wider[need]) * scale;
        return total;
    }

    void writeShares(const Name& name, const NeedArray& shares)
    {
        // Keeps a need that nobody has bought from standing far off from all the others.
        constexpr float floor = 1e-4F;
        if (!m_row.wants(name.groups))
            return;
        NeedArray logs;
        std::ranges::transform(perNeed(shares), logs.begin(), [](float share) { return std::log(share + floor); });
        m_row.numbers(name, perNeed(logs), Shape::LogShares);
    }

    void writeOwn(const Name& name, PerNeed counts, const NeedArray& wider, NeedArray& shares)
    {
        const float orders = smooth(counts, wider, ownSmoothing, shares);
        writeShares(name, shares);
        m_row.number({name.text, name.groups, "orders"}, std::log(1 + orders));
    }

    void writeIds(const Name& name, Shape shape, Words words, std::span<const Code> codes, int width)
    {
        std::array<std::int32_t, mostVisitedCount> ids;
        std::ranges::transform(codes, ids.begin(), [&](Code code) { return m_scenes.idOf(words, code); });
        const auto index = static_cast<std::size_t>(words);
        m_row.ids(name, shape, std::span(ids).first(codes.size()), width, wordsNames[index],
                  m_encoder.vocabularies[index].size());
    }

    void writeId(const Name& name, Words words, Code code) { writeIds(name, Shape::Sequence, words, {&code, 1}, 1); }

    void writeRecent(std::string_view name, const std::deque<Event>& events)
    {
        std::array<Code, History::recentCount> categories;
        std::ranges::transform(events, categories.begin(), &Event::category);
        writeIds({name, Group::user}, Shape::Sequence, Words::Categories, std::span(categories).first(events.size()),
                 History::recentCount);
    }

    const Scenes& m_scenes;
    const Encoder& m_encoder;
    const Scene& m_scene;
    const History& m_history;
    runs::RowWriter& m_row;
    std::size_t m_needs;
    NeedArray m_everyone{};
    NeedArray m_own{};
};

} // namespace

std::vector<runs::Setting> featureSettings()
{
    return {{"group_features", true, Tr::tr("Use what other users of the same profile, time and place ordered.")},
            {"context_features", true, Tr::tr("Use the hour, the day, the place, the weather and the travel state.")},
            {"extra_features", true, Tr::tr("Use the habit and recency features that the paper does not have.")},
            {"user_id", false,
             Tr::tr("Learn an embedding of each user, which tends to overfit, and puts their ids in the model file.")}};
}

Features::Features(const Scenes& scenes, const runs::Settings& settings)
    : m_scenes(scenes), m_usesUserId(settings.flag("user_id"))
{
    m_leftOut = (settings.flag("group_features") ? 0 : Group::crowd) |
                (settings.flag("context_features") ? 0 : Group::context) |
                (settings.flag("extra_features") ? 0 : Group::extra);
    const Encoder& encoder = scenes.encoder();
    for (int slice = 0; slice < encoder.timeline.slices(); ++slice)
        m_rulesBySlice.push_back(mineRules(encoder.context, static_cast<Slice>(slice), encoder.taxonomy.size()));

    m_schema.classes = encoder.taxonomy.size();
    m_schema.sideClasses = encoder.hasBothWays ? 2 : 0;
    runs::Samples unused;
    runs::RowWriter describer(unused, m_leftOut, &m_schema);
    write(scenes.sceneOf(Event(), scenes.emptyHistory()), describer);
}

void Features::write(const Scene& scene, runs::RowWriter& row) const
{
    SceneWriter writer(m_scenes, scene, row);
    writer.writeCrowds();
    writer.writeUser(m_usesUserId);
    writer.writeAssociations(m_rulesBySlice[scene.slice]);
    writer.writeContext();
    writer.writeHabits();
    writer.writeRecency();
}

void Features::write(const Scene& scene, runs::Samples& samples) const
{
    runs::RowWriter row(samples, m_leftOut);
    write(scene, row);
    samples.labels.push_back(scene.event.need);
    samples.sideLabels.push_back(static_cast<std::int32_t>(scene.event.way));
}

runs::Samples Features::samplesOf(std::size_t bucket, std::optional<runs::Part> part,
                                  const std::function<void(const Scene&)>& also) const
{
    const std::vector<Event> events = m_scenes.log().read(bucket);
    const auto isWanted = [&](const Event& event) {
        return event.isScene() && (!part || m_scenes.partOf(event) == part);
    };
    runs::Samples samples;
    samples.reserve(m_schema, std::ranges::count_if(events, isWanted));
    m_scenes.walk(events, [&](const Scene& scene) {
        if (!isWanted(scene.event))
            return;
        write(scene, samples);
        if (also)
            also(scene);
    });
    return samples;
}

} // namespace lifelens::needs
