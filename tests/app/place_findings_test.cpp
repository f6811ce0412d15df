#include "core/quotas/supply.h"
#include "tests/support/simulated_places.h"
#include "tests/support/test.h"

#include <set>

namespace lifelens::tests {

/// Checks and decisions outrank the model, and the analyst's target outlives a run.
class PlaceFindingsTest : public QObject {
    Q_OBJECT

    using Truth = SimulatedPlaces::Truth;

    const SimulatedPlaces m_places{600, 0.4};
    std::unique_ptr<PlacesWorkspace> m_workspace;

    const Truth& findPlace(bool isClosed, bool isChecked) const
    {
        return *std::ranges::find_if(m_places.truths(), [&](const Truth& truth) {
            return truth.isClosed == isClosed && SimulatedPlaces::isInFirstHalf(truth) == isChecked;
        });
    }

    /// The place's band and its source, which `predict`, `predict --data` and `review` must agree on.
    QString findBand(const Truth& truth) const
    {
        std::set<QString> answers;
        for (const QStringList& options : {QStringList(), QStringList("--data=d")}) {
            const PlacesWorkspace::Prediction prediction = m_workspace->predict("r", options).at(truth.index);
            answers.insert(prediction.band + ' ' + prediction.source);
        }
        for (const char* view : {"--show=flagged", "--show=open"}) {
            for (const QJsonValue place : m_workspace->runJson("review", {view, "--limit=999"})["places"].toArray()) {
                if (place["place_id"] == truth.formatId() &&
                    (place["band"] == "open") == (view == QString("--show=open")))
                    answers.insert("listed " + place["band"].toString() + ' ' + place["band_source"].toString());
            }
        }
        const QString answer =
            *std::ranges::find_if(answers, [](const QString& text) { return !text.startsWith("listed"); });
        return answers == std::set{answer, "listed " + answer} ? answer
                                                               : QStringList(answers.begin(), answers.end()).join(u';');
    }

    QJsonValue loadThresholds(const QString& run) const
    {
        return m_workspace->runJson("review", {"--run=" + run}).value("thresholds");
    }

private Q_SLOTS:
    void init()
    {
        m_workspace = std::make_unique<PlacesWorkspace>();
        m_workspace->importCsv("activity", m_places.formatActivity());
        m_workspace->importCsv("checks", m_places.formatChecks(SimulatedPlaces::isInFirstHalf));
        m_workspace->train("r");
    }

    void theBandFollowsTheLatestFinding()
    {
        const Truth& place = findPlace(false, true);
        QCOMPARE(findBand(findPlace(false, false)), "open model");
        QCOMPARE(findBand(place), "open check");
        m_workspace->runCommand("review", {"--decide=moved", "--place=" + place.formatId()});
        QCOMPARE(findBand(place), "expired decision");
        QCOMPARE(m_workspace->predict("r", {"--rows=test"}).at(place.index).source, "model");

        // A check that is imported after the run, and a decision that is made in view of it.
        m_workspace->importCsv("checks",
                               ("place_id,checked_on,status\n" + place.formatId() + ",2024-03-02,open\n").toUtf8());
        QCOMPARE(findBand(place), "open check");
        m_workspace->runCommand("review", {"--decide=closed", "--place=" + place.formatId()});
        QCOMPARE(findBand(place), "expired decision");
        m_workspace->runCommand("review", {"--decide=undecided", "--place=" + place.formatId()});
        QCOMPARE(findBand(place), "open check");
    }

    void newActivityOutdatesAClosure()
    {
        const Truth& place = findPlace(true, true);
        QByteArray activity = m_places.formatActivity();
        for (const Truth& truth : m_places.truths()) {
            if (!truth.isClosed || truth.index == place.index)
                activity += QString("%1,2024-01,12\n%1,2024-02,12\n").arg(truth.formatId()).toUtf8();
        }
        m_workspace->importCsv("activity", activity);
        const auto predictions = m_workspace->predict("r", {"--data=d"});
        for (const Truth& truth : m_places.truths())
            QCOMPARE(predictions.at(truth.index).source == u"check",
                     SimulatedPlaces::isInFirstHalf(truth) && truth.index != place.index);
    }

    void supplyObeysDecisionsAndIgnoresPlaceholders()
    {
        const QString reopened = findPlace(true, true).formatId();
        const QString decided = findPlace(false, false).formatId();
        m_workspace->runCommand("review", {"--decide=open", "--place=" + reopened});
        m_workspace->runCommand("review", {"--decide=closed", "--place=" + decided});
        m_workspace->importCsv("places", m_places.formatPlaces("closed_on", [](const Truth&) { return "2099-12-31"; }));
        const Dictionary expired =
            quotas::findExpiredPlaces(workspace::Workspace(m_workspace->workspace()), m_workspace->dataset());
        for (const Truth& truth : m_places.truths()) {
            const QString id = truth.formatId();
            QCOMPARE(expired.find(id.toStdString()) != noCode,
                     id == decided || (truth.isClosed && SimulatedPlaces::isInFirstHalf(truth) && id != reopened));
        }
    }

    void theTargetSurvivesApplyAndRetrain()
    {
        QVERIFY(loadThresholds("r")["expired"].toDouble() <= 1);
        m_workspace->runCommand("review", {"--target=0.999"});
        m_workspace->runCommand("apply", {"r", "--data=d", "--name=applied"});
        m_workspace->train("retrained");
        for (const char* run : {"r", "applied", "retrained"}) {
            QCOMPARE(loadThresholds(run)["target"].toDouble(), 0.999);
            QCOMPARE(loadThresholds(run)["expired"].toDouble(), 2.0);
        }
        m_workspace->train("relaxed", {"--set=target_precision=0.9"});
        m_workspace->runCommand("review", {"--run=applied", "--target=0.8"});
        m_workspace->runCommand("train", {"places", "--data=d", "--like=relaxed", "--name=alike"});
        for (const char* run : {"r", "applied", "relaxed", "alike"}) {
            QCOMPARE(loadThresholds(run)["target"].toDouble(), 0.8);
            QVERIFY(loadThresholds(run)["expired"].toDouble() <= 1);
        }
        m_workspace->runCommand("review", {"--run=r", "--review-from=0.01"});
        QCOMPARE(loadThresholds("retrained")["review"], loadThresholds("alike")["review"]);
        m_workspace->runCommand("apply", {"r", "--data=d", "--name=inherits"});
        QCOMPARE(loadThresholds("inherits")["review"].toDouble(), 0.01);
    }

    void theBandStatesItsAssumptionUntilAnAuditSettlesIt_data()
    {
        QTest::addColumn<QString>("verdict");
        QTest::addColumn<QString>("expected");
        QTest::newRow("confirmed") << "closed" << "has confirmed a precision above";
        QTest::newRow("refuted") << "open" << "shows a precision below";
    }

    void theBandStatesItsAssumptionUntilAnAuditSettlesIt()
    {
        QFETCH(const QString, verdict);
        QFETCH(const QString, expected);
        const QJsonObject sample = m_workspace->runJson("review", {"--show=audit", "--limit=999"});
        VERIFY_CONTAINS(sample["expired_band"].toString(), "This assumes");
        QCOMPARE(sample["rows"], 93);
        QStringList options{"--show=audit", "--decide=" + verdict};
        for (const QJsonValue place : sample["places"].toArray())
            options += "--place=" + place["place_id"].toString();
        m_workspace->runCommand("review", options);
        const QString text = m_workspace->runJson("review")["expired_band"].toString();
        VERIFY_CONTAINS(text, expected);
        QVERIFY(!text.contains("This assumes"));
    }
};

LIFELENS_TEST(PlaceFindingsTest)

} // namespace lifelens::tests

#include "place_findings_test.moc"
