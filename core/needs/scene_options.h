#pragma once

#include "core/runs/settings.h"

#include <chrono>

namespace lifelens::needs {

/// What a scene may know of the order that it predicts.
struct SceneOptions {
    /// Whether the analyst has stated that an order's location is where the customer already was.
    bool usesOrderLocation = false;
    /// Events less than this apart are one browsing session, which is hidden from its own scenes.
    std::chrono::minutes sessionGap{30};
    /// Whether the model embeds users. Only then does its file hold their ids.
    bool usesUserId = false;

    static std::vector<runs::Setting> declareSettings();
    static SceneOptions fromSettings(const runs::Settings& settings);
};

} // namespace lifelens::needs
