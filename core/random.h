#pragma once

#include <cmath>
#include <cstdint>
#include <numbers>
#include <numeric>
#include <span>

namespace lifelens {

/// SplitMix64's finaliser over two numbers: a well-spread key for the pair.
constexpr std::uint64_t mix(std::uint64_t first, std::uint64_t second)
{
    std::uint64_t bits = (first ^ (first >> 29U)) * 0xd6e8feb86659fd93 + second + 0x9e3779b97f4a7c15;
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31U);
}

/// Seeded draws. The standard distributions differ between libraries, and their engines are slow to seed per user.
class Random {
public:
    explicit Random(std::uint64_t seed) : m_seed(seed) {}

    double uniform() { return static_cast<double>(mix(m_seed, ++m_draws) >> 11U) * 0x1p-53; }
    bool chance(double probability) { return uniform() < probability; }
    int below(int limit) { return static_cast<int>(uniform() * limit); }

    double normal()
    {
        const double radius = std::sqrt(-2 * std::log(1 - uniform()));
        return radius * std::cos(2 * std::numbers::pi * uniform());
    }

    /// An index, in proportion to its weight.
    int pick(std::span<const double> weights)
    {
        double left = uniform() * std::reduce(weights.begin(), weights.end());
        for (std::size_t index = 0; index + 1 < weights.size(); ++index) {
            left -= weights[index];
            if (left < 0)
                return static_cast<int>(index);
        }
        return static_cast<int>(weights.size()) - 1;
    }

private:
    std::uint64_t m_seed;
    std::uint64_t m_draws = 0;
};

} // namespace lifelens
