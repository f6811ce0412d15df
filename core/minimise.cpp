#include "core/minimise.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace lifelens {
namespace {

using Vector = std::vector<double>;

double dot(const Vector& left, const Vector& right)
{
    return std::inner_product(left.begin(), left.end(), right.begin(), 0.0);
}

Vector times(const std::vector<Vector>& matrix, const Vector& vector)
{
    Vector product(matrix.size());
    std::ranges::transform(matrix, product.begin(), [&](const Vector& row) { return dot(row, vector); });
    return product;
}

Vector plus(Vector sum, double factor, const Vector& added)
{
    std::ranges::transform(sum, added, sum.begin(), [&](double value, double more) { return value + factor * more; });
    return sum;
}

} // namespace

std::vector<double> minimise(std::vector<double> point, const Objective& objective)
{
    constexpr int maxSteps = 200;
    constexpr double tolerance = 1e-9;
    const std::size_t size = point.size();
    Vector slope(size);
    double value = objective(point, slope);
    std::vector<Vector> inverseCurvature(size, Vector(size));
    for (std::size_t index = 0; index < size; ++index)
        inverseCurvature[index][index] = 1 / std::max(std::sqrt(dot(slope, slope)), tolerance);

    for (int step = 0; step < maxSteps; ++step) {
        const Vector uphill = times(inverseCurvature, slope);
        Vector next;
        Vector nextSlope(size);
        double nextValue = value;
        for (double length = 1; !(nextValue < value); length /= 2) {
            if (length < tolerance || length * dot(uphill, slope) < tolerance * std::abs(value))
                return point;
            next = plus(point, -length, uphill);
            nextValue = objective(next, nextSlope);
        }
        const Vector moved = plus(next, -1, point);
        const Vector turned = plus(nextSlope, -1, slope);
        if (const double curvature = dot(moved, turned); curvature > 0) {
            const Vector bent = times(inverseCurvature, turned);
            const double along = (1 + dot(turned, bent) / curvature) / curvature;
            for (std::size_t row = 0; row < size; ++row) {
                inverseCurvature[row] =
                    plus(plus(inverseCurvature[row], along * moved[row] - bent[row] / curvature, moved),
                         -moved[row] / curvature, bent);
            }
        }
        point = next;
        slope = nextSlope;
        value = nextValue;
    }
    return point;
}

} // namespace lifelens
