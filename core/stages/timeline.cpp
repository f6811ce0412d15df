#include "core/stages/timeline.h"

#include "core/parallel.h"
#include "core/stages/declared_answer.h"
#include "core/stages/editable_rows.h"
#include "core/stages/features.h"
#include "core/stages/fitting.h"
#include "core/stages/stages_study.h"
#include "core/text.h"

#include <ranges>

namespace lifelens::stages {
namespace {

constexpr auto methodKey = "stages_method";

/// The tables that the model of `run` was trained on, or the nearest to them that the workspace still has. An applied
/// or updated run has its parent's model, and an imported model has no tables.
workspace::Dataset findTrainingInputs(const runs::Job& job, const runs::Run& run)
{
    const std::vector<runs::Run> allRuns = runs::listRuns(*job.workspace);
    const runs::Run* ancestor = &run;
    for (const runs::Run& parent : allRuns | std::views::reverse) {
        // A run of format 1 has only its parent's name.
        const QJsonValue parentId = ancestor->details[runs::parentIdKey];
        const bool isParent = parentId.isUndefined() ? parent.name == ancestor->details["parent"].toString()
                                                     : parent.id == parentId.toInteger();
        if (isParent && parent.id < ancestor->id && parent.study == run.study && runs::canBeShown(parent))
            ancestor = &parent;
    }
    workspace::Dataset inputs = inputsOf(*job.workspace, *ancestor);
    return inputs.table("events") ? inputs : job.dataset;
}

/// Trains the model of `run` again, with its settings, stages and keywords, on the events and births before `cutoff`.
Encoder refitBeforeCutoff(const runs::Job& job, const runs::Run& run, const Encoder& original, Time cutoff)
{
    const workspace::Dataset inputs = findTrainingInputs(job, run);
    const tables::Table& events = inputs.requireTable("events");
    // The bucket count sets the order of the examples, so it must not depend on later rows either.
    std::int64_t eventCount = 0;
    for (const auto& [day, rowCount] : events.profile().rowsByDay)
        eventCount += Time(day) < cutoff ? rowCount : 0;

    const runs::ModelType& model = modelNamed(job.models, run.study, run.model);
    std::optional<TrainingSet> set;
    const QString problem = unlessRefused([&] {
        const MonthLog log(inputs, original.keywords, findEventPeriod(events, cutoff), computeBucketCount(eventCount),
                           job.folder, {});
        set = buildTrainingSet(log, Births(inputs, cutoff), {original.stageRows, original.keywordRows},
                               rowsOf(inputs, "child-categories"), run.seed, {});
    });
    if (!set)
        refuse(Tr::tr("The life stages of %1 must be learned from the events and births before %2, where validation "
                      "starts, and those are not enough. %3")
                   .arg(inQuotes(run.name), timeText(cutoff, Precision::Day), problem));
    return fitModel(std::move(*set), model, runs::Settings(settingsOf(model), run.settings), {}).encoder;
}

} // namespace

Timeline::Timeline(Encoder encoder, Method method, const workspace::Dataset& dataset, const Progress& progress)
    : m_encoder(std::move(encoder)), m_method(method)
{
    const tables::Table& events = dataset.requireTable("events");
    const Births births(dataset);
    const bool isFormat1 = !m_encoder.birthsSetStage;
    const EventPeriod period = isFormat1 ? EventPeriod{findFullMonthRange(events)} : findEventPeriod(events);
    const MonthLog log(dataset, m_encoder.keywords, period, computeBucketCount(events.rows()), QDir::tempPath(),
                       progress);
    const Features features(log.deeds(), m_encoder);
    const Tracker tracker = m_encoder.tracker(method);
    const auto follow = [&](std::size_t bucket) {
        std::vector<std::pair<std::string_view, std::vector<Change>>> found;
        runs::SparseRows scratch;
        log.walk(bucket, [&](const Shopper& shopper) {
            const std::span<const Birth> children = births.of(shopper.id);
            Household household{.isAlwaysKnown = isFormat1 && !children.empty()};
            std::vector<Birth> bornChildren;
            std::vector<Change> changes;
            const auto onMonth = [&](Month month, Answer answer) {
                bornChildren.clear();
                std::ranges::copy_if(children, std::back_inserter(bornChildren),
                                     [&](Birth birth) { return !isFormat1 && birth.last <= month; });
                applyDeclaredBirths(answer, bornChildren, month, m_encoder.stages);
                if (answer.shownStage() != (changes.empty() ? noStage : changes.back().stage))
                    changes.push_back({month, answer.shownStage()});
            };
            tracker.follow(household, {shopper.months.front().month, log.months().last},
                           features.observe(shopper.months, scratch), onMonth);
            if (!changes.empty())
                found.emplace_back(shopper.id, std::move(changes));
        });
        return found;
    };
    mapInOrder(log.buckets(), follow, [&](std::size_t, auto found) {
        for (auto& [household, changes] : found) {
            m_households.add(household);
            m_changes.push_back(std::move(changes));
        }
    });
}

Stage Timeline::before(std::string_view household, Time time) const
{
    const Code code = m_households.find(household);
    if (code == noCode)
        return noStage;
    const std::vector<Change>& changes = m_changes[code];
    const auto unended = std::ranges::lower_bound(changes, monthNumber(time), {}, &Change::month);
    return unended == changes.begin() ? noStage : (unended - 1)->stage;
}

void Timeline::save(runs::ModelFile& file) const
{
    m_encoder.save(file);
    file.manifest[methodKey] = methodName(m_method);
}

std::shared_ptr<const Timeline> Timeline::load(const runs::ModelFile& file, const workspace::Dataset& dataset)
{
    if (!file.manifest.contains(methodKey))
        return nullptr;
    return std::make_shared<Timeline>(Encoder::load(file), methodNamed(file.manifest[methodKey].toString()), dataset);
}

std::shared_ptr<const Timeline> fitTimeline(const runs::Job& job, Time cutoff)
{
    if (job.settings.choice("stages_run").isEmpty())
        return nullptr;
    const runs::Run run = stagesRun(*job.workspace, job.settings.choice("stages_run"));
    Encoder encoder = Encoder::load(runs::modelFileOf(run));
    if (cutoff != Time::max() && (!encoder.lastFittedMonth || *encoder.lastFittedMonth >= monthNumber(cutoff)))
        encoder = refitBeforeCutoff(job, run, encoder, cutoff);
    encoder.birthsSetStage = true;
    return std::make_shared<Timeline>(std::move(encoder), methodNamed(run.model), job.dataset);
}

} // namespace lifelens::stages
