#include "tests/support/simulated_places.h"
#include "tests/support/test.h"

namespace lifelens::tests {

/// Negative controls: inputs that are written from the label must not reach the model.
class PlacesLeakageTest : public QObject {
    Q_OBJECT

    using Truth = SimulatedPlaces::Truth;

private Q_SLOTS:
    void theDefaultModelScoresAtChanceOnRandomLabels()
    {
        // The labels are independent of the activity, and every other column is written as a register would write it.
        const SimulatedPlaces places(700, 0, 0.3);
        const auto isClosed = [](const Truth& truth) { return Random(mix(7, truth.index)).chance(0.3); };
        const auto isChecked = [](const Truth& truth) { return truth.draw < 0.85; };
        const PlacesWorkspace workspace;
        workspace.importCsv("activity", places.formatActivity("is_open,zip", [&](const Truth& truth, Month month) {
            const bool isListedClosed = isClosed(truth) && month >= SimulatedPlaces::endMonth - 4 - truth.index % 6;
            return QString("%1,%2").arg(isListedClosed ? 0 : 1).arg(50'000 + truth.index % 40);
        }));
        workspace.importCsv(
            "places",
            places.formatPlaces(
                "name,category,latitude,longitude,created_on,verified_on,closed_on,popularity,state,reason,floor",
                [&](const Truth& truth) {
                    const bool hasClosingDate = isClosed(truth) && isChecked(truth) && truth.index % 2 == 0;
                    return QStringList{"Shop",
                                       truth.index % 3 == 0 ? "Cafe" : "Barber",
                                       isClosed(truth) && truth.index % 3 != 0 ? "" : QString::number(30 + truth.draw),
                                       "120.1",
                                       QString("20%1-03-01").arg(10 + truth.index % 11),
                                       isChecked(truth) && !isClosed(truth) ? "2024-01-05" : "2021-06-01",
                                       hasClosingDate ? QString("2023-0%1-10").arg(1 + truth.index % 9) : "9999-12-31",
                                       QString::number(1 + truth.index % 17),
                                       isClosed(truth) ? "I" : "A",
                                       isClosed(truth) && truth.index % 5 < 3 ? "lease" : "",
                                       QString::number(truth.index % 7)}
                        .join(u',');
                }));
        QString checks = "place_id,checked_on,status\n";
        for (const Truth& truth : places.truths()) {
            if (isChecked(truth) && (!isClosed(truth) || truth.index % 2 == 1))
                checks += truth.formatId() + (isClosed(truth) ? ",2024-01-05,closed\n" : ",2024-01-05,open\n");
        }
        workspace.importCsv("checks", checks.toUtf8());

        const QJsonObject run = workspace.train("r", {}, {});
        QCOMPARE(run["model"], "blend");
        COMPARE_NEAR(run["metrics"]["roc_auc"].toDouble(), 0.5, 0.08);
        QVERIFY(run["metrics"]["test_rows"].toInt() > 550);
        for (const char* name : {"is_open", "state", "reason", "coordinates"})
            VERIFY_CONTAINS(PlacesWorkspace::findValidationEntries(run, "giveaway"), name);
        QVERIFY(run["details"]["inputs_used"].toArray().contains("floor"));
        for (const auto& [index, prediction] : workspace.predict("r"))
            QVERIFY(prediction.band != u"expired" || prediction.source == u"check");
    }

    void aVerificationWrittenByTheChecksIsAsGoodAsNone_data()
    {
        QTest::addColumn<QString>("openDate");
        QTest::addColumn<QString>("otherDate");
        QTest::newRow("the day of the check") << "2023-10-15" << "2021-09-10";
        QTest::newRow("only found open") << "2023-10-15" << "";
        QTest::newRow("days before the check") << "2023-09-28" << "2021-09-10";
    }

    void aVerificationWrittenByTheChecksIsAsGoodAsNone()
    {
        QFETCH(const QString, openDate);
        QFETCH(const QString, otherDate);
        const SimulatedPlaces places(400, 0.2, 0.1);
        const PlacesWorkspace workspace;
        workspace.importCsv("activity", places.formatActivity());
        workspace.importCsv("checks", places.formatChecks(SimulatedPlaces::isInFirstHalf, "2023-10-15"));
        workspace.train("without");
        workspace.importCsv("places", places.formatPlaces("verified_on", [&](const Truth& truth) {
            return SimulatedPlaces::isInFirstHalf(truth) && !truth.isClosed ? openDate : otherDate;
        }));
        QVERIFY(!workspace.train("with").value("details")["inputs_used"].toArray().contains("verified_on"));
        QVERIFY(workspace.predict("with") == workspace.predict("without"));
        QVERIFY(workspace.predict("with", {"--data=d"}) == workspace.predict("without"));
    }

    void aVerificationFromBeforeTheChecksIsKeptDespiteOneMistypedYear()
    {
        const SimulatedPlaces places(200, 0.2);
        const PlacesWorkspace workspace;
        workspace.importCsv("activity", places.formatActivity());
        workspace.importCsv("checks", places.formatChecks([](const Truth&) { return true; }));
        workspace.importCsv("places", places.formatPlaces("verified_on", [](const Truth& truth) {
            return truth.index == 0 ? QString("2024-03-01") : QString("2022-0%1-01").arg(1 + truth.index % 6);
        }));
        QVERIFY(workspace.train("r").value("details")["inputs_used"].toArray().contains("verified_on"));
    }

    void aStatusAmongTheSourcesIsNamedAndLeftOut_data()
    {
        QTest::addColumn<QString>("form");
        for (const char* form : {"snapshot", "history", "counter", "survivors"})
            QTest::newRow(form) << form;
    }

    void aStatusAmongTheSourcesIsNamedAndLeftOut()
    {
        QFETCH(const QString, form);
        const SimulatedPlaces places(300, 0.25, 0.3);
        const PlacesWorkspace workspace;
        workspace.importCsv("activity", places.formatActivity("is_open", [&](const Truth& truth, Month month) {
            const int closedMonths = truth.isClosed ? std::max(month - truth.stopMonth + 1, 0) : 0;
            if (form == u"survivors")
                return truth.isClosed ? QString() : QString::number(1 + month % 3);
            return QString::number(form == u"counter"   ? closedMonths
                                   : form == u"history" ? int{closedMonths == 0}
                                                        : int{!truth.isClosed});
        }));
        workspace.importCsv("checks", places.formatChecks([](const Truth&) { return true; }));
        const QJsonObject run = workspace.train("r");
        VERIFY_CONTAINS(PlacesWorkspace::findValidationEntries(run, "giveaway"), "is_open");
        QCOMPARE(run["details"]["inputs_used"].toArray(), QJsonArray{"orders"});
        QVERIFY(run["metrics"]["average_precision"].toDouble() < 0.75);
    }

    void aColumnThatDescribesThePlaceIsNoSignOfLife()
    {
        const SimulatedPlaces places(200, 0.2);
        const PlacesWorkspace workspace;
        workspace.importCsv("activity",
                            places.formatActivity("zip,lng,record_id,reviews", [](const Truth& truth, Month month) {
                                const bool hasReview = month < truth.stopMonth && (month + truth.index) % 4 == 0;
                                return QString("%1,-93.6,%2,%3")
                                    .arg(50'010 + truth.index % 3)
                                    .arg(truth.index * 100 + month)
                                    .arg(hasReview ? "1" : "");
                            }));
        const QJsonObject run = workspace.train("r", {}, {});
        QCOMPARE(run["details"]["inputs_used"].toArray(), (QJsonArray{"orders", "reviews"}));
        VERIFY_CONTAINS(PlacesWorkspace::findValidationEntries(run, "constant_source"), "zip");
        const auto predictions = workspace.predict("r");
        for (const Truth& truth : places.truths())
            QCOMPARE(predictions.at(truth.index).band, truth.isClosed ? "review" : "open");
    }
};

LIFELENS_TEST(PlacesLeakageTest)

} // namespace lifelens::tests

#include "places_leakage_test.moc"
