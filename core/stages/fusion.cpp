#include "core/stages/fusion.h"

#include "core/stages/declared_answer.h"

#include <bit>

namespace lifelens::stages {
namespace {

/// The months that make a household known, and a track a further child.
constexpr int enoughMonths = 3;
/// Tracks whose births are nearer than this are one child.
constexpr int siblingGap = 10;

void normalise(Ages& ages)
{
    const float scale = 1 / std::reduce(ages.begin(), ages.end());
    for (float& mass : ages)
        mass *= scale;
}

/// The highest count first, and then the latest.
std::pair<int, Month> supportOf(const Track& track)
{
    return {track.count, track.moved};
}

bool areOneChild(const Track& left, const Track& right)
{
    return std::abs(left.born - right.born) < siblingGap;
}

std::uint32_t relatedUpTo(const Household& household, Month month)
{
    if (household.lastRelated == noMonth || month - household.lastRelated >= monthsPerYear)
        return 0;
    return (household.relatedMonths << (month - household.lastRelated)) & ((1U << monthsPerYear) - 1);
}

} // namespace

QString methodName(Method method)
{
    constexpr std::array names{"birth-month", "dynamic-fusion", "memoryless"};
    return names.at(static_cast<std::size_t>(method));
}

Method methodNamed(const QString& model)
{
    return allMethods.at(std::ranges::find(allMethods, model, methodName) - allMethods.begin());
}

void shift(Ages& ages, int months)
{
    const std::ptrdiff_t last = std::ssize(ages) - 1;
    const std::ptrdiff_t moved = std::min<std::ptrdiff_t>(months, last);
    // Oldest first, as single shifts would add them, so that the sums are the same to the last bit.
    for (std::ptrdiff_t cell = last - 1; cell >= last - moved; --cell)
        ages.back() += ages[cell];
    std::shift_right(ages.begin(), ages.end() - 1, moved);
    std::fill_n(ages.begin(), moved, 0.0F);
}

bool Household::isActive(Month month) const
{
    return std::popcount(relatedUpTo(*this, month)) >= enoughMonths;
}

Tracker::Tracker(Stages stages, std::span<const float> trainingAges, Method method, double power)
    : m_stages(std::move(stages)),
      m_method(method),
      m_power(static_cast<float>(power)),
      m_prior(m_stages.sharesOf(trainingAges))
{
    for (int cell = 0; cell < m_stages.span(); ++cell) {
        m_stageOfCell.push_back(m_stages.at(m_stages.firstAge() + cell));
        m_spread.push_back(trainingAges[cell] / m_prior[m_stageOfCell.back()]);
    }
    std::vector<double> means(m_stages.size());
    for (int cell = 0; cell < m_stages.span(); ++cell)
        means[m_stageOfCell[cell]] += static_cast<double>(cell) * m_spread[cell];
    for (const double mean : means)
        m_middles.push_back(static_cast<int>(std::lround(mean)));
    m_stageOfCell.push_back(m_stages.size() - 1);
    m_spread.push_back(0);
}

Step Tracker::observe(Household& household, Month month, const Shares& shares) const
{
    const Track* before = leader(household, month);
    const Stage expected = before ? likeliest(sharesOf(*before, month)) : noStage;
    Step step{Step::Kind::Opened, month};
    if (m_method == Method::Memoryless || household.tracks.empty())
        household.tracks = {trackOf(month, shares)};
    else if (m_method == Method::DynamicFusion)
        step = fuse(household.tracks, month, shares);
    else
        step = weigh(household.tracks, month, shares);

    // A sibling who takes the lead corrects nothing.
    const auto isAsExpected = [&](const Track* child) { return likeliest(sharesOf(*child, month)) == expected; };
    if (expected != noStage && !isAsExpected(leader(household, month)) &&
        std::ranges::none_of(children(household, month), isAsExpected))
        household.corrected = month;
    household.relatedMonths = relatedUpTo(household, month) | 1U;
    household.lastRelated = month;
    return step;
}

Answer Tracker::answer(const Household& household, Month month) const
{
    const Track* track = leader(household, month);
    Answer answer{track ? sharesOf(*track, month) : m_prior};
    answer.stage = likeliest(answer.shares);
    answer.probability = answer.shares[answer.stage];
    answer.born = track ? track->born : noMonth;
    answer.isKnown = isKnownByModel(household, track, month);
    if (answer.isKnown && track)
        answer.children = household.tracks.size() == 1 ? 1 : static_cast<int>(children(household, month).size());
    applyDeclaredBirths(answer, household.declaredBirths, month, m_stages);
    return answer;
}

bool Tracker::isKnownByModel(const Household& household, Month month) const
{
    return isKnownByModel(household, leader(household, month), month);
}

bool Tracker::isKnownByModel(const Household& household, const Track* leadingTrack, Month month) const
{
    return (household.isAlwaysKnown || household.isActive(month)) &&
           !(leadingTrack && hasGrownOut(*leadingTrack, month));
}

void Tracker::follow(Household& household, MonthRange months, std::span<const Observation> observations,
                     const std::function<void(Month, const Answer&)>& onMonth) const
{
    auto next = observations.begin();
    for (Month month = months.first; month <= months.last; ++month) {
        if (next != observations.end() && next->month == month) {
            if (const std::optional<Shares>& shares = (next++)->shares)
                observe(household, month, *shares);
        }
        onMonth(month, answer(household, month));
    }
}

const Track* Tracker::leader(const Household& household, Month month) const
{
    // A child who has grown out gives way to a younger one, but not to a passing interest. Between siblings, counts
    // would pass the lead to and fro, so the birth-month model answers for the youngest.
    const auto best = std::ranges::max_element(household.tracks, {}, [&](const Track& track) {
        const bool isChild = track.count >= enoughMonths && !hasGrownOut(track, month);
        return std::tuple(!track.isTentative, isChild, isChild && m_method == Method::BirthMonth ? track.born : noMonth,
                          supportOf(track));
    });
    return best == household.tracks.end() ? nullptr : &*best;
}

std::vector<const Track*> Tracker::children(const Household& household, Month month) const
{
    const Track* first = leader(household, month);
    std::vector<const Track*> supported;
    for (const Track& track : household.tracks) {
        if ((&track == first || track.count >= enoughMonths) && !hasGrownOut(track, month))
            supported.push_back(&track);
    }
    std::ranges::sort(supported, std::greater(),
                      [&](const Track* track) { return std::pair(track == first, supportOf(*track)); });
    std::vector<const Track*> distinct;
    for (const Track* track : supported) {
        if (std::ranges::none_of(distinct, [&](const Track* other) { return areOneChild(*track, *other); }))
            distinct.push_back(track);
    }
    return distinct;
}

Shares Tracker::sharesOf(const Track& track, Month month) const
{
    Shares shares = m_stages.sharesOf(track.ages, month - track.moved);
    for (float& share : std::span(shares).first(m_stages.size()))
        share = std::min(share, 1.0F);
    return shares;
}

MonthRange Tracker::birthInterval(const Track& track) const
{
    return {birthQuantile(track, 0.9F), birthQuantile(track, 0.1F)};
}

Track Tracker::trackOf(Month month, const Shares& shares) const
{
    Track track{m_spread, month, month};
    Shares scales = shares;
    if (m_method == Method::BirthMonth) {
        // Each stage keeps its share, which leans toward the likelier of its neighbours.
        applyEvidence(track.ages, evidenceOf(shares), 1);
        const Shares leaning = m_stages.sharesOf(track.ages);
        for (Stage stage = 0; stage < m_stages.size(); ++stage)
            scales[stage] /= leaning[stage];
    }
    for (std::size_t cell = 0; cell < m_spread.size(); ++cell)
        track.ages[cell] *= scales[m_stageOfCell[cell]];
    track.born = birthQuantile(track, 0.5F);
    return track;
}

/// The birth month of the age below which that share of the mass lies.
Month Tracker::birthQuantile(const Track& track, float share) const
{
    int cell = 0;
    for (float below = track.ages.front(); below < share && cell < m_stages.span();)
        below += track.ages[++cell];
    return track.moved - m_stages.firstAge() - cell;
}

bool Tracker::hasGrownOut(const Track& track, Month month) const
{
    return month - track.born >= m_stages.firstAge() + m_stages.span();
}

Step Tracker::fuse(std::vector<Track>& tracks, Month month, const Shares& shares) const
{
    Track fresh = trackOf(month, shares);
    Track* best = nullptr;
    for (Track& track : tracks) {
        if (likeliest(sharesOf(track, month)) == likeliest(shares) && (!best || supportOf(track) > supportOf(*best)))
            best = &track;
    }
    if (!best) {
        tracks.push_back(std::move(fresh));
        return {Step::Kind::Opened, month};
    }
    shift(best->ages, month - std::exchange(best->moved, month));
    std::ranges::transform(best->ages, fresh.ages, best->ages.begin(),
                           [&](float old, float added) { return static_cast<float>(best->count) * old + added; });
    normalise(best->ages);
    best->born = birthQuantile(*best, 0.5F);
    ++best->count;
    return {Step::Kind::Fused, best->opened};
}

Step Tracker::weigh(std::vector<Track>& tracks, Month month, const Shares& shares) const
{
    constexpr float agrees = 0.3F;
    const Shares evidence = evidenceOf(shares);
    std::erase_if(tracks,
                  [&](const Track& track) { return track.isTentative && month - track.moved >= monthsPerYear; });
    const auto nearest = [&](bool isTentative) -> Track* {
        Track& best = *std::ranges::max_element(tracks, {}, [&](const Track& track) {
            return std::tuple(track.isTentative == isTentative, agreement(track, month, evidence), supportOf(track));
        });
        return best.isTentative == isTentative ? &best : nullptr;
    };

    // The nearest child takes even a month that disagrees, which is how a wrong start is corrected. One that is well
    // supported takes it only if it is of the next stage or the last: further off, it may well be a sibling's.
    Track& child = *nearest(false);
    const bool isOfChild = agreement(child, month, evidence) >= agrees;
    if (isOfChild || child.count < enoughMonths ||
        std::abs(likeliest(evidence) - likeliest(sharesOf(child, month))) <= 1)
        multiply(child, month, evidence);
    if (isOfChild) {
        ++child.count;
        return {Step::Kind::Fused, child.opened};
    }

    Track* other = nearest(true);
    if (!other || agreement(*other, month, evidence) < agrees) {
        tracks.push_back(trackOf(month, shares));
        tracks.back().isTentative = true;
        return {Step::Kind::Opened, month};
    }
    multiply(*other, month, evidence);
    if (++other->count < enoughMonths)
        return {Step::Kind::Fused, other->opened};
    const auto same = std::ranges::find_if(
        tracks, [&](const Track& track) { return !track.isTentative && areOneChild(track, *other); });
    if (same == tracks.end()) {
        other->isTentative = false;
        return {Step::Kind::Fused, other->opened};
    }
    // Too near a child's birth to be a sibling: these months were that child's.
    const Step step{Step::Kind::Fused, same->opened};
    tracks.erase(tracks.begin() + (other - tracks.data()));
    return step;
}

/// The evidence for the stages that the track's child is in or near, as a share of that for the month's best stage.
float Tracker::agreement(const Track& track, Month month, const Shares& evidence) const
{
    constexpr int near = 2;
    const auto stageAt = [&](int offset) {
        return m_stageOfCell[std::clamp(month - track.born - m_stages.firstAge() + offset, 0, m_stages.span())];
    };
    return *std::max_element(evidence.begin() + stageAt(-near), evidence.begin() + stageAt(near) + 1) /
           std::ranges::max(evidence);
}

Shares Tracker::evidenceOf(const Shares& shares) const
{
    // No month rules a stage out, since any may be a gift or a mistake.
    constexpr float doubt = 0.02F;
    Shares evidence{};
    for (Stage stage = 0; stage < m_stages.size(); ++stage)
        evidence[stage] = shares[stage] / m_prior[stage] + doubt;
    return evidence;
}

/// Children on the two sides of a stage's edge behave alike, so the evidence changes by equal ratios from the middle of
/// one stage to the middle of the next, and not in a step.
void Tracker::applyEvidence(Ages& ages, const Shares& evidence, float power) const
{
    int cell = 0;
    float factor = std::pow(evidence.front(), power);
    for (Stage stage = 0; stage <= m_stages.size(); ++stage) {
        const bool isBetween = stage > 0 && stage < m_stages.size();
        const int end = stage < m_stages.size() ? m_middles[stage] : static_cast<int>(ages.size());
        const float ratio =
            isBetween ? std::pow(evidence[stage] / evidence[stage - 1], power / static_cast<float>(end - cell)) : 1;
        for (; cell < end; ++cell) {
            ages[cell] *= factor;
            factor *= ratio;
        }
    }
}

void Tracker::multiply(Track& track, Month month, const Shares& evidence) const
{
    // Keeps every age within reach of later months, and the arithmetic away from denormal numbers.
    constexpr float leastMass = 1e-12F;
    // A month that looks like the last stage speaks against having grown out of it.
    constexpr float stillLooksAlike = 0.5F;
    shift(track.ages, month - std::exchange(track.moved, month));
    for (float& mass : track.ages)
        mass = std::max(mass, leastMass);
    applyEvidence(track.ages, evidence, m_power);
    track.ages.back() *= stillLooksAlike;
    normalise(track.ages);
    track.born = birthQuantile(track, 0.5F);
}

} // namespace lifelens::stages
