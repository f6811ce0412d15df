#pragma once

#include "core/needs/context.h"
#include "core/needs/profiles.h"
#include "core/needs/scene_options.h"
#include "core/needs/split.h"
#include "core/runs/vocabulary.h"

#include <set>

namespace lifelens::stages {
class Timeline;
}

namespace lifelens::needs {

/// What a dataset may or may not give the model.
enum class Input : std::uint8_t {
    Hours,
    Holidays,
    Looks,
    Profiles,
    Venues,
    UserPlaces,
    Areas,
    Cities,
    Travel,
    Temperature,
    Humidity,
    Wind,
    Precipitation,
    WeatherType,
};

/// In the order of Input.
inline constexpr std::array inputNames{"hours",        "holidays", "views and clicks", "profiles",     "venues",
                                       "user's place", "areas",    "cities",           "travel state", "temperature",
                                       "humidity",     "wind",     "precipitation",    "weather type"};

/// The words of a log that have embeddings.
enum class Words : std::uint8_t { Users, Categories, Areas, Cities, Places, WeatherTypes };
inline constexpr std::array wordsNames{"users", "categories", "areas", "cities", "places", "weather_types"};

/// Everything that turns events into samples and that was fitted on training rows. It is frozen into the model.
struct Encoder {
    Taxonomy taxonomy;
    Split split;
    /// Stored among the settings of the model.
    SceneOptions sceneOptions;
    std::set<Input> inputs;
    std::vector<Grouping> groupings;
    /// The attributes that fitting left out of `groupings` as leaks. Not stored.
    std::vector<std::string> leakingAttributes;
    std::array<runs::Vocabulary, wordsNames.size()> vocabularies;
    Timeline timeline;
    Context context;
    /// For each need, the share of its training orders that were delivered.
    std::vector<double> deliveredShares;
    bool hasBothWays = false;
    /// If there is one, the last grouping is by life stage.
    std::shared_ptr<const stages::Timeline> lifeStages;

    bool has(Input input) const { return inputs.contains(input); }

    void save(runs::ModelFile& file) const;
    /// With the dataset's own taxonomy table in place of the model's, if it has one.
    static Encoder load(const runs::ModelFile& file, const workspace::Dataset& dataset);
};

} // namespace lifelens::needs
