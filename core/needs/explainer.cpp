#include "core/needs/explainer.h"

#include "core/json.h"
#include "core/runs/study.h"
#include "core/text.h"

#include <ranges>

namespace lifelens::needs {
namespace {

/// Each answer is the mean over this many scenes.
constexpr std::size_t scenesPerAnswer = 64;

Code codeOf(const Labels& labels, const QString& label, const QString& ifMissing)
{
    const Code code = labels.find(label.toStdString());
    if (code == noCode && !label.isEmpty())
        refuse(ifMissing.arg(inQuotes(label)));
    return code;
}

std::vector<double> meanRow(const std::vector<float>& rows)
{
    std::vector<double> mean(rows.size() / scenesPerAnswer);
    for (std::size_t index = 0; index < rows.size(); ++index)
        mean[index % mean.size()] += rows[index] / static_cast<double>(scenesPerAnswer);
    return mean;
}

} // namespace

Explainer::Explainer(const runs::Job& job, const runs::ModelFile& file)
    : m_model(job, file, job.progress), m_lastDay(m_model.log.dateRange.last)
{
    survey();
}

Location Explainer::locateEvent(const Event& event) const
{
    const bool usesUserArea = event.userArea != noCode && !m_encoder.sceneOptions.usesOrderLocation;
    return {usesUserArea ? event.userArea : event.area, event.city};
}

void Explainer::survey()
{

    m_readingsByType.resize(m_scenes.weather().types().size());
    const std::size_t stride = std::max<std::size_t>(m_log.sceneTimes.size() / scenesPerAnswer, 1);
    const std::size_t weatherStride = std::max<std::size_t>(stride / 1000, 1);
    std::size_t seen = 0;
    for (std::size_t bucket = 0; bucket < m_log.buckets.count(); ++bucket) {
        for (const Event& event : m_log.buckets.read<Event>(bucket)) {
            if (const Location location = locateEvent(event); location.area != noCode)
                m_cityByArea[location.area] = location.city;
            if (!event.isScene())
                continue;

            if (seen % stride == 0)
                m_references.push_back(event);
            const WeatherReading* weather =
                seen++ % weatherStride == 0 ? m_scenes.findWeather(event.time, event.city) : nullptr;
            if (weather && weather->type != noCode)
                m_readingsByType[weather->type].push_back(*weather);
        }
    }
}

QJsonObject Explainer::choices() const
{
    constexpr std::size_t listedUsers = 200;
    std::vector<Code> users(m_ordersByUser.size());
    std::iota(users.begin(), users.end(), 0);
    std::ranges::stable_sort(users, std::greater(), [&](Code user) { return m_ordersByUser[user]; });
    QJsonArray busiest;
    for (const Code user : users | std::views::take(listedUsers))
        busiest += toQString(m_log.users[user]);
    QJsonObject groups;
    for (const Grouping& grouping : m_encoder.groupings)
        groups[toQString(grouping.attribute)] = jsonArray(grouping.groups);
    std::vector<std::string> areas;
    for (const auto& [area, city] : m_cityByArea)
        areas.push_back(m_log.areas[area]);
    const auto sorted = [&](Input input, const std::vector<std::string>& words) {
        return m_encoder.has(input) ? jsonArray(std::set(words.begin(), words.end())) : QJsonArray();
    };
    return {{"users", busiest},
            {"groups", groups},
            {"areas", sorted(Input::Areas, areas)},
            {"weather", sorted(Input::WeatherType, m_scenes.weather().types().words())},
            {"has_hours", m_encoder.has(Input::Hours)},
            {"has_holidays", m_encoder.has(Input::Holidays)}};
}

std::vector<Code> Explainer::subjectsOf(const Question& question, QString& inWords) const
{
    if (!question.user.isEmpty()) {
        const Code user = m_log.users.find(question.user.toStdString());
        if (user == noCode)
            refuse(Tr::tr("There is no user %1.").arg(inQuotes(question.user)));
        inWords = Tr::tr("User %1, after %2 orders").arg(question.user, countText(m_ordersByUser[user]));
        return {user};
    }
    std::vector<Code> users;
    if (question.attribute.isEmpty()) {
        std::ranges::transform(m_references, std::back_inserter(users), &Event::user);
        inWords = Tr::tr("The mean of the users behind %1 orders").arg(std::min(users.size(), scenesPerAnswer));
        return users;
    }
    const auto& groupings = m_encoder.groupings;
    const auto grouping = std::ranges::find(groupings, question.attribute.toStdString(), &Grouping::attribute);
    std::vector<Code> members;
    for (Code user = 0; grouping != groupings.end() && user < m_log.users.size(); ++user) {
        const int group = m_scenes.groupOf(user, grouping - groupings.begin());
        if (group >= 0 && grouping->groups[group] == question.group.toStdString())
            members.push_back(user);
    }
    if (members.empty())
        refuse(Tr::tr("No user has %1 as their %2.").arg(inQuotes(question.group), inQuotes(question.attribute)));
    const std::size_t count = std::min(members.size(), scenesPerAnswer);
    for (std::size_t index = 0; index < count; ++index)
        users.push_back(members[index * members.size() / count]);
    inWords = Tr::tr("The mean of %1 of the %2 users whose %3 is %4")
                  .arg(QString::number(count), countText(std::ssize(members)), question.attribute, question.group);
    return users;
}

std::vector<Event> Explainer::eventsOf(Code user) const
{
    const auto [entry, isNew] = m_eventsByUser.try_emplace(user);
    if (isNew) {
        std::ranges::copy_if(m_log.buckets.read<Event>(m_log.bucketOf(m_log.users[user])),
                             std::back_inserter(entry->second), [&](const Event& event) { return event.user == user; });
        std::ranges::stable_sort(entry->second, {}, &Event::time);
    }
    return entry->second;
}

Scene Explainer::sceneOf(const Question& question, std::size_t reference, Topic masked, const History& history,
                         Event& event) const
{
    const Event& real = m_references[reference % m_references.size()];
    const Scene other = m_scenes.sceneOf(real, history, locateEvent(real));
    const int weekday = masked == Topic::Day ? other.weekday : question.weekday;
    const int hour = masked == Topic::Hour || !m_encoder.has(Input::Hours) ? other.hour : question.hour;
    const int daysAhead = (weekday - weekdayOf(m_lastDay) + daysPerWeek - 1) % daysPerWeek + 1;
    event.time = m_lastDay + std::chrono::days(daysAhead) + std::chrono::hours(hour);

    Code area = codeOf(m_log.areas, question.area, Tr::tr("There is no area %1."));
    if (masked == Topic::Place)
        area = other.location.area;
    else if (area == noCode)
        area = history.areas().top(1).empty() ? noCode : history.areas().top(1).front();
    const Code lastCity = history.previous() ? history.previous()->city : noCode;

    Scene scene =
        m_scenes.sceneOf(event, history, {area, m_cityByArea.contains(area) ? m_cityByArea.at(area) : lastCity});
    constexpr int saturday = 5;
    scene.isHoliday = masked == Topic::Day ? other.isHoliday : question.isHoliday;
    scene.isDayOff = masked == Topic::Day ? other.isDayOff : question.isHoliday || weekday >= saturday;
    scene.weather = other.weather;
    const Code type = codeOf(m_scenes.weather().types(), question.weather, Tr::tr("There is no weather %1."));
    if (type != noCode && masked != Topic::Weather) {
        const std::vector<WeatherReading>& readings = m_readingsByType[type];
        scene.weather =
            readings.empty() ? WeatherReading{.type = type} : readings[reference * readings.size() / scenesPerAnswer];
    }
    return scene;
}

void Explainer::write(const Question& question, Code user, std::size_t reference, std::span<const Topic> topics,
                      std::span<runs::Samples> samples) const
{
    // One more event, after all the others, brings the user's whole history to the visitor.
    std::vector<Event> events = eventsOf(user);
    events.push_back(
        {.time = m_lastDay + std::chrono::days(1) + m_encoder.sceneOptions.sessionGap, .user = user, .need = 0});
    m_scenes.walk(events, [&](const Scene& last) {
        if (&last.event != &events.back())
            return;
        for (const Topic topic : topics) {
            Event event = last.event;
            m_model.features.write(sceneOf(question, reference, topic, last.history, event),
                                   samples[static_cast<std::size_t>(topic)]);
        }
    });
}

Answer Explainer::ask(const Question& question)
{
    using enum Topic;
    if (question.hour < 0 || question.hour >= hoursPerDay || question.weekday < 0 || question.weekday >= daysPerWeek)
        refuse(Tr::tr("The hour must be from 0 to 23, and the weekday from 1 to 7."));
    Answer answer;
    const std::vector<Code> users = subjectsOf(question, answer.subject);
    std::array<runs::Samples, static_cast<std::size_t>(Weather) + 1> samples;
    for (std::size_t index = 0; index < scenesPerAnswer; ++index) {
        write(question, users[index % users.size()], index, std::array{None, Hour, Day, Place, Weather}, samples);
        write(question, m_references[index % m_references.size()].user, index, std::array{Who}, samples);
    }

    const Probabilities asked = m_model.scorer.score(samples.front());
    std::ranges::transform(m_encoder.taxonomy.needs(), std::back_inserter(answer.needs), toQString);
    answer.probabilities = meanRow(asked.needs);
    answer.delivery = meanRow(asked.delivery).front();
    for (const auto& [topic, name, applies] :
         {std::tuple(Who, Tr::tr("Who they are"), !question.user.isEmpty() || !question.attribute.isEmpty()),
          std::tuple(Hour, Tr::tr("The hour"), m_encoder.has(Input::Hours)), std::tuple(Day, Tr::tr("The day"), true),
          std::tuple(Place, Tr::tr("The place"), m_encoder.has(Input::Areas)),
          std::tuple(Weather, Tr::tr("The weather"), !question.weather.isEmpty())}) {
        if (!applies)
            continue;
        std::vector<double> effects = meanRow(m_model.scorer.score(samples.at(static_cast<std::size_t>(topic))).needs);
        std::ranges::transform(answer.probabilities, effects, effects.begin(), std::minus());
        answer.reasons.push_back({name, effects});
    }
    return answer;
}

} // namespace lifelens::needs
