#pragma once

#include "core/needs/association_rules.h"
#include "core/needs/scenes.h"

namespace lifelens::needs {

/// The two features that the rules `popularity` and `habit` are.
inline constexpr auto popularityFeature = "period:purchases";
inline constexpr auto habitFeature = "own_shares";

/// The settings that choose features.
std::vector<runs::Setting> featureSettings();

/// The second step: makes samples from the frozen context and one user's events.
class Features {
public:
    Features(const Scenes& scenes, const runs::Settings& settings);

    const runs::Schema& schema() const { return m_schema; }

    /// Appends the scene's row and its labels.
    void write(const Scene& scene, runs::Samples& samples) const;
    /// The scenes of one bucket; only those of one part, if that is given. `also` sees each as it is written.
    runs::Samples samplesOf(std::size_t bucket, std::optional<runs::Part> part,
                            const std::function<void(const Scene&)>& also = {}) const;

private:
    void write(const Scene& scene, runs::RowWriter& row) const;

    const Scenes& m_scenes;
    runs::Groups m_leftOut = 0;
    bool m_usesUserId;
    std::vector<std::vector<AssociationRule>> m_rulesBySlice;
    runs::Schema m_schema;
};

} // namespace lifelens::needs
