#pragma once

#include "core/sample/city.h"

namespace lifelens::sample {

struct Profile {
    int age = 0;
    bool isWoman = false;
    const char* occupation = nullptr;
};

struct Action {
    Time time;
    const char* behaviour = nullptr;
    /// The venue's area, and the user's, which differs when they book a hotel elsewhere.
    const Area* area = nullptr;
    const Area* userArea = nullptr;
    const Venue* venue = nullptr;
    double amount = tables::noNumber;
};

/// One simulated person. Everything about them follows from their seed.
class Resident {
public:
    Resident(const City& city, std::uint64_t seed);

    const Profile& profile() const { return m_profile; }
    /// Exactly that many, outing by outing.
    std::vector<Action> live(int actions);

private:
    struct Outing {
        Time time;
        int looks = 0;
    };

    std::vector<Outing> planOutings(int actions);
    const Area& whereAt(Time time);
    Need needAt(Time time, const Area& area);

    const City& m_city;
    Random m_random;
    Profile m_profile;
    std::array<double, needCount> m_tastes{};
    const Area* m_home = nullptr;
    const Area* m_work = nullptr;
    Time m_leaves = noTime;
    Time m_returns = noTime;
    Time m_lastOrder = noTime;
    Need m_lastNeed = FoodDelivery;
};

} // namespace lifelens::sample
