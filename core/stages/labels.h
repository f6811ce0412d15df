#pragma once

#include "core/stages/encoder.h"

// The two sources of labels: declared births and, weakly, the age ranges of keywords.
namespace lifelens::stages {

/// A label is a distribution over the months of the stages' span, of which each child or keyword has an equal part. It
/// is empty if the source says nothing of the month.
using AgeLabel = std::vector<float>;

AgeLabel computeBirthLabel(std::span<const Birth> children, Month month, const Stages& stages);

class KeywordLabeller {
public:
    KeywordLabeller(const MonthLog& log, const Encoder& encoder);

    /// False if no event has a keyword with an age range, so that no month has a label.
    bool hasAges() const { return m_hasAges; }
    AgeLabel computeLabel(const ActiveMonth& month) const;

private:
    struct KeywordAges {
        bool hasKeywords = false;
        std::optional<AgeRange> ages;
    };

    const Stages& m_stages;
    std::vector<KeywordAges> m_agesByDeed;
    bool m_hasAges = false;
};

/// The stages that declared children are in, youngest first.
std::vector<Stage> trueStages(std::span<const Birth> children, Month month, const Stages& stages);

} // namespace lifelens::stages
