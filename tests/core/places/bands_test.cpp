#include "core/places/bands.h"
#include "core/places/split.h"
#include "core/random.h"
#include "core/runs/blending.h"
#include "tests/support/test.h"

namespace lifelens::places {

class BandsTest : public QObject {
    Q_OBJECT

    /// So many closed places, and then so many open ones, each a little less likely than the last.
    static Curve cleanCurve(int closed, int open)
    {
        std::vector<Scored> scored;
        for (int row = 0; row < closed + open; ++row)
            scored.push_back({1 - static_cast<float>(row) / 1000, row < closed});
        return curveOf(scored);
    }

    static std::vector<Example> twoChecksEach(int places, int monthsApart)
    {
        std::vector<Example> examples;
        for (int place = 0; place < places; ++place) {
            const std::string id = std::to_string(1000 + place);
            const Month month = 24'000 + place % 5 * monthsApart;
            examples.push_back({id, {startOf(month - monthsApart), false}});
            examples.push_back({id, {startOf(month), place % 4 == 0, place % 7 == 0 ? Origin::Queue : Origin::Check}});
        }
        return examples;
    }

    static bool sharesAPlace(const Split& split, std::span<const Example> examples)
    {
        const auto idOf = [&](std::uint32_t row) { return examples[row].id; };
        return std::ranges::find_first_of(split.train, split.test, {}, idOf, idOf) != split.train.end();
    }

private Q_SLOTS:
    void aWorkedExampleHasItsFigures()
    {
        const Curve curve = curveOf({{0.1F, false}, {0.4F, false}, {0.35F, true}, {0.8F, true}});
        COMPARE_NEAR(averagePrecision(curve), (1 + 2.0 / 3) / 2, 1e-9);
        COMPARE_NEAR(rocAuc(curve), 0.75, 1e-9);
        QCOMPARE(recallAtPrecision(curve, 0.9), 0.5);
        QCOMPARE(cutAt(curve, 0.39).flagged(), 2);
    }

    void tiesEarnNothing()
    {
        const Curve curve = curveOf({{0.5F, true}, {0.5F, false}, {0.5F, false}, {0.5F, false}});
        QCOMPARE(averagePrecision(curve), 0.25);
        QCOMPARE(rocAuc(curve), 0.5);
    }

    void theBoundIsClopperAndPearsons()
    {
        COMPARE_NEAR(lowerBound(59, 59), std::pow(0.05, 1.0 / 59), 1e-6);
        COMPARE_NEAR(lowerBound(1, 10), 1 - std::pow(0.95, 0.1), 1e-6);
        // scipy.stats.beta.ppf(0.05, 90, 11)
        COMPARE_NEAR(lowerBound(90, 100), 0.836282, 1e-5);
    }

    void fiftyNineRightInARowEarnAnExpiredBandAndFewerDoNot()
    {
        const Curve enough = cleanCurve(59, 100);
        QCOMPARE(cutAt(enough, Thresholds::of(enough, 0.95).expired).flagged(), 59);
        const Curve tooFew = cleanCurve(58, 100);
        QCOMPARE(Thresholds::of(tooFew, 0.95).bandOf(1), Band::Review);
        VERIFY_CONTAINS(expiredBandText(tooFew, Thresholds::of(tooFew, 0.95)), "is empty");
    }

    void aBlendLeansOnTheMemberThatKnows()
    {
        Random random(1);
        std::vector<std::vector<float>> members(2);
        std::vector<std::int32_t> labels;
        for (int row = 0; row < 4000; ++row) {
            const double odds = 2 * random.normal();
            labels.push_back(random.chance(1 / (1 + std::exp(-odds))) ? 1 : 0);
            members[0].insert(members[0].end(), {0, static_cast<float>(odds)});
            members[1].insert(members[1].end(), {0, static_cast<float>(2 * random.normal())});
        }
        const std::vector<float> weights = runs::fitBlend(members, labels, 2);
        COMPARE_NEAR(weights[0], 1, 0.1);
        QVERIFY(weights[1] < 0.1);
    }

    void foldsKeepAPlaceTogetherAndShareOutTheClosed()
    {
        const std::vector<Example> examples = twoChecksEach(200, 1);
        for (const Split& fold : foldsOf(examples, 5, 3)) {
            QVERIFY(!sharesAPlace(fold, examples));
            QCOMPARE(fold.test.size(), 80U);
            QCOMPARE(std::ranges::count_if(fold.test, [&](auto row) { return examples[row].finding.isClosed; }), 10);
        }
    }

    void theLatestFairChecksTestWhereChecksSpanTime()
    {
        QVERIFY(!latestSplitOf(twoChecksEach(400, 0)));
        const std::vector<Example> examples = twoChecksEach(400, 2);
        const Split split = latestSplitOf(examples).value();
        QVERIFY(!sharesAPlace(split, examples));
        const auto timeOf = [&](std::uint32_t row) { return examples[row].finding.time; };
        QVERIFY(timeOf(std::ranges::max(split.train, {}, timeOf)) < timeOf(std::ranges::min(split.test, {}, timeOf)));
        QVERIFY(std::ranges::all_of(split.test, [&](auto row) { return examples[row].finding.isFair(); }));
    }
};

LIFELENS_TEST(BandsTest)

} // namespace lifelens::places

#include "bands_test.moc"
