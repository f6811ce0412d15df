#pragma once

#include <QString>

#include <array>
#include <cmath>
#include <span>
#include <vector>

namespace lifelens::quotas {

/// What a quota is a weighted mean of.
enum Source : std::uint8_t { Model, Candidates, Supply, PastOrders };
inline constexpr std::array sources{Model, Candidates, Supply, PastOrders};
/// As the command line and the catalogue write them.
inline constexpr std::array sourceNames{"model", "candidates", "supply", "orders"};

QString sourceTitle(Source source);

/// By source. Only their proportions matter.
using Weights = std::array<double, sources.size()>;
/// By source, each need's share; empty where the source has no data.
using Shares = std::array<std::span<const float>, sources.size()>;

/// The weighted mean of the shares that have data. If none of those has a weight, they count equally.
void mixShares(const Shares& shares, const Weights& weights, std::span<double> quota);

/// The least and the most of a page that each need may get. Both are empty if there are no limits.
struct Limits {
    std::vector<double> floors;
    std::vector<double> caps;

    bool isEmpty() const { return floors.empty(); }
    /// Puts needs that are past a limit on it, and scales the others, in proportion, so that the page stays full.
    void apply(std::span<double> quota) const;
};

/// Whole slots by largest remainder; a tie goes to the larger quota, and then to the earlier need.
std::vector<int> allocateSlots(std::span<const double> quota, int total);
/// The same where a need can fill only so many: what it cannot use goes to the others, by their quotas.
std::vector<int> allocateSlots(std::span<const double> quota, int total, std::span<const int> room);

/// Stored probabilities are good to about seven digits; more would only be noise in a table.
inline double rounded(double share)
{
    constexpr double scale = 1e8;
    return std::round(share * scale) / scale;
}

/// Counts as shares of their sum; empty if that is zero.
std::vector<float> sharesOf(std::span<const double> counts);

} // namespace lifelens::quotas
