#include "core/quotas/candidates.h"

#include "core/quotas/shares.h"

namespace lifelens::quotas {

CandidateLists::CandidateLists(const NeedRows& rows, std::size_t needs)
    : m_needs(needs), m_items(rows.texts("item_id").words)
{
    const std::vector<Code> users = codesIn(m_users, rows.texts("user_id"));
    const tables::Times& times = rows.times("time");
    const tables::Texts& items = rows.texts("item_id");
    const tables::Numbers& scores = rows.numbers("score");
    std::vector<std::uint32_t> order;
    for (std::uint32_t row = 0; row < users.size(); ++row) {
        if (rows.needs[row] != needs::noNeed)
            order.push_back(row);
    }
    const auto listOf = [&](std::uint32_t row) { return std::pair(users[row], times[row]); };
    std::ranges::stable_sort(order, {}, listOf);

    for (auto row = order.begin(); row != order.end();) {
        const auto [user, time] = listOf(*row);
        std::vector<Candidate> candidates;
        for (; row != order.end() && listOf(*row) == std::pair(user, time); ++row)
            candidates.push_back({items.codes[*row], rows.needs[*row], scores[*row]});
        m_firstLists.resize(user + 1, static_cast<Code>(m_lists.size()));
        addList({user, time}, std::move(candidates));
    }
    m_firstLists.resize(m_users.size() + 1, static_cast<Code>(m_lists.size()));
}

void CandidateLists::addList(List list, std::vector<Candidate> candidates)
{
    std::ranges::sort(candidates, {},
                      [](const Candidate& each) { return std::tuple(each.item, -each.score, each.need); });
    const auto repeats = std::ranges::unique(candidates, {}, &Candidate::item);
    candidates.erase(repeats.begin(), repeats.end());
    // Ties go by the item's id, so that the order of the file's rows makes no difference.
    std::ranges::sort(candidates, {}, [&](const Candidate& each) {
        return std::pair(-each.score, std::string_view(m_items[each.item]));
    });

    list.first = m_candidates.size();
    list.size = candidates.size();
    m_lists.push_back(list);
    m_candidates.insert(m_candidates.end(), candidates.begin(), candidates.end());
    std::vector<double> counts(m_needs);
    for (const Candidate& candidate : candidates)
        ++counts[candidate.need];
    std::ranges::copy(quotas::sharesOf(counts), std::back_inserter(m_shares));
}

Code CandidateLists::listAt(Code user, Time time) const
{
    if (user == noCode)
        return noCode;
    const auto first = m_lists.begin() + m_firstLists[user];
    const auto later = std::ranges::upper_bound(first, m_lists.begin() + m_firstLists[user + 1], time, {}, &List::time);
    return later == first ? noCode : static_cast<Code>(later - m_lists.begin() - 1);
}

std::span<const Candidate> CandidateLists::candidatesOf(Code list) const
{
    return std::span(m_candidates).subspan(m_lists[list].first, m_lists[list].size);
}

std::span<const float> CandidateLists::sharesOf(Code list) const
{
    return list == noCode ? std::span<const float>() : std::span(m_shares).subspan(list * m_needs, m_needs);
}

} // namespace lifelens::quotas
