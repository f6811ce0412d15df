#include "core/needs/predictions.h"

#include "core/parallel.h"

#include <algorithm>
#include <numeric>

namespace lifelens::needs {
namespace {

using tables::ValueType;

constexpr std::size_t rowsPerPart = 1U << 18U;

std::vector<Time> partStarts(std::span<const Time> sortedTimes)
{
    std::vector<Time> starts;
    for (std::size_t row = rowsPerPart; row < sortedTimes.size(); row += rowsPerPart) {
        if (sortedTimes[row] > (starts.empty() ? sortedTimes.front() : starts.back()))
            starts.push_back(sortedTimes[row]);
    }
    return starts;
}

/// A column of the words that the rows' codes stand for.
template <typename Rows, typename Words, typename CodeOf>
tables::Column coded(tables::Field field, const Rows& rows, const Words& words, const CodeOf& codeOf)
{
    tables::Texts texts;
    tsl::robin_map<Code, Code> renumbered;
    for (const auto& row : rows) {
        const auto code = static_cast<Code>(std::invoke(codeOf, row));
        const auto [entry, isNew] =
            renumbered.try_emplace(code, code < 0 ? noCode : static_cast<Code>(texts.words.size()));
        if (isNew && code >= 0)
            texts.words.emplace_back(words[code]);
        texts.codes.push_back(entry->second);
    }
    return {std::move(field), std::move(texts)};
}

} // namespace

Need likeliestNew(PerNeed probabilities, NeedSet bought)
{
    Need best = noNeed;
    for (Need need = 0; need < std::ssize(probabilities); ++need) {
        if ((bought & only(need)) == 0 && (best == noNeed || probabilities[need] > probabilities[best]))
            best = need;
    }
    return best;
}

tables::Frame describeScenes(const Scenes& scenes, std::span<const Event> events)
{
    const EventLog& log = scenes.log();
    const auto label = [](const char* name) { return tables::Field{name, ValueType::Label}; };
    const auto dayKindOf = [&](const Event& event) {
        if (scenes.holidays().isHoliday(dayOf(event.time)))
            return DayKind::Holiday;
        return scenes.holidays().isDayOff(dayOf(event.time)) ? DayKind::Weekend : DayKind::Workday;
    };
    const auto weatherTypeOf = [&](const Event& event) {
        const WeatherReading* weather = scenes.findWeather(event.time, event.city);
        return weather ? weather->type : noCode;
    };
    tables::Times times(events.size());
    std::ranges::transform(events, times.begin(), &Event::time);

    tables::Frame frame;
    frame.columns.push_back(coded({"user_id", ValueType::Id}, events, log.users, &Event::user));
    frame.columns.push_back({{"time", ValueType::Time}, std::move(times)});
    frame.columns.push_back(coded(label("need"), events, log.needs, &Event::need));
    frame.columns.push_back(
        coded(label("way"), events, std::array{wayName(Way::InStore), wayName(Way::Delivery)}, &Event::way));
    frame.columns.push_back(coded(label("area"), events, log.areas, &Event::area));
    frame.columns.push_back(coded({"hexagon", ValueType::Id}, events, log.hexagons, &Event::hexagon));
    frame.columns.push_back(coded({"venue_id", ValueType::Id}, events, log.places, &Event::venue));
    frame.columns.push_back(coded(label("day_kind"), events, dayKindNames, dayKindOf));
    frame.columns.push_back(coded(label("weather"), events, scenes.weather().types(), weatherTypeOf));
    for (std::size_t index = 0; index < scenes.encoder().groupings.size(); ++index) {
        const Grouping& grouping = scenes.encoder().groupings[index];
        frame.columns.push_back(coded({std::string(profilePrefix) + grouping.attribute, ValueType::Label}, events,
                                      grouping.groups,
                                      [&](const Event& event) { return scenes.groupOf(event, index); }));
    }
    return frame;
}

PredictionWriter::PredictionWriter(const Scenes& scenes, const QString& folder)
    : m_scenes(scenes),
      m_folder(folder),
      m_starts(partStarts(scenes.log().sceneTimes)),
      m_predictions(m_starts.size() + 1, folder, runs::Buckets::usualBudget / 4),
      m_probabilities(m_starts.size() + 1, folder, runs::Buckets::usualBudget / 4)
{
}

void PredictionWriter::add(const Prediction& prediction, PerNeed probabilities)
{
    const std::size_t bucket = std::ranges::upper_bound(m_starts, prediction.event.time) - m_starts.begin();
    m_predictions.add(bucket, std::as_bytes(std::span(&prediction, 1)));
    m_probabilities.add(bucket, std::as_bytes(probabilities));
}

tables::Frame PredictionWriter::frameOf(std::size_t bucket) const
{
    const auto predictions = m_predictions.read<Prediction>(bucket);
    const auto probabilities = m_probabilities.read<float>(bucket);
    const std::vector<std::string>& needs = m_scenes.encoder().taxonomy.needs();
    const auto probabilitiesOf = [&](std::size_t row) {
        return std::span(probabilities).subspan(row * needs.size(), needs.size());
    };
    std::vector<std::size_t> order(predictions.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(
        order, {}, [&](std::size_t row) { return std::pair(predictions[row].event.time, predictions[row].event.row); });

    std::vector<Event> events(order.size());
    std::ranges::transform(order, events.begin(), [&](std::size_t row) { return predictions[row].event; });
    tables::Frame frame = describeScenes(m_scenes, events);
    const auto addProbabilities = [&](const std::string& name, const auto& valueOf) {
        tables::Probabilities values(order.size());
        std::ranges::transform(order, values.begin(), valueOf);
        frame.columns.push_back({{name, ValueType::Probability}, std::move(values)});
    };
    for (std::size_t need = 0; need < needs.size(); ++need)
        addProbabilities(std::string(probabilityPrefix) + needs[need],
                         [&](std::size_t row) { return probabilitiesOf(row)[need]; });
    addProbabilities("way_delivery", [&](std::size_t row) { return predictions[row].delivery; });
    frame.columns.push_back(coded({runs::partColumn, ValueType::Label}, order, runs::partNames,
                                  [&](std::size_t row) { return predictions[row].part; }));
    frame.columns.push_back(
        coded({"first_purchase", ValueType::Label}, order, std::array{"no", "yes"}, [&](std::size_t row) {
            return (predictions[row].boughtBefore & only(predictions[row].event.need)) == 0;
        }));
    frame.columns.push_back(coded({"likeliest_new_need", ValueType::Label}, order, needs, [&](std::size_t row) {
        return likeliestNew(probabilitiesOf(row), predictions[row].boughtBefore);
    }));
    return frame;
}

tables::Table PredictionWriter::finish(const Progress& progress) const
{
    tables::Table table{{}, std::vector<tables::Part>(m_predictions.count())};
    const auto write = [&](std::size_t bucket) {
        const tables::Frame frame = frameOf(bucket);
        return std::pair(frame.fields(), tables::writePart(m_folder, frame));
    };
    mapInOrder(table.parts.size(), write, [&](std::size_t bucket, auto written) {
        progress.report(bucket, table.parts.size());
        std::tie(table.fields, table.parts[bucket]) = std::move(written);
    });
    return table;
}

std::vector<tables::Field> exportedFields(const tables::Table& predictions)
{
    std::vector<tables::Field> fields = predictions.select({"user_id", "time", "need"});
    std::ranges::copy_if(predictions.fields, std::back_inserter(fields),
                         [](const tables::Field& field) { return field.type == ValueType::Probability; });
    return fields;
}

} // namespace lifelens::needs
