#include "core/random.h"
#include "core/stages/editable_rows.h"
#include "core/stages/fusion.h"
#include "tests/support/test.h"

namespace lifelens::stages {

class FusionTest : public QObject {
    Q_OBJECT

    /// Three stages of two months each. The first month of the youngest is three times as common as its second.
    static Tracker small(Method method)
    {
        const Stages stages(rowsFromCells("stages", {{"a", "b", "c"}, {"0", "2", "4"}, {"2", "4", "6"}}));
        return {stages, std::array{0.3F, 0.1F, 0.15F, 0.15F, 0.15F, 0.15F}, method, 0.5};
    }

    /// The default stages, each as common as the others.
    static Tracker usual(Method method)
    {
        const Stages stages(defaultRows("stages"));
        std::vector<float> ages;
        for (int age = stages.firstAge(); stages.at(age) != noStage; ++age) {
            const AgeRange range = stages.agesOf(stages.at(age));
            ages.push_back(1.0F / static_cast<float>(stages.size() * (range.to - range.from)));
        }
        return {stages, ages, method, 0.5};
    }

    static Shares pointingAt(const Tracker& tracker, int age)
    {
        Shares shares{};
        std::fill_n(shares.begin(), tracker.stages().size(), 0.03F);
        shares.at(tracker.stages().at(age)) = 0.85F;
        return shares;
    }

    static void addFusingMethods()
    {
        QTest::addColumn<QString>("model");
        for (const Method method : {Method::BirthMonth, Method::DynamicFusion})
            QTest::newRow(qPrintable(methodName(method))) << methodName(method);
    }

private Q_SLOTS:
    void aFusionWorkedByHand()
    {
        const Tracker tracker = small(Method::DynamicFusion);
        Household household;
        // By month of age: .6 .2 | .1 .1 | 0 0
        QCOMPARE(tracker.observe(household, 100, {0.8F, 0.2F}).kind, Step::Kind::Opened);
        // Shifted: 0 .6 | .2 .1 | .1 0, which agrees with .45 .15 | .1 .1 | .1 .1; the mean is .225 .375 | .15 .1 | .1
        // .05
        QCOMPARE(tracker.observe(household, 101, {0.6F, 0.2F, 0.2F}).kind, Step::Kind::Fused);
        const std::array fused{0.225, 0.375, 0.15, 0.1, 0.1, 0.05, 0.0};
        for (std::size_t cell = 0; cell < fused.size(); ++cell)
            COMPARE_NEAR(household.tracks.at(0).ages.at(cell), fused.at(cell), 1e-6);

        // Shifted again it is .225 | .525 | .25, so a month that says c is kept apart, and is outvoted.
        QCOMPARE(tracker.observe(household, 102, {0, 0, 1}).kind, Step::Kind::Opened);
        QCOMPARE(tracker.answer(household, 102).stage, 1);
        COMPARE_NEAR(tracker.answer(household, 102).shares[1], 0.525, 1e-6);

        // A month later it is 0 | .6 | .4, and weighs twice as much as the new month.
        QCOMPARE(tracker.observe(household, 103, {0, 0.9F, 0.1F}).track, 100);
        COMPARE_NEAR(tracker.answer(household, 103).shares[1], (2 * 0.6 + 0.9) / 3, 1e-6);
        QCOMPARE(household.tracks.at(0).count, 3);
        QCOMPARE(household.tracks.at(1).count, 1);
    }

    void ofTracksWithOneCountTheLatestAnswers()
    {
        const Tracker tracker = usual(Method::DynamicFusion);
        Household household;
        tracker.observe(household, 100, pointingAt(tracker, 50));
        tracker.observe(household, 101, pointingAt(tracker, -5));
        QCOMPARE(tracker.answer(household, 101).stage, 0);
    }

    void aBirthMonthPosteriorWorkedByHand()
    {
        // The middles of the stages are the ages 0, 2 and 4.
        const Stages stages(rowsFromCells("stages", {{"a", "b", "c"}, {"0", "1", "4"}, {"1", "4", "5"}}));
        const Tracker tracker(stages, std::vector(5, 0.2F), Method::BirthMonth, 0.5);
        Household household;
        // A month that only repeats the prior leaves every age at .2, which then shifts on by one.
        tracker.observe(household, 100, {0.2F, 0.6F, 0.2F});
        // With the doubt of .02, the evidence for b is 1 and for c it is .25; the age between them gets .5.
        tracker.observe(household, 101, {0.366F, 0.588F, 0.046F});
        const std::array factors{0.0, std::pow(1.85, 0.25), 1.0, std::sqrt(0.5), 0.5, 0.5 / 2};
        for (std::size_t cell = 0; cell < factors.size(); ++cell)
            COMPARE_NEAR(household.tracks.at(0).ages.at(cell),
                         factors.at(cell) / std::reduce(factors.begin(), factors.end()), 1e-5);
        QCOMPARE(tracker.answer(household, 101).born, 99);
    }

    void shiftsCompose()
    {
        Random random(7);
        for (int trial = 0; trial < 300; ++trial) {
            Ages atOnce(2 + random.below(40));
            std::ranges::generate(atOnce, [&] { return static_cast<float>(random.uniform()); });
            const double total = std::accumulate(atOnce.begin(), atOnce.end(), 0.0);
            Ages byMonths = atOnce;
            const int months = random.below(50);
            shift(atOnce, months);
            for (int month = 0; month < months; ++month)
                shift(byMonths, 1);
            QCOMPARE(atOnce, byMonths);
            COMPARE_NEAR(std::accumulate(atOnce.begin(), atOnce.end(), 0.0), total, 1e-4);
        }
    }

    void aWrongMonthIsCorrectedByLaterOnes_data() { addFusingMethods(); }
    void aWrongMonthIsCorrectedByLaterOnes()
    {
        QFETCH(QString, model);
        const Tracker tracker = usual(methodNamed(model));
        Household household;
        tracker.observe(household, 100, pointingAt(tracker, 50));
        for (Month month = 101; month <= 104; ++month)
            tracker.observe(household, month, pointingAt(tracker, month - 88));
        const Answer answer = tracker.answer(household, 104);
        QCOMPARE(answer.stage, tracker.stages().at(16));
        QCOMPARE(answer.children, 1);
        QVERIFY(household.corrected > 100);
    }

    void oneGiftDoesNotOverturnAChild_data() { addFusingMethods(); }
    void oneGiftDoesNotOverturnAChild()
    {
        QFETCH(QString, model);
        const Tracker tracker = usual(methodNamed(model));
        Household household;
        for (Month month = 100; month < 104; ++month)
            tracker.observe(household, month, pointingAt(tracker, 50));
        tracker.observe(household, 104, pointingAt(tracker, 1));
        QCOMPARE(tracker.answer(household, 104).stage, tracker.stages().at(50));
        QCOMPARE(tracker.answer(household, 104).children, 1);
    }

    void twoPlantedChildrenAreBothFound_data() { addFusingMethods(); }
    void twoPlantedChildrenAreBothFound()
    {
        QFETCH(QString, model);
        const Tracker tracker = usual(methodNamed(model));
        const std::array births{72, 104};
        Household household;
        for (Month month = 100; month < 120; ++month)
            tracker.observe(household, month, pointingAt(tracker, month - births.at(month % 2)));
        std::vector<Month> found;
        for (const Track* child : tracker.children(household, 119))
            found.push_back(child->born);
        std::ranges::sort(found);
        QCOMPARE(found.size(), 2U);
        COMPARE_NEAR(found[0], births[0], 6);
        COMPARE_NEAR(found[1], births[1], 3);
    }

    void threeOfTheLastTwelveMonthsMakeAHouseholdKnown()
    {
        const Tracker tracker = usual(Method::BirthMonth);
        Household household;
        for (const Month month : {100, 105})
            tracker.observe(household, month, pointingAt(tracker, month - 90));
        QVERIFY(!tracker.answer(household, 110).isKnown);
        QCOMPARE(tracker.answer(household, 110).shownStage(), noStage);
        tracker.observe(household, 111, pointingAt(tracker, 21));
        QVERIFY(tracker.answer(household, 111).isKnown);
        QVERIFY(!tracker.answer(household, 112).isKnown);
        household.declaredBirths = {{90, 90}};
        QVERIFY(tracker.answer(household, 112).isKnown);
    }

    void aChildPastTheLastStageHasGrownOut()
    {
        const Tracker tracker = usual(Method::BirthMonth);
        Household household{.isAlwaysKnown = true};
        tracker.observe(household, 100, pointingAt(tracker, 30));
        QCOMPARE(tracker.answer(household, 130).children, 1);
        QCOMPARE(tracker.answer(household, 170).children, 0);
        QVERIFY(!tracker.answer(household, 170).isKnown);
    }
};

LIFELENS_TEST(FusionTest)

} // namespace lifelens::stages

#include "fusion_test.moc"
