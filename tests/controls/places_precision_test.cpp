#include "core/places/bands.h"
#include "core/places/population_curve.h"
#include "tests/support/simulated_places.h"
#include "tests/support/test.h"

namespace lifelens::places {

using tests::PlacesWorkspace;
using tests::SimulatedPlaces;

/// The claimed precision of the expired band holds against a planted truth.
class PlacesPrecisionTest : public QObject {
    Q_OBJECT

    using DrawPlace = std::function<Scored(Random&)>;
    using CheckRate = std::function<double(const Scored&)>;

    struct TrialCounts {
        int bandCount = 0;
        /// The trials in which the unchecked places of the band had a precision under 95%.
        int violationCount = 0;
    };
    static constexpr int trialCount = 40;

    static TrialCounts runTrials(const DrawPlace& drawPlace, const CheckRate& computeCheckRate)
    {
        const tests::Scratch scratch;
        TrialCounts counts;
        for (int trial = 0; trial < trialCount; ++trial) {
            Random random(trial);
            std::vector<Scored> checked;
            std::vector<Scored> unchecked;
            tables::Probabilities probabilities;
            tables::Numbers idleMonths;
            for (int index = 0; index < 8000; ++index) {
                const Scored place = drawPlace(random);
                (random.chance(computeCheckRate(place)) ? checked : unchecked).push_back(place);
            }
            for (const Scored& place : unchecked) {
                probabilities.push_back(place.probability);
                idleMonths.push_back(place.idleMonths);
            }
            const tables::Frame frame{{{{"place_id", tables::ValueType::Id},
                                        tables::Texts{{"unchecked"}, std::vector<Code>(unchecked.size())}},
                                       {{"p_expired", tables::ValueType::Probability}, probabilities},
                                       {{"idle_months", tables::ValueType::Number}, idleMonths}}};
            const Curve curve =
                buildPopulationCurve(checked, {}, {frame.fields(), {writePart(scratch.path(""), frame)}});
            const Cut band = cutAt(curveOf(unchecked), Thresholds::of(curve, 0.95).expired);
            counts.bandCount += band.flagged() > 0 ? 1 : 0;
            counts.violationCount += band.closed < 0.95 * band.flagged() ? 1 : 0;
        }
        return counts;
    }

    /// A fifth of the places are silent, score high in no useful order, and have closed at `rate`.
    static DrawPlace drawWithSilentClosureRate(double rate)
    {
        return [rate](Random& random) {
            const bool isSilent = random.chance(0.2);
            return Scored{static_cast<float>((isSilent ? 0.96 : 0) + 0.03 * random.uniform()),
                          isSilent && random.chance(rate), false, isSilent ? 8.0F : 0.0F};
        };
    }

private Q_SLOTS:
    void aRandomSampleEarnsABandWhenItsPrecisionIsWellAboveTheTarget()
    {
        const TrialCounts counts = runTrials(drawWithSilentClosureRate(0.985), [](const Scored&) { return 0.3; });
        QVERIFY2(counts.bandCount >= trialCount * 9 / 10, qPrintable(QString::number(counts.bandCount)));
        QCOMPARE(counts.violationCount, 0);
    }

    void tryingManyThresholdsGainsNothing()
    {
        QVERIFY(runTrials(drawWithSilentClosureRate(0.94), [](const Scored&) { return 0.3; }).bandCount <= 2);
    }

    void overCheckedClosuresDoNotInflateThePrecision()
    {
        const CheckRate enriched = [](const Scored& place) { return place.isClosed ? 0.5 : 0.05; };
        QVERIFY(runTrials(drawWithSilentClosureRate(0.9), enriched).violationCount <= 2);
    }

    void checksThatFollowTheScoreDoNotInflateThePrecision()
    {
        const DrawPlace calibrated = [](Random& random) {
            const double probability = random.chance(0.3) ? 1 - 0.5 * std::pow(random.uniform(), 4) : 0.01;
            return Scored{static_cast<float>(probability), random.chance(probability), false, 0};
        };
        const TrialCounts counts = runTrials(calibrated, [](const Scored& place) {
            return place.probability > 0.95 ? 0.6 : place.probability > 0.5 ? 0.02 : 0.4;
        });
        QVERIFY2(counts.violationCount <= 2, qPrintable(QString::number(counts.violationCount)));
        QVERIFY2(counts.bandCount >= trialCount / 2, qPrintable(QString::number(counts.bandCount)));
    }

    void aScoreThatIsExtrapolatedToUncheckedSilencesEarnsNoBand()
    {
        // Only long silences were checked, and the model gives short ones the same score.
        const DrawPlace extrapolated = [](Random& random) {
            const int idleMonths = random.chance(0.2) ? (random.chance(0.5) ? 14 : 4) : 0;
            return Scored{static_cast<float>((idleMonths > 0 ? 0.96 : 0) + 0.03 * random.uniform()),
                          random.chance(idleMonths == 14 ? 0.998 : 0.17 * idleMonths), false,
                          static_cast<float>(idleMonths)};
        };
        QCOMPARE(runTrials(extrapolated, [](const Scored& place) { return place.idleMonths == 4 ? 0 : 0.4; }).bandCount,
                 0);
    }

    void enrichedChecksLeaveTheModelsBandEmpty()
    {
        const SimulatedPlaces places(2500, 0.1, 0.02);
        const PlacesWorkspace workspace;
        workspace.importCsv("activity", places.formatActivity());
        workspace.importCsv("checks", places.formatChecks([](const SimulatedPlaces::Truth& truth) {
            return truth.draw < (truth.isClosed ? 0.7 : 0.03);
        }));
        VERIFY_CONTAINS(workspace.train("r").value("details")["notes"][0].toString(), "That is corrected from");
        for (const auto& [index, prediction] : workspace.predict("r"))
            QVERIFY(prediction.band != u"expired" || places.truths()[index].isClosed);
    }

    void noPlaceUnderOneHalfIsExpiredByTheModel()
    {
        const SimulatedPlaces places(1000, 0.3);
        const PlacesWorkspace workspace;
        workspace.importCsv("activity", places.formatActivity());
        workspace.importCsv("checks", places.formatChecks([](const auto& truth) { return truth.draw < 0.7; }));
        const double threshold = workspace.train("r").value("details")["thresholds"]["expired"].toDouble();
        QVERIFY(threshold >= 0.5 && threshold <= 1);
        for (const auto& [index, prediction] : workspace.predict("r"))
            QVERIFY(prediction.band != u"expired" || places.truths()[index].isClosed);
    }
};

LIFELENS_TEST(PlacesPrecisionTest)

} // namespace lifelens::places

#include "places_precision_test.moc"
