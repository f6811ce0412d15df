#pragma once

#include <charconv>
#include <cmath>
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>

namespace lifelens::tables {

enum class DecimalMark : std::uint8_t { Point, Comma };

/// A number's value under each decimal mark. Most have one reading, or two that agree; 1,234 has two that differ.
struct NumberReadings {
    std::optional<double> withPoint;
    std::optional<double> withComma;

    bool isAmbiguous() const { return withPoint && withComma && *withPoint != *withComma; }
    std::optional<double> under(DecimalMark mark) const
    {
        return (mark == DecimalMark::Point && withPoint) || !withComma ? withPoint : withComma;
    }
};

/// Reads a trimmed, finite number, with any currency or degree sign, group separators, per cent sign or accountant's
/// minus.
NumberReadings parseNumber(std::string_view text);

/// Reads only what a program would write: a sign, digits, a point, an exponent.
inline std::optional<double> parsePlainNumber(std::string_view text)
{
    double value = 0;
    const char* last = std::to_address(text.end());
    const auto [end, error] = std::from_chars(std::to_address(text.begin()), last, value);
    return error == std::errc() && end == last && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

/// 42 for the 42.0 that a float or a decimal has made of it. Any other text stays.
std::string_view withoutPointZero(std::string_view text);

/// Whether a cell where a number or a date belongs says that there is none, as NA or NULL do.
bool meansMissing(std::string_view text);

} // namespace lifelens::tables
