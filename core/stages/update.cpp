#include "core/stages/update.h"

#include "core/stages/data_validation.h"
#include "core/stages/scoring.h"
#include "core/stages/stages_study.h"
#include "core/text.h"

#include <ranges>

namespace lifelens::stages {
namespace {

/// Whether `current` is `previous` and further parts, which have no row in `previousMonths`.
bool onlyAddsOtherMonths(const tables::Table& previous, const tables::Table& current, MonthRange previousMonths)
{
    const auto [previousEnd, added] =
        std::ranges::mismatch(previous.parts, current.parts, {}, &tables::Part::digest, &tables::Part::digest);
    return previousEnd == previous.parts.end() &&
           std::none_of(added, current.parts.end(), [&](const tables::Part& part) {
               return std::ranges::any_of(part.profile.rowsByDay | std::views::keys,
                                          [&](Day day) { return previousMonths.contains(monthNumber(day)); });
           });
}

/// "name to 2024-07", also of a run that is named so itself.
QString childName(const runs::Run& parent, Month last)
{
    const QString suffix = " to " + monthText(monthsOf(parent).last);
    return (parent.name.endsWith(suffix) ? parent.name.chopped(suffix.size()) : parent.name) + " to " + monthText(last);
}

} // namespace

bool hasChanged(const std::string& kind, const workspace::Dataset& before, const workspace::Dataset& now)
{
    const auto digestIn = [&](const workspace::Dataset& dataset) {
        return dataset.table(kind) ? dataset.table(kind)->digest() : QString();
    };
    return digestIn(before) != digestIn(now);
}

runs::Run update(const workspace::Workspace& workspace, const UpdateRequest& request, const Progress& progress)
{
    const runs::Run parent = stagesRun(workspace, request.run);
    if (parent.details.contains(runs::importedFromKey))
        refuse(Tr::tr("%1 was made elsewhere, so its new months must be too.").arg(inQuotes(parent.name)));
    workspace::Dataset dataset = loadDataset(workspace, parent.dataset);
    const workspace::Dataset before = inputsOf(workspace, parent);
    // These are frozen into the model, so the child reads the parent's.
    for (const char* kind : {"stages", "keywords", "child-categories"}) {
        dataset.versions.erase(kind);
        if (before.table(kind))
            dataset.versions[kind] = before.versions.at(kind);
    }
    const tables::Table& events = dataset.requireTable("events");
    const MonthRange old = monthsOf(parent);
    const EventPeriod period = findEventPeriod(events);
    const MonthRange all = period.months;
    const runs::ModelFile file = runs::modelFileOf(parent);
    const Encoder encoder = Encoder::load(file);
    const bool revisesBirths = encoder.birthsSetStage && hasChanged("births", before, dataset);
    if (!hasChanged("events", before, dataset) && !revisesBirths)
        refuse(Tr::tr("The events of %1 are those that %2 has already; append a newer month first.")
                   .arg(inQuotes(dataset.name), inQuotes(parent.name)));
    const bool continues = !revisesBirths && all.first == old.first && all.last > old.last &&
                           onlyAddsOtherMonths(before.requireTable("events"), events, old);

    runs::Run child = parent;
    child.name = request.name.isEmpty() && all.last != old.last ? childName(parent, all.last) : request.name;
    return recordRun(workspace, dataset, child, [&](const QString& folder, const std::function<void()>& begin) {
        const validation::ValidationReport report = validateEvents(events);
        std::ranges::for_each(report.formatExclusions(), request.showNote);
        const Method method = methodNamed(parent.model);
        QJsonObject details = parent.details;
        details["parent"] = parent.name;
        details[runs::parentIdKey] = parent.id;
        details.remove(runs::sweptKey);
        details["replayed"] = !continues;
        const auto childOf = [&](const Scored& scored) {
            runs::Outcome outcome = outcomeOf(scored, all, encoder, details);
            outcome.modelFile = file;
            outcome.validation = report;
            return outcome;
        };
        begin();
        if (!continues) {
            request.showNote(
                revisesBirths
                    ? Tr::tr("The births have changed, so every month is replayed.")
                    : Tr::tr("The events up to %1 have changed, so every month is replayed.").arg(monthText(old.last)));
            return childOf(scoreDataset(dataset, encoder, method, folder, progress));
        }

        const Store earlier = Store::of(workspace, parent);
        const Births births(dataset);
        const MonthLog log(dataset, encoder.keywords, {{old.last + 1, all.last}, period.begin}, earlier.buckets(),
                           folder, progress.stage(0, 0.4, Tr::tr("Reading events")));
        Scored scored = score({householdsOf(log, encoder), births, encoder, method, folder, &earlier},
                              progress.stage(0.4, 1, Tr::tr("Following households")));
        const std::vector<tables::Part> shared = workspace.loadTable(parent.predictionsId).parts;
        scored.predictions.parts.insert(scored.predictions.parts.begin(), shared.begin(), shared.end());
        scored.metrics = parent.metrics;
        return childOf(scored);
    });
}

} // namespace lifelens::stages
