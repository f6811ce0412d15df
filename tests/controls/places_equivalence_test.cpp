#include "tests/support/simulated_places.h"
#include "tests/support/test.h"

namespace lifelens::tests {

/// The same facts, however they are recorded, give the same answers.
class PlacesEquivalenceTest : public QObject {
    Q_OBJECT

    using Truth = SimulatedPlaces::Truth;
    using Predictions = PlacesWorkspace::Predictions;

    const SimulatedPlaces m_places{300, 0.25};
    const QByteArray m_activity = m_places.formatActivity();
    const QByteArray m_checks = m_places.formatChecks(SimulatedPlaces::isInFirstHalf);
    Predictions m_expected;

    /// Trains on the tables, by kind, and returns the predictions.
    static Predictions trainAndPredict(const std::map<std::string, QByteArray>& tables, QJsonObject* run = nullptr)
    {
        const PlacesWorkspace workspace;
        for (const auto& [kind, csv] : tables)
            workspace.importCsv(kind, csv);
        const QJsonObject trained = workspace.train("r");
        if (run)
            *run = trained;
        return workspace.predict("r");
    }

    void verifyClosuresAreFound(const Predictions& predictions) const
    {
        for (const Truth& truth : m_places.truths())
            QCOMPARE(predictions.at(truth.index).probability > 0.5, truth.isClosed);
    }

private Q_SLOTS:
    void initTestCase()
    {
        m_expected = trainAndPredict({{"activity", m_activity}, {"checks", m_checks}});
        verifyClosuresAreFound(m_expected);
    }

    void closingDatesBesideOpenChecksEqualClosedChecks()
    {
        const QByteArray places = m_places.formatPlaces("closed_on", [](const Truth& truth) {
            return truth.isClosed && SimulatedPlaces::isInFirstHalf(truth) ? SimulatedPlaces::formatClosingDate(truth)
                                                                           : "";
        });
        const QByteArray openChecks = m_places.formatChecks(
            [](const Truth& truth) { return !truth.isClosed && SimulatedPlaces::isInFirstHalf(truth); });
        QVERIFY(trainAndPredict({{"activity", m_activity}, {"places", places}, {"checks", openChecks}}) == m_expected);
        QVERIFY(trainAndPredict({{"activity", m_activity}, {"places", places}, {"checks", m_checks}}) == m_expected);
    }

    void closingDatesAfterAllOpenChecksStillTeachThatSilenceIsClosure()
    {
        const QByteArray places = m_places.formatPlaces("closed_on", [](const Truth& truth) {
            return truth.isClosed && SimulatedPlaces::isInFirstHalf(truth) ? SimulatedPlaces::formatClosingDate(truth)
                                                                           : "";
        });
        QByteArray checks =
            m_places.formatChecks([](const Truth& truth) { return truth.index % 2 == 0; }, "2022-06-05");
        QJsonObject run;
        const Predictions predictions = trainAndPredict(
            {{"activity", m_activity}, {"places", places}, {"checks", checks.replace(",closed", ",open")}}, &run);
        QVERIFY(run["metrics"].toObject().isEmpty());
        for (const Truth& truth : m_places.truths())
            QCOMPARE(predictions.at(truth.index).band != u"open", truth.isClosed);
    }

    void decisionsEqualChecks_data()
    {
        QTest::addColumn<bool>("isAudit");
        QTest::newRow("audits") << true;
        QTest::newRow("picked") << false;
    }

    void decisionsEqualChecks()
    {
        QFETCH(const bool, isAudit);
        const PlacesWorkspace workspace;
        workspace.importCsv("activity", m_activity);
        workspace.train("rule", {}, "recency");
        QByteArray decisions = m_checks;
        decisions.replace("checked_on,status", "audit,decision").replace("2024-01-05", isAudit ? "yes" : "no");
        workspace.runCommand("review", {"--merge", workspace.write("decisions.csv", decisions)});
        workspace.train("r");
        for (const auto& [index, prediction] : workspace.predict("r")) {
            const PlacesWorkspace::Prediction& expected = m_expected.at(index);
            QCOMPARE(prediction.band, expected.band);
            QCOMPARE(prediction.source, expected.source == u"check" ? "decision" : "model");
            QVERIFY(!isAudit || prediction.probability == expected.probability);
        }
    }

    void aPlaceholderClosingDateEqualsAnEmptyOne()
    {
        const auto formatRegister = [&](const QStringList& placeholders) {
            return m_places.formatPlaces("closed_on", [&](const Truth& truth) {
                return truth.isClosed ? SimulatedPlaces::formatClosingDate(truth)
                                      : placeholders[truth.index % placeholders.size()];
            });
        };
        const Predictions expected = trainAndPredict({{"activity", m_activity}, {"places", formatRegister({""})}});
        verifyClosuresAreFound(expected);
        const QByteArray places = formatRegister({"2099-12-31", "9999-12-31", "1900-01-01", "2000-01-01", ""});
        QVERIFY(trainAndPredict({{"activity", m_activity}, {"places", places}}) == expected);
    }

    void aClosingDateShortlyAfterTheDataIsAClosureAndPlaceholdersAloneAreNone()
    {
        const PlacesWorkspace workspace;
        workspace.importCsv("activity", m_activity);
        workspace.importCsv("places", m_places.formatPlaces("closed_on", [](const Truth& truth) {
            return QString(truth.index == 0 ? "2024-06-30" : "2099-12-31");
        }));
        QCOMPARE(workspace.train("r", {}, {})["model"], "recency");
        for (const auto& [index, prediction] : workspace.predict("r"))
            QCOMPARE(prediction.band == u"expired" && prediction.source == u"check", index == 0);
    }

    void repeatedChecksCountOnce()
    {
        const QByteArray rows = m_checks.mid(m_checks.indexOf('\n') + 1);
        QJsonObject run;
        QVERIFY(trainAndPredict({{"activity", m_activity}, {"checks", m_checks + rows.repeated(900)}}, &run) ==
                m_expected);
        QCOMPARE(run.value("metrics")["test_rows"].toInt(), rows.count('\n'));

        QByteArray monthly = m_checks;
        for (const char* date : {"2023-11-05", "2023-12-05"})
            monthly += QByteArray(rows).replace("2024-01-05", date);
        trainAndPredict({{"activity", m_activity}, {"checks", monthly}}, &run);
        QCOMPARE(run.value("metrics")["test_rows"].toInt(), rows.count('\n'));
        // Three checks of under 59 closures do not add up to enough for an expired band.
        QCOMPARE(run.value("details")["thresholds"]["expired"].toDouble(), 2.0);
    }

    void oneStrayRowChangesNothing_data()
    {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QByteArray>("row");
        for (const char* month : {"2042-06", "2024-01", "2002-06", "2199-12"})
            QTest::addRow("activity %s", month) << "activity" << "p1," + QByteArray(month) + ",4\n";
        for (const char* date : {"2042-01-05", "1924-01-05"})
            QTest::addRow("checks %s", date) << "checks" << "p1," + QByteArray(date) + ",closed\n";
    }

    void oneStrayRowChangesNothing()
    {
        QFETCH(const QString, kind);
        QFETCH(const QByteArray, row);
        std::map<std::string, QByteArray> tables{{"activity", m_activity}, {"checks", m_checks}};
        tables[kind.toStdString()] += row;
        QJsonObject run;
        QVERIFY(trainAndPredict(tables, &run) == m_expected);
        QVERIFY(!PlacesWorkspace::findValidationEntries(run, "stray_" + kind).isEmpty());
    }

    void oneStrayEventInASparseSourceChangesNothing()
    {
        QByteArray events = "user_id,time,category,venue_id\n";
        for (int month = 1; month <= 12; ++month) {
            for (int place = 1; place <= 3; ++place)
                events += QString("u,2023-%1-03 10:00,Cafe,p%2\n").arg(month, 2, 10, QChar(u'0')).arg(place).toUtf8();
        }
        std::map<std::string, QByteArray> tables{{"activity", m_activity}, {"checks", m_checks}, {"events", events}};
        const Predictions expected = trainAndPredict(tables);
        tables["events"] += "u,2032-05-03 10:00,Cafe,p1\n";
        QVERIFY(trainAndPredict(tables) == expected);
    }

    void oneLargeValueKeepsTheLastMonth()
    {
        QJsonObject run;
        const Predictions predictions =
            trainAndPredict({{"activity", m_activity + "p1,2023-11,99999999\n"}, {"checks", m_checks}}, &run);
        QCOMPARE(run.value("details")["as_of"], "2024-01");
        for (const auto& [index, prediction] : predictions)
            QCOMPARE(prediction.band, m_expected.at(index).band);
    }
};

LIFELENS_TEST(PlacesEquivalenceTest)

} // namespace lifelens::tests

#include "places_equivalence_test.moc"
