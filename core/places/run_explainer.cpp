#include "core/places/run_explainer.h"

#include "core/runs/study.h"
#include "core/text.h"

namespace lifelens::places {
namespace {

runs::Settings settingsAsRun(const runs::Run& run, const runs::ModelType* type)
{
    if (type)
        return {settingsOf(*type), run.settings};
    return {runs::studyNamed(studyName).settings, QJsonObject{{"date", run.details["as_of"]}}};
}

} // namespace

RunExplainer::RunExplainer(const workspace::Workspace& workspace, const runs::Run& run,
                           std::span<const runs::ModelType> models, const QString& scratchFolder,
                           const Progress& progress)
    : m_file(runs::ModelFile::read(run.modelPath)),
      m_type(run.model == runs::foreignModel ? nullptr : &modelNamed(models, run.study, run.model)),
      m_settings(settingsAsRun(run, m_type)),
      m_encoder(Encoder::load(m_file)),
      m_evidence(inputsOf(workspace, run),
                 DecisionLog(workspace, run.dataset, run.details["last_decision"].toInteger()), m_settings,
                 scratchFolder, progress, m_encoder.getInputs()),
      m_features(m_evidence.log, m_evidence.context, m_encoder)
{
    if (m_type)
        m_scorer.emplace(*m_type, m_features.schema(), m_settings).load(m_file);
    if (run.details.contains(runs::importedFromKey))
        m_imported.emplace(workspace, run);
}

Dossier RunExplainer::ask(const QString& id)
{
    if (std::optional<Dossier> shipped = m_imported ? m_imported->dossierOf(id) : std::nullopt)
        return *shipped;
    const std::optional<Dossier> outline = m_imported ? m_imported->outlineOf(id) : std::nullopt;
    std::optional<Dossier> own = fromDataset(id);
    if (m_imported ? !outline : !own)
        refuse(Tr::tr("%1 is not a place of this run.").arg(inQuotes(id)));
    // The workspace's rows of a place stand in for the cluster's only if they reach as far.
    if (outline && (!own || own->end != outline->end))
        return *outline;
    if (outline)
        own->probability = outline->probability;
    return *own;
}

std::optional<Dossier> RunExplainer::fromDataset(const QString& id)
{
    const std::string wanted = id.toStdString();
    const PlaceBucket bucket = m_evidence.log.read(m_evidence.log.bucketOf(wanted));
    const auto place = std::ranges::find(bucket.places, wanted, &Place::id);
    if (place == bucket.places.end())
        return std::nullopt;
    return Explainer(m_evidence, m_encoder, m_features, m_scorer ? &*m_scorer : nullptr).dossierOf(*place);
}

} // namespace lifelens::places
