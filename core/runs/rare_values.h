#pragma once

#include "core/dictionary.h"

#include <algorithm>
#include <array>

// A value that few users have can identify them, so a model file holds none.
namespace lifelens::runs {

/// The number of distinct users that must have a value before a model may store it.
inline constexpr int minUsersPerValue = 5;

/// Counts the distinct users of each value, up to `minUsersPerValue`.
class DistinctUserCounter {
public:
    DistinctUserCounter() = default;
    explicit DistinctUserCounter(std::size_t valueCount) : m_usersByValue(valueCount) {}

    void add(Code value, Code user)
    {
        auto& [count, users] = m_usersByValue[value];
        if (count < minUsersPerValue && std::ranges::count(users.begin(), users.begin() + count, user) == 0)
            users[count++] = user;
    }

    bool isRare(Code value) const { return m_usersByValue[value].count < minUsersPerValue; }

private:
    struct Users {
        int count = 0;
        std::array<Code, minUsersPerValue> codes{};
    };

    std::vector<Users> m_usersByValue;
};

} // namespace lifelens::runs
