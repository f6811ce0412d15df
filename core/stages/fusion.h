#pragma once

#include "core/month.h"
#include "core/stages/stage_list.h"

#include <functional>
#include <optional>

namespace lifelens::stages {

/// How months are combined.
enum class Method : std::uint8_t { BirthMonth, DynamicFusion, Memoryless };
inline constexpr std::array allMethods{Method::BirthMonth, Method::DynamicFusion, Method::Memoryless};

/// The name of the model that uses it.
QString methodName(Method method);
Method methodNamed(const QString& model);

/// Mass by month of age, from the stages' first age on. One more cell holds what has grown out of the last stage.
using Ages = std::vector<float>;

void shift(Ages& ages, int months);

/// What some months say of one child, or of a passing interest.
struct Track {
    /// As they were in the month `moved`. Reading a later month shifts them, so a quiet month changes nothing.
    Ages ages;
    /// No two tracks of a household open in one month, so this names it.
    Month opened = noMonth;
    Month moved = noMonth;
    /// The median of the birth month.
    Month born = noMonth;
    int count = 1;
    /// A track of the birth-month model that has yet to be borne out.
    bool isTentative = false;

    bool operator==(const Track&) const = default;
};

/// All that is carried from one month to the next.
struct Household {
    std::vector<Track> tracks;
    /// Its last month with child-related events, and a bit for each of the twelve up to it, that one the lowest.
    Month lastRelated = noMonth;
    std::uint32_t relatedMonths = 0;
    /// The last month whose evidence overturned the stage that shifting alone would have given.
    Month corrected = noMonth;
    /// Whether it is known whatever its activity: a household in `births` under a format 1 model, or one that imported
    /// predictions mark as known.
    bool isAlwaysKnown = false;
    /// The birth months of its declared children, youngest first. They override the answer, and never affect a track.
    std::vector<MonthRange> declaredBirths;

    /// Whether three of the twelve months up to that one had child-related events.
    bool isActive(Month month) const;
};

/// A month in which a household did something.
struct Observation {
    Month month = noMonth;
    int events = 0;
    /// The month's own distribution, if it had child-related events.
    std::optional<Shares> shares;
};

/// What a month's distribution did.
struct Step {
    enum class Kind : std::uint8_t { Shifted, Fused, Opened };

    Kind kind = Kind::Shifted;
    /// When the track that took it was opened.
    Month track = noMonth;
};

/// What an answer's stage, birth month and children come from.
enum class Source : std::uint8_t { Model, Declared };

struct Answer {
    /// The model's, whatever the source: those of the leading track or, with none, of the training months.
    Shares shares{};
    Stage stage = noStage;
    /// The probability of `stage` according to the source.
    float probability = 0;
    Source source = Source::Model;
    Month born = noMonth;
    bool isKnown = false;
    /// Those who have not grown out; none unless the household is known.
    int children = 0;

    /// What pages, counts and segments go by.
    Stage shownStage() const { return children > 0 ? stage : noStage; }
};

/// Follows households through the months by one method.
class Tracker {
public:
    /// `trainingAges` has a positive share for each month of the stages' span.
    Tracker(Stages stages, std::span<const float> trainingAges, Method method, double power);

    const Stages& stages() const { return m_stages; }

    /// Takes the distribution of a month with child-related events. Months must come in order.
    Step observe(Household& household, Month month, const Shares& shares) const;
    /// For any month from the last one observed on. A declared child within the stages overrides the model.
    Answer answer(const Household& household, Month month) const;
    /// Whether the household is known in `month` without its declared births.
    bool isKnownByModel(const Household& household, Month month) const;
    /// Gives the answer of each of those months, having observed those of them that have a distribution.
    void follow(Household& household, MonthRange months, std::span<const Observation> observations,
                const std::function<void(Month, const Answer&)>& onMonth) const;

    /// Null if there is none.
    const Track* leader(const Household& household, Month month) const;
    /// The leading track and the other well-supported ones, but for those that have grown out.
    std::vector<const Track*> children(const Household& household, Month month) const;
    Shares sharesOf(const Track& track, Month month) const;
    /// The months that hold the middle 80% of its birth month.
    MonthRange birthInterval(const Track& track) const;

private:
    Track trackOf(Month month, const Shares& shares) const;
    bool isKnownByModel(const Household& household, const Track* leadingTrack, Month month) const;
    Month birthQuantile(const Track& track, float share) const;
    bool hasGrownOut(const Track& track, Month month) const;

    Step fuse(std::vector<Track>& tracks, Month month, const Shares& shares) const;
    Step weigh(std::vector<Track>& tracks, Month month, const Shares& shares) const;
    float agreement(const Track& track, Month month, const Shares& evidence) const;
    Shares evidenceOf(const Shares& shares) const;
    void applyEvidence(Ages& ages, const Shares& evidence, float power) const;
    void multiply(Track& track, Month month, const Shares& evidence) const;

    Stages m_stages;
    Method m_method;
    float m_power;
    Shares m_prior{};
    /// For each cell of Ages, its stage and its share of that stage.
    std::vector<Stage> m_stageOfCell;
    Ages m_spread;
    /// For each stage, the cell of its mean training age.
    std::vector<int> m_middles;
};

} // namespace lifelens::stages
