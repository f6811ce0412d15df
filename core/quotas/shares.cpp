#include "core/quotas/shares.h"

#include "core/error.h"
#include "core/tables/kinds.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace lifelens::quotas {

QString sourceTitle(Source source)
{
    return std::array{Tr::tr("Model"), Tr::tr("Candidates"), Tr::tr("Supply"), Tr::tr("Past orders")}.at(source);
}

void mixShares(const Shares& shares, const Weights& weights, std::span<double> quota)
{
    double total = 0;
    int present = 0;
    for (const Source source : sources) {
        total += shares[source].empty() ? 0 : weights[source];
        present += shares[source].empty() ? 0 : 1;
    }
    std::ranges::fill(quota, present == 0 ? 1 / static_cast<double>(quota.size()) : 0);
    for (const Source source : sources) {
        const double weight = total > 0 ? weights[source] / total : 1.0 / std::max(present, 1);
        if (weight == 0)
            continue;
        for (std::size_t need = 0; need < shares[source].size(); ++need)
            quota[need] += weight * shares[source][need];
    }
}

void Limits::apply(std::span<double> quota) const
{
    // Bitran and Hax's pegging: of the needs under their floors and those over their caps, the side that is further
    // out in total is sure to end on its limits. Sets are bits, since this runs for every scene as a slider moves.
    std::uint64_t loose = isEmpty() ? 0 : ~std::uint64_t() >> (tables::maxNeeds - quota.size());
    const auto forEach = [](std::uint64_t needs, const auto& visit) {
        for (; needs != 0; needs &= needs - 1)
            visit(std::countr_zero(needs));
    };
    for (double left = 1; loose != 0;) {
        double sum = 0;
        forEach(loose, [&](int need) { sum += quota[need]; });
        // Where caps leave the rest of the page to needs with no quota at all, those share it evenly.
        const double scale = sum > 0 ? left / sum : 0;
        const double even = sum > 0 ? 0 : left / std::popcount(loose);
        double shortfall = 0;
        std::uint64_t under = 0;
        std::uint64_t over = 0;
        forEach(loose, [&](int need) {
            const double share = quota[need] = quota[need] * scale + even;
            shortfall += std::min(std::max(share, floors[need]), caps[need]) - share;
            under |= static_cast<std::uint64_t>(share < floors[need]) << need;
            over |= static_cast<std::uint64_t>(share > caps[need]) << need;
        });
        const bool pegsFloors = over == 0 || (under != 0 && shortfall > 0);
        const std::uint64_t pegged = pegsFloors ? under : over;
        if (pegged == 0)
            return;
        const std::vector<double>& limits = pegsFloors ? floors : caps;
        forEach(pegged, [&](int need) { left -= quota[need] = limits[need]; });
        left = std::max(left, 0.0);
        loose &= ~pegged;
    }
}

std::vector<int> allocateSlots(std::span<const double> quota, int total)
{
    const double sum = std::reduce(quota.begin(), quota.end());
    // In millionths of a slot, so that rounding in the quotas neither costs a whole slot nor breaks a tie.
    constexpr std::int64_t parts = 1'000'000;
    std::vector<int> given(quota.size());
    std::vector<std::int64_t> remainders(quota.size());
    for (std::size_t need = 0; need < quota.size(); ++need) {
        const std::int64_t due = std::llround(quota[need] / sum * total * parts);
        given[need] = static_cast<int>(due / parts);
        remainders[need] = due % parts;
    }
    std::vector<std::size_t> order(quota.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::size_t need) { return std::tuple(-remainders[need], -given[need], need); });
    for (const std::size_t need : std::span(order).first(total - std::reduce(given.begin(), given.end())))
        ++given[need];
    return given;
}

std::vector<int> allocateSlots(std::span<const double> quota, int total, std::span<const int> room)
{
    if (std::reduce(room.begin(), room.end()) <= total)
        return {room.begin(), room.end()};
    std::vector<int> given = allocateSlots(quota, total);
    if (std::ranges::equal(given, room, std::less_equal()))
        return given;
    Limits limits{std::vector<double>(room.size())};
    for (const int most : room)
        limits.caps.push_back(static_cast<double>(most) / total);
    std::vector<double> fitted(quota.begin(), quota.end());
    limits.apply(fitted);
    return allocateSlots(fitted, total);
}

std::vector<float> sharesOf(std::span<const double> counts)
{
    const double sum = std::reduce(counts.begin(), counts.end());
    std::vector<float> shares(sum > 0 ? counts.size() : 0);
    for (std::size_t need = 0; need < shares.size(); ++need)
        shares[need] = static_cast<float>(counts[need] / sum);
    return shares;
}

} // namespace lifelens::quotas
