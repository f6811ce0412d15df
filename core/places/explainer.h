#pragma once

#include "core/places/dossier.h"
#include "core/places/scorer.h"

namespace lifelens::places {

/// Tells what the data says of a place, and what a model makes of that.
class Explainer {
public:
    /// They must outlive it. With no scorer, its dossiers have no probability and no reasons.
    Explainer(const Evidence& evidence, const Encoder& encoder, const Features& features, Scorer* scorer)
        : m_evidence(evidence), m_encoder(encoder), m_features(features), m_scorer(scorer)
    {
    }

    Dossier dossierOf(const Place& place);

private:
    void addReasons(Dossier& dossier, const Place& place, const Window& window);
    void addSources(Dossier& dossier, const Place& place, const Window& window) const;
    /// What the data says on one group of features, in plain words.
    QString sentenceOn(runs::Groups topic, const Place& place, const Window& window) const;

    const Evidence& m_evidence;
    const Encoder& m_encoder;
    const Features& m_features;
    Scorer* m_scorer;
};

} // namespace lifelens::places
