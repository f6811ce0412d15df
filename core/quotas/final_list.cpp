#include "core/quotas/final_list.h"

#include "core/tables/frame_builder.h"
#include "core/text.h"

namespace lifelens::quotas {
namespace {

/// By list, the test row whose quota it takes.
std::vector<std::optional<std::uint32_t>> scenesOfLists(const Evidence& evidence)
{
    const auto& lists = evidence.candidates.lists();
    std::vector<std::optional<std::uint32_t>> rows(lists.size());
    for (std::uint32_t row = 0; row < evidence.test.rows.size(); ++row) {
        const Order& order = evidence.test.rows[row];
        if (order.list == noCode || order.isEarlier)
            continue;
        std::optional<std::uint32_t>& taken = rows[order.list];
        const Time before = evidence.test.rows[taken.value_or(row)].time;
        if (!taken || (lists[order.list].time == noTime ? order.time > before : order.time < before))
            taken = row;
    }
    return rows;
}

} // namespace

std::vector<Candidate> fillPage(std::span<const Candidate> candidates, std::span<const double> quota, int slotCount,
                                const Limits& limits)
{
    std::vector<int> room(quota.size());
    for (const Candidate& candidate : candidates)
        ++room[candidate.need];
    constexpr double rounding = 1e-9;
    for (std::size_t need = 0; need < limits.caps.size(); ++need)
        room[need] = std::min(room[need], static_cast<int>(std::ceil(limits.caps[need] * slotCount - rounding)));
    std::vector<int> left = allocateSlots(quota, slotCount, room);
    std::vector<Candidate> page;
    for (const Candidate& candidate : candidates) {
        if (left[candidate.need]-- > 0)
            page.push_back(candidate);
    }
    return page;
}

FinalLists finalLists(const Comparison& comparison, const QString& user, std::size_t mostRows)
{
    using enum tables::ValueType;
    const Evidence& evidence = comparison.evidence();
    const CandidateLists& candidates = evidence.candidates;
    if (candidates.lists().empty())
        refuse(Tr::tr("A final list needs a candidates table, and the dataset %1 has none.")
                   .arg(inQuotes(evidence.subject.dataset)));
    const Code wanted = candidates.users().find(user.toStdString());
    const auto scenes = scenesOfLists(evidence);
    tables::FrameBuilder rows({{"user_id", Id},
                               {"time", Time},
                               {"rank", Number},
                               {"item_id", Id},
                               {"need", Label},
                               {"score", Number},
                               {"quota", Number}});
    std::vector<double> quota(evidence.needs.size());
    FinalLists result{.slotsGiven = quota, .slotsByScore = quota};
    std::size_t written = 0;
    for (Code list = 0; list < std::ssize(scenes); ++list) {
        const CandidateLists::List& own = candidates.lists()[list];
        if (!user.isEmpty() && own.user != wanted)
            continue;
        ++result.lists;
        if (scenes[list]) {
            comparison.quotaOf(*scenes[list], quota);
        } else {
            ++result.withoutScene;
            const Past& past = evidence.test.past;
            mixShares({{{}, candidates.sharesOf(list), past.supply.in(noCode), past.orderShares}},
                      evidence.hasModel() ? comparison.selection->fitted().withoutModel : comparison.weights, quota);
            comparison.limits.apply(quota);
        }
        const auto offered = candidates.candidatesOf(list);
        const std::vector<Candidate> page = fillPage(offered, quota, comparison.plan.slotCount, comparison.limits);
        const bool isKept = written < mostRows;
        written += page.size();
        for (std::size_t rank = 0; rank < page.size(); ++rank) {
            const auto [item, need, score] = page[rank];
            ++result.slotsGiven[need];
            ++result.slotsByScore[offered[rank].need];
            if (isKept)
                rows.addRow(candidates.users()[own.user], own.time, rank + 1, candidates.itemName(item),
                            evidence.needs[need], score, rounded(quota[need]));
        }
    }
    result.rows = rows.finish();
    return result;
}

} // namespace lifelens::quotas
