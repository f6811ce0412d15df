#include "core/runs/chosen_run.h"

#include "core/runs/study.h"

namespace lifelens::runs {
namespace {

constexpr auto chosenRunTopic = "chosen_run";

} // namespace

std::optional<Run> chosenRun(const workspace::Workspace& workspace, const QString& dataset, const QString& study)
{
    return chosenRun(workspace, listRuns(workspace), dataset, study);
}

std::optional<Run> chosenRun(const workspace::Workspace& workspace, std::span<const Run> all, const QString& dataset,
                             const QString& study)
{
    std::vector<const Run*> runs;
    for (const Run& run : all) {
        if (run.dataset == dataset && run.study == study && canBeShown(run))
            runs.push_back(&run);
    }
    if (runs.empty())
        return std::nullopt;
    if (const auto chosen = std::ranges::find(runs, loadRunChoices(workspace, dataset)[study], &Run::id);
        chosen != runs.end())
        return **chosen;
    return **std::find_if(runs.rbegin(), runs.rend() - 1,
                          [](const Run* run) { return !run->details[sweptKey].toBool(); });
}

void chooseRun(const workspace::Workspace& workspace, const QString& name)
{
    const Run run = finishedRun(workspace, name);
    savePreference(workspace, run.dataset, chosenRunTopic, run.study, {{"id", run.id}});
}

std::map<QString, qint64> loadRunChoices(const workspace::Workspace& workspace, const QString& dataset)
{
    std::map<QString, qint64> ids;
    for (const auto& [study, choice] : loadPreferences(workspace, dataset, chosenRunTopic))
        ids[study] = choice["id"].toInteger();
    return ids;
}

void clearRunChoice(const workspace::Workspace& workspace, const QString& dataset, const QString& study)
{
    savePreference(workspace, dataset, chosenRunTopic, study, {});
}

} // namespace lifelens::runs
