#include "core/stages/history.h"

#include "core/needs/event_table.h"
#include "core/parallel.h"
#include "core/stages/declared_answer.h"
#include "core/stages/labels.h"
#include "core/tables/frame_builder.h"
#include "core/text.h"

namespace lifelens::stages {
namespace {

tables::Frame eventsOf(const workspace::Dataset& dataset, const std::string& household, MonthRange months)
{
    const needs::EventTable events(dataset);
    const tables::Table& table = events.table();
    std::vector<tables::Frame> found(table.parts.size());
    parallelFor(found.size(), [&](std::size_t part) {
        const tables::Frame ids = table.readPart(part, table.select({"user_id"}));
        const auto& texts = *ids.values<tables::Texts>("user_id");
        const auto code = std::ranges::find(texts.words, household) - texts.words.begin();
        std::vector<std::uint32_t> rows;
        for (std::uint32_t row = 0; row < texts.size(); ++row) {
            if (texts.codes[row] == code)
                rows.push_back(row);
        }
        // The first gives the columns, even if none has the household.
        if (rows.empty() && part > 0)
            return;
        const tables::Frame frame = events.read(part, eventRoles());
        const auto& times = *frame.values<tables::Times>("time");
        std::erase_if(rows, [&](std::uint32_t row) { return !months.contains(monthNumber(times[row])); });
        found[part] = takeRows(frame, rows);
    });
    std::erase_if(found, [](const tables::Frame& frame) { return frame.columns.empty(); });
    return concatenate(found.at(0).fields(), found);
}

/// False if the household's events are only on the cluster that scored it.
bool hasEvents(std::span<const Moment> moments)
{
    return std::ranges::any_of(moments, [](const Moment& moment) { return moment.events > 0; });
}

} // namespace

Record recordOf(const Results& results, const QString& household)
{
    const std::string id = household.trimmed().toStdString();
    const std::size_t bucket = bucketOf(id, results.store.buckets());
    const std::vector<Stored> stored = results.store.readHouseholds(bucket, results.stages(), Store::Tracks::Without);
    const auto found = std::ranges::find(stored, id, &Stored::id);
    if (found == stored.end())
        refuse(Tr::tr("The run %1 has no household %2.").arg(inQuotes(results.run.name), inQuotes(household)));
    const Household& state = found->state;
    const std::span<const Birth> births = state.declaredBirths.empty() ? results.births.of(id) : state.declaredBirths;
    return {id,
            found->firstMonth,
            results.store.readMonths(bucket, results.stages(), id)[id],
            {births.begin(), births.end()},
            eventsOf(results.inputs, id, results.months),
            {.isAlwaysKnown = state.isAlwaysKnown, .declaredBirths = state.declaredBirths}};
}

std::vector<Moment> replay(const Results& results, const Record& record, const Tracker& tracker)
{
    std::map<Month, int> events;
    for (const Time time : *record.events.values<tables::Times>("time"))
        ++events[monthNumber(time)];
    std::vector<Moment> moments;
    Household household = record.initialState;
    auto next = record.evidence.begin();
    for (Month month = record.firstMonth; month <= results.months.last; ++month) {
        Moment moment{.month = month, .events = events[month], .before = household};
        if (next != record.evidence.end() && next->month == month) {
            moment.own = (next++)->shares;
            moment.step = tracker.observe(household, month, *moment.own);
        }
        moment.after = household;
        moment.answer = tracker.answer(household, month);
        moment.truths = trueStages(record.births, month, results.stages());
        moments.push_back(std::move(moment));
    }
    return moments;
}

int trackNumber(std::span<const Moment> moments, Month opened)
{
    return static_cast<int>(std::ranges::count_if(moments, [&](const Moment& moment) {
        return moment.step.kind == Step::Kind::Opened && moment.month <= opened;
    }));
}

QString stepText(std::span<const Moment> moments, const Moment& moment)
{
    if (moment.step.kind == Step::Kind::Shifted) {
        const bool hasTracks = !moment.after.tracks.empty();
        if (moment.events == 0 && hasEvents(moments))
            return hasTracks ? Tr::tr("No events, so the tracks only shift.") : Tr::tr("No events.");
        return hasTracks ? Tr::tr("No child-related event, so the tracks only shift.")
                         : Tr::tr("No child-related event.");
    }
    const int number = trackNumber(moments, moment.step.track);
    if (moment.step.kind == Step::Kind::Opened)
        return Tr::tr("Opens track %1.").arg(number);
    const Track& track = *std::ranges::find(moment.after.tracks, moment.step.track, &Track::opened);
    return Tr::tr("Fuses into track %1, whose count is now %2.").arg(number).arg(track.count);
}

tables::Frame historyFrame(const Results& results, std::span<const Moment> moments)
{
    using enum tables::ValueType;
    constexpr auto month = tables::ValueType::Month;
    tables::FrameBuilder rows({{"month", month},
                               {"events", Number},
                               {"month_alone", Label},
                               {"step", Text},
                               {"stage", Label},
                               {"probability", Number},
                               {"known", Number},
                               {"birth_month", month},
                               {"children", Number},
                               {"truth", Text},
                               {sourceColumn, Label},
                               {modelStageColumn, Label}});
    for (const Moment& moment : moments) {
        const Answer& answer = moment.answer;
        rows.addRow(startOf(moment.month), hasEvents(moments) ? moment.events : tables::noNumber,
                    moment.own ? results.nameOf(likeliest(*moment.own)) : QString(), stepText(moments, moment),
                    results.nameOf(answer.stage), forPeople(answer.probability), answer.isKnown, startOf(answer.born),
                    answer.children, results.namesOf(moment.truths), getSourceName(answer.source),
                    results.nameOf(likeliest(answer.shares)));
    }
    return rows.finish();
}

} // namespace lifelens::stages
