#include "core/experiments/bootstrap.h"
#include "core/experiments/sweep.h"
#include "core/random.h"
#include "tests/support/test.h"

namespace lifelens::tests {

using namespace experiments;

class BootstrapTest : public QObject {
    Q_OBJECT

    static Replicates replicatesOf(const TestRows& test, const Criterion& criterion)
    {
        std::vector<std::uint32_t> rows(test.units.size());
        std::iota(rows.begin(), rows.end(), 0);
        return Bootstrap(test.units).replicate(test, criterion, rows, rows);
    }

private Q_SLOTS:
    void averagePrecisionFollowsAWorkedExampleWithATie()
    {
        // Found at precision 1, then two together at 3/4: scikit-learn gives the same.
        const TestRows test{.units = {1, 2, 3, 4, 5}, .truths = {1, 0, 1, 1, 0}};
        const Estimate estimate =
            replicatesOf(test, {.kind = Criterion::Kind::AveragePrecision, .values = {0.9, 0.8, 0.5, 0.5, 0.1}})
                .estimate();
        COMPARE_NEAR(estimate.value, (1 + 2 * 0.75) / 3, 1e-12);
        QVERIFY(std::isnan(estimate.low));
    }

    void intervalsCoverTheTruthThoughAUsersRowsAreAlike()
    {
        constexpr int trials = 200;
        Random random(1);
        int covered = 0;
        for (int trial = 0; trial < trials; ++trial) {
            TestRows test;
            Criterion difference;
            for (int user = 0; user < 80; ++user) {
                const double own = random.normal();
                for (int row = 0; row < 10; ++row) {
                    test.units.push_back(mix(trial, user));
                    test.truths.push_back(0);
                    difference.values.push_back(static_cast<float>(own + random.normal()));
                }
            }
            covered += replicatesOf(test, difference).estimate().excludesZero() ? 0 : 1;
        }
        COMPARE_NEAR(static_cast<double>(covered) / trials, 0.945, 0.04);
    }

    void manyUsersGiveTheTextbookInterval()
    {
        Random random(2);
        TestRows test{.truths = std::vector<int>(40'000)};
        Criterion noise;
        for (std::size_t user = 0; user < test.truths.size(); ++user) {
            test.units.push_back(mix(user, 0));
            noise.values.push_back(static_cast<float>(random.normal()));
        }
        const Estimate estimate = replicatesOf(test, noise).estimate();
        COMPARE_NEAR(estimate.high - estimate.low, 2 * 1.96 / 200, 0.002);
    }

    void aSweepHasEveryCombinationAndNamesWhatVaries()
    {
        const runs::ModelType model{"needs", "m", {}, {{"a", 1, {}, 0, 9}, {"b", 1, {}, 0, 9}}};
        const std::vector<Variant> variants = sweepOf(model, {}, {"a=1, 2", "user_id=true", "b=3,4,5"});
        QCOMPARE(variants.size(), 6U);
        QCOMPARE(variants.back().name, "m a=2 b=5");
        QCOMPARE(variants.back().assignments, (QStringList{"a=2", "user_id=true", "b=5"}));
        VERIFY_CONTAINS(unlessRefused([&] { sweepOf(model, {}, {"a=1,20"}); }), "“20”");
    }
};

LIFELENS_TEST(BootstrapTest)

} // namespace lifelens::tests

#include "bootstrap_test.moc"
