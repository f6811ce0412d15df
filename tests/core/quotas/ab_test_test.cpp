#include "core/quotas/ab_test.h"
#include "core/random.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

namespace lifelens::quotas {

class AbTestTest : public QObject {
    Q_OBJECT

    static AbTotals totalsOf(const QByteArray& csv)
    {
        const tests::Scratch scratch;
        scratch.importCsv("ab-test", csv);
        return sumAbTest(scratch.dataset().requireTable("ab-test"));
    }

    static AbResult resultOf(const AbReport& report, std::string_view metric, const QString& need = {})
    {
        return *std::ranges::find_if(
            report.results, [&](const AbResult& each) { return each.metric.key == metric && each.need == need; });
    }

    static constexpr auto worked = "user_id,bucket,need,impressions,clicks,orders,amount,dislikes,first_order\n"
                                   "1,Control,food,10,1,1,20,0,yes\n1,control,hotel,10,1,0,,1,no\n"
                                   "2,control,food,10,3,1,30,0,no\n3,control,food,30,2,0,0,0,no\n"
                                   "4,control,food,40,3,2,50,1,no\n"
                                   "5,a new page,food,20,4,1,10,0,yes\n5,a new page,hotel,10,1,1,200,0,yes\n"
                                   "6,a new page,food,20,2,1,30,0,yes\n7,a new page,food,50,8,3,60,1,no\n"
                                   "8,a new page,hotel,0,0,0,0,0,no\n";

private Q_SLOTS:
    void ratesAndIntervalsMatchAWorkedExample()
    {
        const AbReport report = analyse(totalsOf(worked), {});
        QCOMPARE(report.control.toLower(), "control");
        const AbResult ctr = resultOf(report, "ctr");
        QCOMPARE(ctr.control.value(), 0.10);
        QCOMPARE(ctr.treated.value(), 0.15);
        QCOMPARE(ctr.lift.value, 0.5);
        // By user, clicks − rate · impressions is 0, 2, −1, −1 and 0.5, −1, 0.5, 0.
        const double controlPart = 6.0 * 4 / 3 / (100 * 100) / (0.10 * 0.10);
        const double treatedPart = 1.5 * 4 / 3 / (100 * 100) / (0.15 * 0.15);
        // Welch's degrees of freedom are 3.66, and t at 3 is 3.182446.
        const double reach = std::exp(3.182446 * std::sqrt(controlPart + treatedPart));
        COMPARE_NEAR(ctr.lift.low, 1.5 / reach - 1, 1e-9);
        COMPARE_NEAR(ctr.lift.high, 1.5 * reach - 1, 1e-9);

        QCOMPARE(resultOf(report, "cvr").treated.value(), 0.4);
        QCOMPARE(resultOf(report, "ctcvr").treated.value(), 0.06);
        QCOMPARE(resultOf(report, "value_per_user").lift.value, 2.0);
        QCOMPARE(resultOf(report, "dislikes_per_view").control.value(), 0.02);
        QCOMPARE(resultOf(report, "dislikes_per_visitor").treated.value(), 1.0 / 3);
        QCOMPARE(resultOf(report, "first_time_buyers").treated.amount, 2.0);
    }

    void aUserWithNoRowForANeedStillCountsForIt()
    {
        const AbResult hotels = resultOf(analyse(totalsOf(worked), {}), "orders_per_user", "hotel");
        QCOMPARE(hotels.treated.value(), 0.25);
        QCOMPARE(hotels.treated.variance(), 0.25 / 4);
        QVERIFY(std::isnan(hotels.lift.value));
    }

    void theAnalystsControlOutranksTheGuess()
    {
        QCOMPARE(resultOf(analyse(totalsOf(worked), {"A new page"}), "ctr").lift.value, -1.0 / 3);
    }

    void usersInTwoBucketsAreLeftOutAndAbsentColumnsGiveNoMetric()
    {
        const AbTotals totals =
            totalsOf("user_id,bucket,impressions,clicks,orders\n1,a,10,1,0\n2,a,10,9,0\n2,b,10,9,0\n3,b,10,2,0\n");
        const AbReport report = analyse(totals, {});
        QCOMPARE(totals.metrics.size(), 4);
        QCOMPARE(resultOf(report, "ctr").lift.value, 1.0);
        QVERIFY(std::isnan(resultOf(report, "ctr").lift.low));
        VERIFY_CONTAINS(report.warnings.join(u' '), "more than one bucket are left out: 1");
    }

    void oneBucketIsRefused()
    {
        VERIFY_CONTAINS(unlessRefused([] { totalsOf("user_id,bucket,impressions,clicks,orders\n1,a,1,1,1\n"); }),
                        "at least two buckets");
    }

    void unevenBucketsWarnUnlessThatWasIntended()
    {
        QByteArray csv = "user_id,bucket,impressions,clicks,orders\n";
        for (int user = 0; user < 200; ++user)
            csv += QByteArray::number(user) + (user < 140 ? ",a" : ",b") + ",5,1,0\n";
        const AbTotals totals = totalsOf(csv);
        VERIFY_CONTAINS(analyse(totals, {}).warnings.join(u' '), "70.0% of the users, not 50.0%");
        QVERIFY(analyse(totals, {{}, {{"a", 70}, {"b", 30}}}).warnings.isEmpty());
    }

    void theSplitTestMatchesTheChiSquareTables()
    {
        COMPARE_NEAR(splitPValue(std::array{60.0, 40.0}, std::array{1.0, 1.0}), 0.0455003, 1e-7);
        COMPARE_NEAR(splitPValue(std::array{60.0, 40.0, 50.0}, std::array{1.0, 1.0, 1.0}), 0.1353353, 1e-7);
        COMPARE_NEAR(splitPValue(std::array{60.0, 40.0, 50.0, 100.0}, std::array{1.0, 1.0, 1.0, 2.0}), 0.2614641, 1e-7);
    }

    void intervalsCoverZeroInNineteenOfTwentyAaTests()
    {
        // Users differ widely in how much they see and how keenly they click, so that impressions are not independent.
        constexpr int tests = 2000;
        Random random(4);
        std::array<double, 3> covered{};
        for (int test = 0; test < tests; ++test) {
            std::array<std::array<Rate, 2>, covered.size()> rates;
            for (int user = 0; user < 500; ++user) {
                const int impressions = 1 + random.below(1 + random.below(40));
                const double keenness = 0.6 * std::pow(random.uniform(), 2);
                double clicks = 0;
                double orders = 0;
                for (int impression = 0; impression < impressions; ++impression) {
                    const double draw = random.uniform();
                    clicks += draw < keenness ? 1 : 0;
                    orders += draw < 0.3 * keenness ? 1 : 0;
                }
                const int bucket = random.below(2);
                rates[0].at(bucket).add(clicks, impressions);
                rates[1].at(bucket).add(orders, clicks);
                rates[2].at(bucket).add(orders * std::exp(0.5 * random.normal()), 1);
            }
            for (std::size_t metric = 0; metric < rates.size(); ++metric) {
                const Lift lift = liftOf(rates.at(metric)[0], rates.at(metric)[1]);
                covered.at(metric) += lift.low <= 0 && 0 <= lift.high ? 1.0 / tests : 0;
            }
        }
        qInfo("Coverage: CTR %.4f, CVR %.4f, value %.4f", covered[0], covered[1], covered[2]);
        for (const double share : covered)
            COMPARE_NEAR(share, 0.95, 0.015);
    }
};

LIFELENS_TEST(AbTestTest)

} // namespace lifelens::quotas

#include "ab_test_test.moc"
