#pragma once

#include "core/cube/filter.h"
#include "core/quotas/evidence.h"

namespace lifelens::quotas {

/// What the filter means for quotas. Each list is empty where it keeps everything.
struct Scope {
    /// By test row: whether its date, weekday, kind of day, weather and profile are kept.
    std::vector<bool> rows;
    std::vector<bool> hours;
    /// By test row.
    std::vector<bool> places;
    /// Needs are singled out and never filtered: KLD compares them all, and leaving orders out by their need or way
    /// would hide the answer from one side only.
    std::vector<bool> needs;
    /// The filter in words.
    QString conditions;

    /// The need, if just one is singled out.
    std::optional<std::size_t> onlyNeed() const;

    static bool keeps(const std::vector<bool>& kept, std::size_t index) { return kept.empty() || kept[index]; }
};

Scope scopeOf(const Evidence& evidence, const cube::Filter& filter);
/// A filter that was typed, with its labels as the orders spell them. Refuses a label that no test order has.
cube::Filter checked(const Evidence& evidence, cube::Filter filter);
/// The filter's hours for some periods; none where the whole day is one.
std::set<int> hoursOf(const needs::Periods& periods, const std::vector<int>& chosen);

} // namespace lifelens::quotas
