#pragma once

#include "core/needs/context.h"

namespace lifelens::needs {

/// People who buy one need in a week tend to buy another in that week.
struct AssociationRule {
    Need from = noNeed;
    Need to = noNeed;
    /// The share of all users' weeks that have both.
    float support = 0;
    /// The share of the weeks with `from` that have `to`.
    float confidence = 0;
    /// Confidence over the share of all weeks that have `to`.
    float lift = 0;
};

/// Counts the weeks, needs and pairs of needs of one user's purchases, as each first appears.
class WeekCounter {
public:
    void add(const Event& purchase, Slice slice, Summary& summary);

private:
    Code m_user = noCode;
    Day m_monday;
    NeedSet m_needs = 0;
};

/// The rules with enough support and a lift above 1, as they stood before that slice.
std::vector<AssociationRule> mineRules(const Context& context, Slice slice, int needs);

} // namespace lifelens::needs
