#include "core/places/threshold_store.h"

#include "core/places/population_curve.h"
#include "core/runs/study.h"

namespace lifelens::places {
namespace {

/// Thresholds that the analyst set, by run id. They are on the scale of one model, so a retrained run has none.
constexpr auto thresholdsTopic = "place_thresholds";
constexpr auto targetTopic = "place_target";
constexpr auto targetName = "precision";

/// The run whose model `run` applied, if it still exists.
std::optional<runs::Run> findParentRun(const workspace::Workspace& workspace, const runs::Run& run)
{
    if (!run.details.contains("parent"))
        return std::nullopt;
    for (const runs::Run& candidate : runs::listRuns(workspace)) {
        if (candidate.name == run.details["parent"].toString() && candidate.id < run.id &&
            candidate.status == runs::Status::Finished && candidate.study == run.study)
            return candidate;
    }
    return std::nullopt;
}

Thresholds loadOwnThresholds(const runs::Run& run)
{
    // An imported model has them only in its file.
    const QJsonObject source =
        run.details.contains("thresholds") ? run.details : runs::ModelFile::read(run.modelPath).manifest;
    return Thresholds::fromJson(source["thresholds"].toObject());
}

/// Those that the analyst set for `run`, or else for the nearest ancestor, unless the dataset has another target.
std::optional<Thresholds> findChosenThresholds(const workspace::Workspace& workspace, const runs::Run& run,
                                               const QString& dataset, std::optional<double> target)
{
    for (std::optional<runs::Run> owner = run; owner; owner = findParentRun(workspace, *owner)) {
        const QJsonObject json =
            loadPreferences(workspace, owner->dataset, thresholdsTopic)[QString::number(owner->id)];
        if (json.isEmpty())
            continue;
        const Thresholds chosen = Thresholds::fromJson(json);
        const bool isOwn = owner->id == run.id && dataset == run.dataset;
        return isOwn || target.value_or(chosen.target) == chosen.target ? std::optional(chosen) : std::nullopt;
    }
    return std::nullopt;
}

} // namespace

std::vector<Scored> readScoredPlaces(const tables::Table& checked, Dictionary* placeIds)
{
    const tables::Frame frame = checked.readAll(checked.select({"place_id", "p_expired", "status"}));
    Dictionary ids;
    std::vector<Scored> scored;
    for (std::size_t row = 0; row < frame.rows(); ++row) {
        const Code code = ids.add((*frame.values<tables::Texts>("place_id"))[row]);
        scored.resize(ids.size());
        scored[code] = {(*frame.values<tables::Probabilities>("p_expired"))[row],
                        (*frame.values<tables::Texts>("status"))[row] == "closed"};
    }
    if (placeIds)
        *placeIds = std::move(ids);
    return scored;
}

Curve heldOutCurve(const workspace::Workspace& workspace, const runs::Run& run)
{
    // The model file of foreign predictions belongs to another run.
    if (run.model != runs::foreignModel) {
        if (std::optional<Curve> curve = loadCurve(runs::ModelFile::read(run.modelPath)))
            return std::move(*curve);
        if (const std::optional<runs::Run> parent = findParentRun(workspace, run))
            return heldOutCurve(workspace, *parent);
    }
    if (run.dataset.isEmpty())
        return {};
    Dictionary placeIds;
    const std::vector<Scored> scored = readScoredPlaces(sideTableOf(workspace, run, heldOutTable), &placeIds);
    return buildPopulationCurve(scored, placeIds, workspace.loadTable(run.predictionsId));
}

std::optional<double> loadTargetPrecision(const workspace::Workspace& workspace, const QString& dataset)
{
    const QJsonValue target = loadPreferences(workspace, dataset, targetTopic)[targetName].value("target");
    return target.isDouble()
               ? std::optional(std::clamp(target.toDouble(), Thresholds::minTarget, Thresholds::maxTarget))
               : std::nullopt;
}

void saveTargetPrecision(const workspace::Workspace& workspace, const QString& dataset, double target)
{
    if (loadTargetPrecision(workspace, dataset) == target)
        return;
    for (const auto& [runId, json] : loadPreferences(workspace, dataset, thresholdsTopic)) {
        if (Thresholds::fromJson(json).target != target)
            savePreference(workspace, dataset, thresholdsTopic, runId, {});
    }
    savePreference(workspace, dataset, targetTopic, targetName, {{"target", target}});
}

Thresholds loadThresholds(const workspace::Workspace& workspace, const runs::Run& run, const QString& dataset)
{
    const std::optional<double> target = loadTargetPrecision(workspace, dataset);
    if (const std::optional<Thresholds> chosen = findChosenThresholds(workspace, run, dataset, target))
        return *chosen;
    const Thresholds own = loadOwnThresholds(run);
    return target && *target != own.target ? own.retarget(heldOutCurve(workspace, run), *target) : own;
}

Thresholds thresholdsOf(const workspace::Workspace& workspace, const runs::Run& run)
{
    return loadThresholds(workspace, run, run.dataset);
}

void saveThresholds(const workspace::Workspace& workspace, const runs::Run& run,
                    const std::optional<Thresholds>& thresholds)
{
    const Thresholds saved = thresholds ? *thresholds : loadOwnThresholds(run);
    if (saved.review > saved.expired)
        refuse(Tr::tr("The review band cannot start above the expired band."));
    if (saved.target != thresholdsOf(workspace, run).target || !loadTargetPrecision(workspace, run.dataset))
        saveTargetPrecision(workspace, run.dataset, saved.target);
    savePreference(workspace, run.dataset, thresholdsTopic, QString::number(run.id), saved.toJson());
}

} // namespace lifelens::places
