#include "core/needs/metrics.h"
#include "core/quotas/kld.h"
#include "core/random.h"
#include "tests/support/test.h"

namespace lifelens::quotas {

class KldTest : public QObject {
    Q_OBJECT

    static Balance balanceOf(const std::vector<double>& real, const std::vector<double>& shares)
    {
        Balance balance(real.size());
        balance.real = real;
        std::ranges::transform(shares, balance.quota.begin(), [&](double share) { return share * balance.orders(); });
        return balance;
    }

    /// As if each order were another user's.
    static PeriodKlds measured(const std::vector<Balance>& periods)
    {
        Random random(0);
        std::vector<ClusterTotals> totals;
        for (const Balance& period : periods) {
            ClusterTotals& own = totals.emplace_back(period.real.size());
            for (std::size_t need = 0; need < period.real.size(); ++need) {
                for (int order = 0; order < std::lround(period.real[need]); ++order)
                    own.addOrder(random.below(userClusterCount), need, {});
            }
        }
        return Resamples(totals).measure(periods, 0);
    }

private Q_SLOTS:
    void periodsWeighEquallyAndEmptyOnesNotAtAll()
    {
        const PeriodKlds klds =
            measured({balanceOf({30, 10}, {0.5, 0.5}), Balance(2), balanceOf({500, 500}, {0.8, 0.2})});
        COMPARE_NEAR(klds.byPeriod[0].value, 0.130812036, 1e-9);
        QCOMPARE(klds.byPeriod[0].noiseFloor, 1.0 / 80);
        QVERIFY(std::isnan(klds.byPeriod[1].value));
        COMPARE_NEAR(klds.mean.value, (0.130812036 + 0.223143551) / 2, 1e-9);
        QCOMPARE(klds.mean.orders, 1040.0);
    }

    void theNeedsPartsAddUpToKld()
    {
        const Balance balance = balanceOf({30, 10, 0}, {0.5, 0.3, 0.2});
        QCOMPARE(balance.partOfKld(2), 0.2);
        QCOMPARE(balance.partOfKld(0) + balance.partOfKld(1) + balance.partOfKld(2), balance.kld());
    }

    void aZeroQuotaWithOrdersIsInfiniteAndHasNoInterval()
    {
        const PeriodKlds klds = measured({balanceOf({30, 1}, {1, 0}), balanceOf({30, 0}, {1, 0})});
        QVERIFY(std::isinf(klds.byPeriod[0].value));
        QVERIFY(std::isnan(klds.byPeriod[0].low));
        QCOMPARE(klds.byPeriod[1].value, 0.0);
        QVERIFY(std::isinf(klds.mean.value));
    }

    void intervalsHoldTheirEstimateAndUsuallyTheTruth_data()
    {
        QTest::addColumn<int>("orders");
        QTest::addColumn<double>("tilt");
        QTest::newRow("few orders, perfect quotas") << 60 << 0.0;
        QTest::newRow("many orders, perfect quotas") << 1500 << 0.0;
        QTest::newRow("few orders, poor quotas") << 100 << 0.5;
        QTest::newRow("many orders, poor quotas") << 1500 << 0.5;
    }

    void intervalsHoldTheirEstimateAndUsuallyTheTruth()
    {
        QFETCH(int, orders);
        QFETCH(double, tilt);
        const std::vector truth{0.3, 0.2, 0.15, 0.1, 0.1, 0.05, 0.05, 0.05};
        std::vector<double> quota;
        std::ranges::transform(truth, std::back_inserter(quota),
                               [&](double share) { return std::lerp(share, 0.125, tilt); });
        const double trueKld = needs::divergence(truth, quota);
        Random random(3);
        constexpr int trials = 300;
        double covered = 0;
        double width = 0;
        for (int trial = 0; trial < trials; ++trial) {
            std::vector<double> real(truth.size());
            for (int order = 0; order < orders; ++order)
                ++real[random.pick(truth)];
            const Kld kld = measured({balanceOf(real, quota)}).mean;
            QVERIFY(kld.low <= kld.value && kld.value <= kld.high);
            covered += kld.low <= trueKld + 1e-12 && trueKld <= kld.high ? 1.0 / trials : 0;
            width += (kld.high - kld.low) / trials;
        }
        QVERIFY2(covered >= 0.92, qPrintable(QString::number(covered)));
        // 2n · KLD is about noncentral chi-square; the interval should span not much more than four of its deviations.
        const double deviation = std::sqrt(6 * 7 + 8 * orders * trueKld) / (2 * orders);
        QVERIFY2(width < 5 * deviation, qPrintable(QString::number(width / deviation)));
    }

    void intervalsHoldTheTruthWhenUsersRepeatTheirOrders_data()
    {
        QTest::addColumn<double>("tilt");
        QTest::newRow("perfect quotas") << 0.0;
        QTest::newRow("poor quotas") << 0.7;
    }

    void intervalsHoldTheTruthWhenUsersRepeatTheirOrders()
    {
        QFETCH(double, tilt);
        const std::vector truth{0.5, 0.25, 0.15, 0.1};
        std::vector<double> quota;
        std::ranges::transform(truth, std::back_inserter(quota),
                               [&](double share) { return std::lerp(share, 0.25, tilt); });
        const double trueKld = needs::divergence(truth, quota);
        Random random(4);
        constexpr int trialCount = 200;
        int coveredCount = 0;
        int coveredIfIndependentCount = 0;
        for (int trial = 0; trial < trialCount; ++trial) {
            ClusterTotals totals(truth.size());
            std::vector<double> real(truth.size());
            for (std::size_t user = 0; user < 150; ++user) {
                const int need = random.pick(truth);
                for (int order = random.below(30); order >= 0; --order) {
                    totals.addOrder(user, need, {});
                    ++real[need];
                }
            }
            const std::vector periods{balanceOf(real, quota)};
            const auto coversTruth = [&](const Kld& kld) {
                return kld.low <= trueKld + 1e-12 && trueKld <= kld.high ? 1 : 0;
            };
            coveredCount += coversTruth(Resamples({totals}).measure(periods, 0).mean);
            coveredIfIndependentCount += coversTruth(measured(periods).mean);
        }
        QVERIFY2(coveredCount >= 0.92 * trialCount, qPrintable(QString::number(coveredCount)));
        QVERIFY(coveredIfIndependentCount < 0.7 * trialCount);
    }

    void aQuotaThatFollowsEachUserIsResampledWithThem()
    {
        ClusterTotals totals(2);
        for (std::size_t user = 0; user < 40; ++user) {
            for (int order = 0; order < 50; ++order)
                totals.addOrder(user, user % 2, user % 2 == 0 ? std::array{1.0F, 0.0F} : std::array{0.0F, 1.0F});
        }
        const std::vector periods{balanceOf({1000, 1000}, {0.5, 0.5})};
        COMPARE_NEAR(Resamples({totals}).measure(periods, 1).mean.high, 0, 1e-5);
        QVERIFY(Resamples({totals}).measure(periods, 0).mean.high > 0.02);
    }
};

LIFELENS_TEST(KldTest)

} // namespace lifelens::quotas

#include "kld_test.moc"
