#pragma once

#include <algorithm>
#include <cctype>
#include <string_view>

namespace lifelens::tables {

/// Whether text needs a leading apostrophe in a CSV file, because a spreadsheet would run it. Text that already looks
/// guarded needs one more, so that import can always remove exactly one.
[[gnu::noinline]] inline bool needsFormulaGuard(std::string_view text)
{
    text.remove_prefix(std::min(text.find_first_not_of('\''), text.size()));
    if (text.empty())
        return false;
    if (text.front() != '-' && text.front() != '+')
        return std::string_view("=@\t\r").find(text.front()) != std::string_view::npos;
    // Numbers and plain ids such as -kPU9_x can do no harm, and must stay exact.
    return !std::ranges::all_of(text.substr(1), [](char character) {
        return std::isalnum(static_cast<unsigned char>(character)) != 0 || character == '_' || character == '.' ||
               character == '-';
    });
}

inline std::string_view withoutFormulaGuard(std::string_view text)
{
    return text.starts_with('\'') && needsFormulaGuard(text) ? text.substr(1) : text;
}

} // namespace lifelens::tables
