#pragma once

#include "core/needs/scenes.h"

namespace lifelens::needs {

std::set<Input> inputsOf(const workspace::Dataset& dataset, const EventTable& events, const Scenes& scenes);

/// The first step toward features: folds some users' training events into counts.
Summary summarise(const Scenes& scenes, std::span<const Event> events);

/// Fits vocabularies, groups and the context on the training rows alone.
Encoder fitEncoder(const workspace::Dataset& dataset, const EventTable& events, const EventLog& log, Taxonomy taxonomy,
                   const Split& split, const SceneOptions& sceneOptions,
                   std::shared_ptr<const stages::Timeline> lifeStages, const Progress& progress);

} // namespace lifelens::needs
