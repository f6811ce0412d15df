#include "core/needs/association_rules.h"

#include <bit>

namespace lifelens::needs {
namespace {

/// The weeks that have this need, counted by each need that they have.
std::uint64_t weeksWith(Need need)
{
    static const std::uint64_t table = stableHash("weeks");
    return mix(table, static_cast<std::uint64_t>(need));
}

} // namespace

void WeekCounter::add(const Event& purchase, Slice slice, Summary& summary)
{
    const Day monday = dayOf(purchase.time) - std::chrono::days(weekdayOf(dayOf(purchase.time)));
    if (purchase.user != m_user || monday != m_monday) {
        m_user = purchase.user;
        m_monday = monday;
        m_needs = 0;
        summary.count(weeksWith(noNeed), slice, 0);
    }
    if ((m_needs & only(purchase.need)) != 0)
        return;
    summary.count(weeksWith(purchase.need), slice, purchase.need);
    for (NeedSet others = m_needs; others != 0; others &= others - 1) {
        const auto other = static_cast<Need>(std::countr_zero(others));
        summary.count(weeksWith(purchase.need), slice, other);
        summary.count(weeksWith(other), slice, purchase.need);
    }
    m_needs |= only(purchase.need);
}

std::vector<AssociationRule> mineRules(const Context& context, Slice slice, int needs)
{
    constexpr float leastSupport = 0.002F;
    constexpr float leastWeeks = 5;
    const float weeks = context.before(weeksWith(noNeed), slice).front();
    std::vector<AssociationRule> rules;
    for (Need from = 0; from < needs; ++from) {
        const PerNeed both = context.before(weeksWith(from), slice);
        for (Need to = 0; to < needs; ++to) {
            if (to == from || both[to] < std::max(leastWeeks, leastSupport * weeks))
                continue;
            const float confidence = both[to] / both[from];
            const float lift = confidence * weeks / context.before(weeksWith(to), slice)[to];
            if (lift > 1)
                rules.push_back({from, to, both[to] / weeks, confidence, lift});
        }
    }
    return rules;
}

} // namespace lifelens::needs
