#pragma once

#include "core/quotas/comparison.h"

namespace lifelens::quotas {

/// The candidates, given best first, that fill a page: each need's slots go to its best, and the best come first.
/// Slots that a need cannot fill go to the others, as far as their caps allow.
std::vector<Candidate> fillPage(std::span<const Candidate> candidates, std::span<const double> quota, int slotCount,
                                const Limits& limits = {});

struct FinalLists {
    /// `user_id`, `time`, `rank`, `item_id`, `need`, `score`, `quota`.
    tables::Frame rows;
    std::size_t lists = 0;
    /// Those that met no test scene, and so have no share from the model.
    std::size_t withoutScene = 0;
    /// By need, over all lists: its slots, and the slots that it would get by score alone.
    std::vector<double> slotsGiven;
    std::vector<double> slotsByScore;
};

/// A final list for each list of candidates. A list with a time takes the quota of the first test scene that it served,
/// and one without takes that of the user's latest. With `user`, only theirs. Keeps the first `mostRows` rows or so.
FinalLists finalLists(const Comparison& comparison, const QString& user = {},
                      std::size_t mostRows = std::numeric_limits<std::size_t>::max());

} // namespace lifelens::quotas
