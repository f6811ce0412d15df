#pragma once

#include <string>
#include <string_view>

namespace lifelens::tables {

/// Removes what exporters put around a value so that a spreadsheet keeps it as text: ="007", '007 or `007.
std::string_view withoutTextPrefix(std::string_view text);

/// Returns the id that `text` spells, without a text prefix, invisible marks, or the separators of 1,204. Points are
/// separators only if `groupsWithPoints`.
std::string normalizeId(std::string_view text, bool groupsWithPoints);

/// Whether `text` is what a spreadsheet shows of a long id, such as 1.23457E+17.
bool isRoundedId(std::string_view text);

} // namespace lifelens::tables
