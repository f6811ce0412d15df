#include "core/stages/segment.h"

#include "core/parallel.h"
#include "core/stages/declared_answer.h"
#include "core/tables/frame_builder.h"

namespace lifelens::stages {
namespace {

/// For each stage, the household's child that is likeliest to be in it. Empty if the household is unknown.
struct Chances {
    Shares shares{};
    /// A child is a track of the model, or a declared birth, as `source` says.
    std::array<const Track*, maxStages> tracks{};
    std::array<const Birth*, maxStages> births{};
    int children = 0;
    Source source = Source::Model;

    template <typename Child>
    void addChild(const Shares& childShares, const Child* child, std::array<const Child*, maxStages>& likeliestChildren)
    {
        ++children;
        for (Stage stage = 0; stage < maxStages; ++stage) {
            if (childShares[stage] > shares[stage]) {
                shares[stage] = childShares[stage];
                likeliestChildren[stage] = child;
            }
        }
    }
};

Chances computeChances(const Tracker& tracker, const Household& household, Month month, Month knownAsOf)
{
    Chances chances;
    for (const Birth& birth : household.declaredBirths) {
        if (isWithinStages(birth, month, tracker.stages())) {
            chances.source = Source::Declared;
            chances.addChild(computeDeclaredShares(birth, month, tracker.stages()), &birth, chances.births);
        }
    }
    if (chances.source == Source::Model && tracker.isKnownByModel(household, knownAsOf)) {
        for (const Track* child : tracker.children(household, month))
            chances.addChild(tracker.sharesOf(*child, month), child, chances.tracks);
    }
    return chances;
}

std::vector<Member> membersIn(const Results& results, const Segment& segment, const Tracker& tracker,
                              std::size_t bucket)
{
    const Month month = segment.month;
    const Month last = results.months.last;
    std::vector<Member> members;
    const auto consider = [&](const std::string& id, const Household& before, const Household& after) {
        // Months that the data has yet to reach are not quiet ones, so they make nobody unknown.
        const Chances now = computeChances(tracker, after, month, std::min(month, last));
        if (now.children == 0)
            return;
        const Chances earlier = segment.rule == Segment::Rule::Enters
                                    ? computeChances(tracker, before, month - 1, std::min(month - 1, last))
                                    : Chances();
        for (Stage stage = 0; stage < tracker.stages().size(); ++stage) {
            const auto meets = [&](const Chances& chances) {
                return chances.shares[stage] > 0 && chances.shares[stage] >= segment.threshold;
            };
            if ((segment.stage != noStage && segment.stage != stage) || !meets(now) || meets(earlier))
                continue;
            const Birth* birth = now.births[stage];
            members.push_back({id, stage, now.shares[stage], birth ? middleOf(*birth) : now.tracks[stage]->born,
                               birth ? *birth : tracker.birthInterval(*now.tracks[stage]), now.children, now.source});
        }
    };

    const std::vector<Stored> stored = results.store.readHouseholds(
        bucket, results.stages(), month > last ? Store::Tracks::With : Store::Tracks::Without);
    if (month > last) {
        for (const Stored& household : stored)
            consider(household.id, household.state, household.state);
        return members;
    }
    const auto evidenceById = results.store.readMonths(bucket, results.stages());
    for (const Stored& household : stored) {
        if (household.firstMonth > month)
            continue;
        const auto found = evidenceById.find(household.id);
        const auto evidence = found == evidenceById.end() ? std::span<const Evidence>() : found->second;
        Household before{.isAlwaysKnown = household.state.isAlwaysKnown,
                         .declaredBirths = household.state.declaredBirths};
        auto next = evidence.begin();
        for (; next != evidence.end() && next->month < month; ++next)
            tracker.observe(before, next->month, next->shares);
        Household after = before;
        if (next != evidence.end() && next->month == month)
            tracker.observe(after, month, next->shares);
        consider(household.id, before, after);
    }
    return members;
}

} // namespace

std::vector<Member> membersOf(const Results& results, const Segment& segment, const Progress& progress)
{
    const MonthRange allowed{results.months.first, results.months.last + mostMonthsAhead};
    if (!allowed.contains(segment.month))
        refuse(Tr::tr("A segment of this run takes a month from %1 to %2.")
                   .arg(monthText(allowed.first), monthText(allowed.last)));
    const Tracker tracker = results.encoder.tracker(results.method);
    std::vector<Member> members;
    mapInOrder(
        results.store.buckets(), [&](std::size_t bucket) { return membersIn(results, segment, tracker, bucket); },
        [&](std::size_t bucket, std::vector<Member> more) {
            progress.report(bucket, results.store.buckets());
            std::ranges::move(more, std::back_inserter(members));
        });
    std::ranges::sort(members, {}, [](const Member& member) {
        return std::tuple(-member.probability, std::string_view(member.id), member.stage);
    });
    return members;
}

tables::Frame membersFrame(const Results& results, const Segment& segment, std::span<const Member> members)
{
    using enum tables::ValueType;
    constexpr auto month = tables::ValueType::Month;
    tables::FrameBuilder rows({{"user_id", Id},
                               {"month", month},
                               {"stage", Label},
                               {"probability", Number},
                               {"birth_month", month},
                               {"born_from", month},
                               {"born_to", month},
                               {"children", Number},
                               {sourceColumn, Label}});
    for (const Member& member : members)
        rows.addRow(member.id, startOf(segment.month), results.stages().names()[member.stage],
                    forPeople(member.probability), startOf(member.born), startOf(member.birthInterval.first),
                    startOf(member.birthInterval.last), member.children, getSourceName(member.source));
    return rows.finish();
}

} // namespace lifelens::stages
