#include "core/quotas/final_list.h"
#include "core/quotas/guess_you_like.h"
#include "core/random.h"
#include "tests/support/test.h"

namespace lifelens::quotas {

class SharesTest : public QObject {
    Q_OBJECT

    static std::vector<Code> itemsOf(const std::vector<Candidate>& page)
    {
        std::vector<Code> items;
        std::ranges::transform(page, std::back_inserter(items), &Candidate::item);
        return items;
    }

    /// The scale at which the clamped quotas fill the page, found the slow way.
    static std::vector<double> limitedByBisection(std::vector<double> quota, const Limits& limits)
    {
        const std::vector<double> plain = quota;
        double low = 0;
        double high = 1e12;
        for (int step = 0; step < 150; ++step) {
            const double scale = (low + high) / 2;
            for (std::size_t need = 0; need < quota.size(); ++need)
                quota[need] = std::clamp(scale * plain[need], limits.floors[need], limits.caps[need]);
            (std::reduce(quota.begin(), quota.end()) < 1 ? low : high) = scale;
        }
        return quota;
    }

private Q_SLOTS:
    void aQuotaIsTheWeightedMeanOfTheSharesThatHaveData()
    {
        const std::array model{0.75F, 0.25F};
        const std::array supply{0.25F, 0.75F};
        const std::array orders{0.5F, 0.5F};
        std::array<double, 2> quota{};
        // The candidates' 0.2 drops out: (0.5 · 0.75 + 0.1 · 0.25 + 0.2 · 0.5) / 0.8
        mixShares({model, {}, supply, orders}, {0.5, 0.2, 0.1, 0.2}, quota);
        QCOMPARE(quota[0], 0.625);
        QCOMPARE(quota[1], 0.375);
        mixShares({model, {}, {}, orders}, {0, 1, 0, 0}, quota);
        QCOMPARE(quota[0], 0.625);
    }

    void needsWithinTheirLimitsKeepTheirProportions()
    {
        std::array quota{0.7, 0.18, 0.09, 0.03};
        Limits{{0, 0, 0, 0.2}, {0.5, 1, 1, 1}}.apply(quota);
        for (int need = 0; const double expected : {0.5, 0.2, 0.1, 0.2})
            QCOMPARE(quota.at(need++), expected);
    }

    void whatACapFreesGoesEvenlyToNeedsWithNoQuota()
    {
        std::array quota{1.0, 0.0, 0.0};
        Limits{{0, 0, 0}, {0.6, 1, 1}}.apply(quota);
        QCOMPARE(quota[1], 0.2);
        QCOMPARE(quota[2], 0.2);
    }

    void limitsAgreeWithBisectionForAnyNumberOfNeeds()
    {
        Random random(1);
        for (int trial = 0; trial < 630; ++trial) {
            const int needs = 2 + trial % 63;
            std::vector<double> quota;
            Limits limits;
            for (int need = 0; need < needs; ++need) {
                quota.push_back(std::exp(2 * random.normal()));
                limits.floors.push_back(random.chance(0.5) ? random.uniform() / needs : 0);
                limits.caps.push_back(std::min((1 + 2 * random.uniform()) / needs, 1.0));
            }
            const std::vector<double> expected = limitedByBisection(quota, limits);
            limits.apply(quota);
            for (int need = 0; need < needs; ++need)
                COMPARE_NEAR(quota[need], expected[need], 1e-9);
        }
    }

    void limitsThatNoPageCanMeetAreRefused()
    {
        const auto refusal = [](const Plan& plan) { return unlessRefused([&] { plan.limits({"a", "b"}); }); };
        VERIFY_CONTAINS(refusal({.floors = {{"a", 0.6}, {"b", 0.5}}}), "floors add up to 110");
        VERIFY_CONTAINS(refusal({.caps = {{"a", 0.4}, {"b", 0.5}}}), "caps add up to 90");
        VERIFY_CONTAINS(refusal({.floors = {{"a", 0.6}}, .caps = {{"a", 0.5}}}), "above its cap");
        QCOMPARE(refusal({.floors = {{"a", 0.7}, {"b", 0.3}}}), "");
    }

    void slotsGoByLargestRemainder()
    {
        // 4.7, 1.6, 1.58, 1.2, 0.61 and 0.31 are due; the three left over go to .7, .61 and .6.
        QCOMPARE(allocateSlots(std::array{0.47, 0.16, 0.158, 0.12, 0.061, 0.031}, 10), (std::vector{5, 2, 1, 1, 1, 0}));
        QCOMPARE(allocateSlots(std::array{0.15, 0.85}, 10), (std::vector{1, 9}));
        QCOMPARE(allocateSlots(std::array{1.0, 1.0, 1.0}, 4), (std::vector{2, 1, 1}));
    }

    void slotsAlwaysFillThePageAndFitTheCandidates()
    {
        Random random(2);
        for (int trial = 0; trial < 2000; ++trial) {
            std::vector<double> quota{1};
            std::vector<int> room{random.below(6)};
            for (int need = random.below(10); need > 0; --need) {
                quota.push_back(random.chance(0.2) ? 0 : random.uniform());
                room.push_back(random.below(6));
            }
            const int total = 1 + random.below(20);
            const std::vector<int> given = allocateSlots(quota, total, room);
            QCOMPARE(std::reduce(given.begin(), given.end()), std::min(total, std::reduce(room.begin(), room.end())));
            QVERIFY(std::ranges::equal(given, room, std::less_equal()));
        }
    }

    void eachNeedsSlotsGoToItsBestCandidates()
    {
        const std::vector<Candidate> offered{{1, 0, 0.9}, {2, 0, 0.8}, {3, 0, 0.7},
                                             {4, 1, 0.6}, {5, 1, 0.5}, {6, 2, 0.1}};
        QCOMPARE(itemsOf(fillPage(offered, std::array{0.5, 0.25, 0.25}, 4)), (std::vector{1, 2, 4, 6}));
        // The third need is due three slots and has one candidate, so the others share three, two to one.
        QCOMPARE(itemsOf(fillPage(offered, std::array{0.2, 0.1, 0.7}, 4)), (std::vector{1, 2, 4, 6}));
        // A cap holds even where that leaves the page short.
        QCOMPARE(itemsOf(fillPage(offered, std::array{0.0, 0.5, 0.5}, 4, {{0, 0, 0}, {0, 1, 1}})),
                 (std::vector{4, 5, 6}));
    }

    void aBoostMultipliesOneWayAndRenormalises()
    {
        using enum needs::Way;
        std::array quota{0.2, 0.3, 0.5};
        boostWay(quota, std::array{Delivery, Delivery, InStore}, Delivery, 3);
        for (int need = 0; const double expected : {0.3, 0.45, 0.25})
            QCOMPARE(quota.at(need++), expected);
    }
};

LIFELENS_TEST(SharesTest)

} // namespace lifelens::quotas

#include "shares_test.moc"
