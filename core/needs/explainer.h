#pragma once

#include "core/needs/saved_model.h"
#include "core/needs/what_if.h"

namespace lifelens::needs {

/// Scores made-up scenes with a run's model, and with each user's history as the dataset now has it.
class Explainer {
public:
    Explainer(const runs::Job& job, const runs::ModelFile& file);
    ~Explainer() = default;
    Q_DISABLE_COPY_MOVE(Explainer)

    /// What a question can name: some busy users, the groups of each attribute, the areas and the types of weather.
    QJsonObject choices() const;
    /// Refuses a user, a group, an area or weather that the data does not have.
    Answer ask(const Question& question);

private:
    /// The parts of a scene that can be masked.
    enum class Topic : std::uint8_t { None, Who, Hour, Day, Place, Weather };

    void survey();
    /// Where a real event puts its user.
    Location locateEvent(const Event& event) const;
    std::vector<Code> subjectsOf(const Question& question, QString& inWords) const;
    std::vector<Event> eventsOf(Code user) const;
    /// Writes the question's scene for a user, once for each topic, with that topic taken from the reference.
    void write(const Question& question, Code user, std::size_t reference, std::span<const Topic> topics,
               std::span<runs::Samples> samples) const;
    Scene sceneOf(const Question& question, std::size_t reference, Topic masked, const History& history,
                  Event& event) const;

    SavedModel m_model;
    const Encoder& m_encoder = m_model.encoder;
    const EventLog& m_log = m_model.log;
    const Scenes& m_scenes = m_model.scenes;
    Day m_lastDay;
    /// Real scenes, evenly drawn.
    std::vector<Event> m_references;
    const std::vector<std::int64_t>& m_ordersByUser = m_log.counts.scenesByUser;
    /// Has the areas that a scene can be in.
    std::map<Code, Code> m_cityByArea;
    std::vector<std::vector<WeatherReading>> m_readingsByType;
    mutable std::map<Code, std::vector<Event>> m_eventsByUser;
};

} // namespace lifelens::needs
