#include "core/needs/metrics.h"
#include "tests/support/test.h"

namespace lifelens::needs {

class MetricsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void sortAccuracyFallsEvenlyFromTheFirstRankToTheLast()
    {
        const std::array shares{0.4F, 0.3F, 0.15F, 0.1F, 0.05F};
        QCOMPARE(sortAccuracy(shares, 0), 1.0);
        QCOMPARE(sortAccuracy(shares, 1), 0.75);
        QCOMPARE(sortAccuracy(shares, 4), 0.0);
    }

    void aTieTakesTheMeanOfItsRanks()
    {
        QCOMPARE(sortAccuracy(std::array{0.4F, 0.2F, 0.2F, 0.2F, 0.0F}, 2), 0.5);
        QCOMPARE(sortAccuracy(std::array{0.5F, 0.5F}, 0), 0.5);
    }

    void divergenceMatchesAWorkedExample()
    {
        // 0.75 ln(0.75 / 0.5) + 0.25 ln(0.25 / 0.5)
        COMPARE_NEAR(divergence(std::array{3.0, 1.0}, std::array{0.5, 0.5}), 0.130812036, 1e-9);
        QVERIFY(std::isinf(divergence(std::array{3.0, 1.0}, std::array{1.0, 0.0})));
    }

    void eachWayIsScoredOverItsOwnScenes()
    {
        Scorecard card({"a", "b", "c"}, true);
        const std::array shares{0.5F, 0.3F, 0.2F};
        card.add({{.need = 0, .way = Way::Delivery}, only(0), 0.9F}, shares);
        card.add({{.need = 1, .way = Way::Delivery}, only(0), 0.9F}, shares);
        card.add({{.need = 2, .way = Way::InStore}, only(0), 0.9F}, shares);
        const runs::Metrics metrics = card.metrics();
        QCOMPARE(metrics.at("sa"), 0.5);
        QCOMPARE(metrics.at("vdsa"), 0.75);
        QCOMPARE(metrics.at("issa"), 0.0);
        QCOMPARE(metrics.at("sa_new_needs"), 0.25);
        QCOMPARE(metrics.at("top1"), 1.0 / 3);
        QCOMPARE(metrics.at("recall:a"), 1.0);
        COMPARE_NEAR(metrics.at("log_loss"), -std::log(0.5 * 0.3 * 0.2) / 3, 1e-6);
        COMPARE_NEAR(metrics.at("calibration_error"), 0.5 - 1.0 / 3, 1e-6);
    }

    void withOneWayItsMetricsDropOut()
    {
        Scorecard card({"a", "b"}, false);
        card.add({{.need = 0, .way = Way::InStore}}, std::array{0.6F, 0.4F});
        QVERIFY(card.metrics().contains("sa"));
        QVERIFY(!card.metrics().contains("issa"));
    }
};

LIFELENS_TEST(MetricsTest)

} // namespace lifelens::needs

#include "metrics_test.moc"
