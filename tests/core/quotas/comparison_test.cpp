#include "core/quotas/breakdowns.h"
#include "core/quotas/exports.h"
#include "core/quotas/mismatches.h"
#include "core/quotas/quota_charts.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"
#include "tests/support/two_needs.h"

#include <QRegularExpression>

namespace lifelens::quotas {

class ComparisonTest : public QObject {
    Q_OBJECT

    static constexpr int morning = 1;
    static constexpr int evening = 6;
    static constexpr Weights onlyCandidates{0, 1, 0, 0};
    static constexpr Weights onlySupply{0, 0, 1, 0};
    static constexpr Weights onlyOrders{0, 0, 0, 1};

    std::optional<tests::Scratch> m_scratch;

    Comparison compared(const Plan& plan = {}, const QString& run = {}, const Scope& scope = {}) const
    {
        const auto evidence =
            std::make_shared<const Evidence>(loadEvidence(workspace::Workspace(m_scratch->workspace()), {"d", run}));
        return compare(std::make_shared<const Selection>(evidence, plan.periods, scope), plan);
    }

    static double coffeeQuota(const Policy& policy, int period) { return policy.periods[period].quotaShare(0); }

    Policy served(const QByteArray& csv, const QString& key = "served") const
    {
        m_scratch->importCsv("quotas", csv);
        return *compared().find(key);
    }

    /// Each user always orders the same, which the habit model learns.
    void trainHabit() const
    {
        QCOMPARE(
            tests::runCli({"train", m_scratch->workspace(), "needs", "--data=d", "--model=habit", "--name=r"}).exitCode,
            0);
    }

private Q_SLOTS:
    void init()
    {
        m_scratch.emplace();
        m_scratch->importCsv("events", tests::twoNeedsEvents());
    }

    void pastOrdersGiveTheWorkedKlds()
    {
        const Comparison comparison = compared({onlyOrders});
        const PeriodKlds& klds = comparison.planned().kld;
        COMPARE_NEAR(klds.byPeriod[morning].value, 0.75 * std::log(0.75 / 0.625) + 0.25 * std::log(0.25 / 0.375), 1e-9);
        COMPARE_NEAR(klds.byPeriod[evening].value, 0.5 * std::log(0.5 / 0.625) + 0.5 * std::log(0.5 / 0.375), 1e-9);
        QCOMPARE(klds.mean.orders, 32.0);
        COMPARE_NEAR(coffeeQuota(*comparison.find("same_period"), morning), (48 + 0.625) / 65, 1e-7);
    }

    void theFitFindsTheShareThatMatchesTheOrders()
    {
        const Comparison comparison = compared();
        QCOMPARE(comparison.weights, onlySupply);
        COMPARE_NEAR(comparison.planned().kld.mean.value, 0, 1e-9);
    }

    void theFitRecoversAPlantedMix()
    {
        // Half of this and half of the past orders' 0.625 is what people order.
        m_scratch->importCsv("supply",
                             "need,area,count\ncoffee,North,7\nhotel,North,1\ncoffee,south,3\nhotel,south,5\n");
        QCOMPARE(compared().weights, (Weights{0, 0, 0.5, 0.5}));
    }

    void testRowsShapeNeitherSharesNorWeights()
    {
        const Comparison before = compared();
        QByteArrayList lines = tests::twoNeedsEvents().trimmed().split('\n');
        for (QByteArray& line : std::span(lines).last(32))
            line.replace("coffee", "hotel").replace(",v", ",new");
        m_scratch->importCsv("events", lines.join('\n'));
        const Comparison after = compared();
        QCOMPARE(after.weights, before.weights);
        QCOMPARE(after.planned().periods[morning].quota, before.planned().periods[morning].quota);
        QCOMPARE(after.planned().periods[morning].realShare(0), 0.0);
    }

    void expiredPlacesAreNotSupply()
    {
        m_scratch->importCsv("checks", "place_id,checked_on,status\nv0,2024-01-05,closed\nv1,2024-01-05,closed\n"
                                       "v1,2024-01-09,open\n");
        COMPARE_NEAR(coffeeQuota(compared({onlySupply}).planned(), morning), 2.0 / 3, 1e-7);
    }

    void supplyWithNoAreaIsOnOfferEverywhere()
    {
        m_scratch->importCsv("supply", "need,area,count\ncoffee,,6\nhotel,North,2\nhotel,East,4\n");
        const Policy policy = compared({onlySupply}).planned();
        QCOMPARE(coffeeQuota(policy, morning), 0.75);
        QCOMPARE(coffeeQuota(policy, evening), 0.5);
    }

    void areasThatMatchNoOrderAreNoted()
    {
        m_scratch->importCsv("supply", "need,area,count\ncoffee,north,6\nhotel,Suoth,2\n");
        const Comparison comparison = compared();
        VERIFY_CONTAINS(comparison.evidence().notes.join(u' '), "areas of 50.0% of the test orders");
        QVERIFY(std::ranges::count(comparison.evidence().areas, "North") == 1);
    }

    void aSceneTakesItsUsersLatestCandidatesAndNeverLaterOnes()
    {
        m_scratch->importCsv("candidates", "user_id,time,item_id,need,score\nu0,2024-01-01 00:00,a,hotel,1\n"
                                           "u0,2024-01-19 07:00,b,coffee,1\nu0,2024-02-01 00:00,a,hotel,1\n");
        const Comparison comparison = compared({Weights{0, 1, 1, 0}});
        // Twelve scenes have only the supply's 0.75; u0's four mix it with 0, 0, 1 and 1.
        QCOMPARE(coffeeQuota(comparison.planned(), morning), (12 * 0.75 + 4 * 0.375 + 1) / 16);
        const FinalLists lists = finalLists(comparison);
        QCOMPARE(lists.lists, 3);
        QCOMPARE(lists.withoutScene, 1);
        QCOMPARE(lists.rows.find("quota")->text(1), "0.875");
    }

    void weightsOnlyOnSharesWithoutDataCannotBeSetAndGiveWayToFittedOnes()
    {
        const Comparison comparison = compared({onlyCandidates});
        VERIFY_CONTAINS(unlessRefused([&] { checkPlan(comparison.evidence(), comparison.plan); }),
                        "has data: supply, orders");
        QCOMPARE(comparison.weights, onlySupply);
        VERIFY_CONTAINS(notesOf(comparison).join(u' '), "so the weights are fitted");
    }

    void limitsHoldForEachSceneAndNotOnlyOnAverage()
    {
        trainHabit();
        const Comparison comparison = compared({.weights = Weights{1, 0, 0, 0}, .caps = {{"coffee", 0.6}}}, "r");
        // The evening's mean is under the cap, but its two coffee drinkers are each over it.
        COMPARE_NEAR(coffeeQuota(comparison.planned(), evening), 0.3, 0.1);
        std::array<double, 2> quota{};
        double sum = 0;
        for (const std::uint32_t row : comparison.selection->chosenRows()) {
            comparison.quotaOf(row, quota);
            QVERIFY(quota[0] <= 0.6);
            sum += quota[0];
        }
        COMPARE_NEAR(coffeeQuota(comparison.planned(), morning) + coffeeQuota(comparison.planned(), evening), sum / 16,
                     1e-9);
    }

    void replaysCountHitsAgainstTheHoursFavourite()
    {
        trainHabit();
        const Comparison comparison = compared({}, "r");
        const std::vector<PopUpReplay> replays = replayPopUps(*comparison.selection);
        QCOMPARE(replays[0].hitRate(), 0.625);
        QCOMPARE(replays[1].hitRate(), 1.0);
        QCOMPARE(replays[2].shown, 32.0);
        QCOMPARE(replays[2].hits, 0.0);
        const GuessReplay guess = replayGuessYouLike(comparison);
        QCOMPARE(guess.wayHitRate, 1.0);
        QVERIFY(guess.boosted.orderedShare > guess.plain.orderedShare);

        const Comparison hotels = compared({}, "r", {.needs = {false, true}});
        QCOMPARE(audience(*hotels.selection, PopUp::Top).rows(), 3);
        QCOMPARE(audience(*hotels.selection, PopUp::NeverBought).rows(), 5);
    }

    void aFirstPurchaseIsAHitOnceAndLeavesTheAudience()
    {
        m_scratch->importCsv("events",
                             tests::twoNeedsEvents() + "u0,2024-01-20 22:00,hotel,in-store,South,v6,30.1,120.1\n");
        trainHabit();
        const Comparison comparison = compared({}, "r");
        QCOMPARE(replayPopUps(*comparison.selection)[2].firstTimeBuyers, 1.0);
        QCOMPARE(audience(*comparison.selection, PopUp::NeverBought).rows(), 7);
    }

    void theMostSpecificServedRowsHoldWhateverTheirUnit()
    {
        const Policy policy = served("need,share,period,area,date\ncoffee,50,,,\nhotel,50,,,\n"
                                     "coffee,0.9,5-8,,\nhotel,0.1,5-8,,\n"
                                     "Coffee,20,,north,2024-01-20\nhotel,80,,north,2024-01-20\n");
        QCOMPARE(coffeeQuota(policy, morning), (3 * 0.9 + 0.2) / 4);
        QCOMPARE(coffeeQuota(policy, evening), 0.5);
    }

    void periodsAreReadAsPeopleWriteThem_data()
    {
        QTest::addColumn<QString>("early");
        QTest::addColumn<QString>("late");
        QTest::newRow("last hours") << "0-7" << "8-23";
        QTest::newRow("ends that meet") << "7–21" << "21–7";
        QTest::newRow("clock times") << "07:00 - 21:00" << "21:00-24:00";
        QTest::newRow("last minutes") << "00:00-07:59" << "08:00-21:59";
        QTest::newRow("single hours") << "7" << "21";
        QTest::newRow("Chinese") << "5点~8点" << "20至23时";
    }

    void periodsAreReadAsPeopleWriteThem()
    {
        QFETCH(QString, early);
        QFETCH(QString, late);
        const Policy policy =
            served(QString("need,share,period\ncoffee,80,%1\nhotel,20,%1\ncoffee,40,%2\nhotel,60,%2\n")
                       .arg(early, late)
                       .toUtf8());
        QCOMPARE(coffeeQuota(policy, morning), 0.8);
        QCOMPARE(coffeeQuota(policy, evening), 0.4);
    }

    void servedQuotasThatMakeNoSenseAreRefusedWithTheCause()
    {
        const auto refusal = [&](const QByteArray& csv) { return unlessRefused([&] { served(csv); }); };
        VERIFY_CONTAINS(refusal("need,share,period\ncoffee,1,8-May\n"), "turned it into a date");
        VERIFY_CONTAINS(refusal("need,share,period\ncoffee,1,5-9\ncoffee,2,8-12\n"), "two shares");
        VERIFY_CONTAINS(refusal("need,share\ntea,1\n"), "No row of the quotas table");
    }

    void aNeedThatWasNotServedShowsAsHavingNoQuota()
    {
        m_scratch->importCsv("quotas", "need,share,hour\ncoffee,1,7\n");
        const Comparison comparison = compared();
        const Policy& policy = *comparison.find("served");
        QVERIFY(std::isinf(policy.kld.byPeriod[morning].value));
        QVERIFY(std::isnan(policy.kld.byPeriod[evening].value));
        QCOMPARE(worstMismatches(*comparison.selection, policy).front().words,
                 "Hours 5–8 in North: hotel has no quota at all, for 25.0% of 16 orders.");
    }

    void aVersionThatEndedBeforeTheTestRowsIsJudgedOnItsOwnDays()
    {
        m_scratch->importCsv("quotas", "need,share,date,version\ncoffee,1,2024-01-02,old\nhotel,1,2024-01-02,old\n");
        trainHabit();
        for (const char* run : {"", "r"}) {
            const Comparison comparison = compared({}, run);
            QCOMPARE(comparison.find("served:old")->kld.mean.orders, 8.0);
            VERIFY_CONTAINS(comparison.find("served:old")->name, "earlier orders");
            QCOMPARE(comparison.planned().kld.mean.orders, 32.0);
            QCOMPARE(comparison.selection->chosenRows().size(), 32);
        }
    }

    void theExportedTableServesTheSameQuotasAgain()
    {
        const Plan plan{.weights = Weights{0, 0, 1, 3}, .periods = needs::Periods::parse("12")};
        const Comparison planned = compared(plan);
        writeExport(planned, {Export::Table::AreaQuotas, m_scratch->path("q.xlsx")});
        importFiles(m_scratch->request("quotas", {m_scratch->path("q.xlsx")}));
        COMPARE_NEAR(compared(plan).find("served")->kld.mean.value, planned.planned().kld.mean.value, 1e-7);
        QCOMPARE(planned.planned().periods.size(), 2);
    }

    void aViewObeysEveryPartOfTheFilterButItsOwn()
    {
        Scope scope{.hours = std::vector<bool>(hoursPerDay)};
        scope.hours[7] = true;
        const Comparison comparison = compared({onlyOrders}, {}, scope);
        const charts::Chart chart = chartOf(View::Kld, comparison, comparison.planned()).chart;
        QVERIFY(chart.chosen[morning] && !chart.chosen[evening]);
        QVERIFY(chart.series.front().values[evening] > 0);
        QCOMPARE(chartOf(View::Needs, comparison, comparison.planned()).chart.series.front().values[0], 0.75);
        QCOMPARE(areaBalances(*comparison.selection, comparison.planned()).size(), 1);
    }

    void theMapKeepsAnAreaWholeWhereverItsVenuesAre()
    {
        // The North's hotel is far from its cafes, and the supply's quotas are right for the area as a whole.
        m_scratch->importCsv("events", tests::twoNeedsEvents().replace("v3,30.4", "v3,31.5"));
        const Comparison comparison = compared({onlySupply});
        const cube::LinkedChart map = chartOf(View::Map, comparison, comparison.planned());
        QCOMPARE(map.chart.series.front().counts, (std::vector{16.0, 16.0}));
        cube::Filter filter;
        map.choose(filter, {{static_cast<int>(map.chart.categories.indexOf("North"))}});
        QCOMPARE(filter.describe(), "Area: North");
    }

    void ordersWithNoTimeOfDayMakeOnePeriod()
    {
        m_scratch->importCsv("events",
                             QString(tests::twoNeedsEvents()).remove(QRegularExpression(R"( \d\d:\d\d)")).toUtf8());
        const Comparison comparison = compared();
        QCOMPARE(comparison.selection->periods().name(0), "0–23");
        VERIFY_CONTAINS(comparison.evidence().notes.join(u' '), "no times of day");
    }
};

LIFELENS_TEST(ComparisonTest)

} // namespace lifelens::quotas

#include "comparison_test.moc"
