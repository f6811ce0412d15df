#pragma once

#include "core/quotas/need_rows.h"

namespace lifelens::quotas {

struct Candidate {
    Code item = noCode;
    needs::Need need = needs::noNeed;
    double score = 0;
};

/// The `candidates` table as lists: the rows of one user and one time make a list.
class CandidateLists {
public:
    struct List {
        Code user = noCode;
        /// noTime if it holds at any time.
        Time time;
        std::size_t first = 0;
        std::size_t size = 0;
    };

    CandidateLists() = default;
    CandidateLists(const NeedRows& rows, std::size_t needs);

    /// By user, and then by time.
    const std::vector<List>& lists() const { return m_lists; }
    const Dictionary& users() const { return m_users; }
    const std::string& itemName(Code item) const { return m_items[item]; }

    /// The user's latest list that is no later than the time; noCode if there is none.
    Code listAt(Code user, Time time) const;
    /// The best first, with each item once.
    std::span<const Candidate> candidatesOf(Code list) const;
    /// Each need's share of the list; empty for noCode.
    std::span<const float> sharesOf(Code list) const;

private:
    void addList(List list, std::vector<Candidate> candidates);

    std::size_t m_needs = 0;
    Dictionary m_users;
    std::vector<std::string> m_items;
    std::vector<List> m_lists;
    /// By user, and one past the last.
    std::vector<Code> m_firstLists;
    std::vector<Candidate> m_candidates;
    std::vector<float> m_shares;
};

} // namespace lifelens::quotas
