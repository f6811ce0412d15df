#pragma once

#include "core/tables/frame.h"

#include <QStringList>

#include <limits>
#include <string>
#include <vector>

namespace lifelens::tables {

/// A value that Lifelens understands, and the other ways in which people write it.
struct Word {
    std::string value;
    QStringList synonyms;
};

/// What a column means.
struct Role {
    std::string name;
    ValueType type = ValueType::Text;
    QString help;
    /// The usual column names, besides its own.
    QStringList aliases;
    /// Names that count only when no column has a usual one.
    QStringList weakAliases;
    double min = -std::numeric_limits<double>::infinity();
    double max = std::numeric_limits<double>::infinity();
    std::vector<Word> words;
    bool takesOtherWords = true;
    /// An empty cell is an answer, such as "no need" or "not closed". A required column may have one.
    bool mayBeEmpty = false;
    /// What an empty cell, or a table without the column, means.
    std::string fallback;
    /// Its unit is per cent, so 45% is 45.
    bool isPercentage = false;
    /// Its values are names in the wild, so that "Total" may be one of them.
    bool takesAnyName = false;
    /// It counts things, so 1,200 is no fraction.
    bool isWhole = false;
    /// None of its values is really called NA or NULL.
    bool marksMeanMissing = false;
    /// In a log, a later export can give the same row another value for it.
    bool isRestatable = false;

    Field field() const { return {name, type}; }
};

/// What becomes of the columns that have no role.
enum class OtherColumns : std::uint8_t { Dropped, Attributes, Measures };

/// What a table is.
struct Kind {
    std::string name;
    QString help;
    std::vector<Role> roles;
    /// Each entry needs at least one of its roles.
    std::vector<std::vector<std::string>> required;
    /// The roles that say which thing a row is about, as opposed to what is known of it.
    std::vector<std::string> key;
    /// One row per key: the latest value of each column wins.
    bool latestWins = false;
    OtherColumns otherColumns = OtherColumns::Dropped;
    /// Many rows can share a key, so every role that is not restatable tells rows apart.
    bool isLog = false;

    const Role* role(std::string_view roleName) const;
    /// Whether every row must have a value for it.
    bool requiresValue(const Role& role) const;
};

const std::vector<Kind>& allKinds();
/// Refuses a name that is no kind.
const Kind& kindNamed(std::string_view name);

inline constexpr int maxColumns = 2000;
inline constexpr std::size_t maxCellBytes = 1U << 20U;
inline constexpr int maxNeeds = 64;
inline constexpr int maxSources = 32;
inline constexpr int maxStages = 24;

} // namespace lifelens::tables
