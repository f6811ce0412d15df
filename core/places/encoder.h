#pragma once

#include "core/places/place.h"
#include "core/runs/model_file.h"
#include "core/runs/vocabulary.h"

namespace lifelens::places {

/// What training fixes about the features, and the model file keeps.
struct Encoder {
    struct Attribute {
        std::string name;
        bool isNumber = false;
        runs::Vocabulary values;
    };

    std::vector<std::string> sources;
    /// By source: whether it began long after the others.
    std::vector<std::uint8_t> isRecent;
    runs::Vocabulary categories;
    std::vector<Attribute> attributes;
    /// See InputSelection. A model file of format 1 has none.
    QStringList excludedRoles;

    InputSelection getInputs() const { return {sources, excludedRoles}; }
    void save(runs::ModelFile& file) const;
    static Encoder load(const runs::ModelFile& file);
};

/// One text for each checked place.
runs::Vocabulary vocabularyOf(std::span<const std::string> values);
Encoder::Attribute attributeOf(const std::string& name, std::span<const std::string> values);
/// As a feature; NaN if the text is no number.
float attributeNumber(std::string_view text);

} // namespace lifelens::places
