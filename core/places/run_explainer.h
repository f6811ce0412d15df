#pragma once

#include "core/places/explainer.h"
#include "core/places/imported_places.h"

namespace lifelens::places {

/// Reads what a run read, as it was then, and tells of one place at a time.
class RunExplainer {
public:
    RunExplainer(const workspace::Workspace& workspace, const runs::Run& run, std::span<const runs::ModelType> models,
                 const QString& scratchFolder, const Progress& progress = {});

    /// Refuses an id that is no place.
    Dossier ask(const QString& id);

private:
    std::optional<Dossier> fromDataset(const QString& id);

    runs::ModelFile m_file;
    /// Null for another model's predictions.
    const runs::ModelType* m_type;
    runs::Settings m_settings;
    Encoder m_encoder;
    Evidence m_evidence;
    Features m_features;
    std::optional<Scorer> m_scorer;
    std::optional<ImportedPlaces> m_imported;
};

} // namespace lifelens::places
