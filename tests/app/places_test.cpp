#include "core/files.h"
#include "core/places/decisions.h"
#include "tests/support/test.h"
#include "tests/support/town.h"

#include <QProcess>

namespace lifelens::tests {

class PlacesTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;

    CliResult cli(const QString& command, const QStringList& arguments = {}) const
    {
        return runCli(QStringList{command, m_scratch->workspace()} + arguments);
    }

    QJsonObject json(const QString& command, const QStringList& arguments = {}) const
    {
        const CliResult result = cli(command, arguments + QStringList("--json"));
        if (result.exitCode != 0)
            fail(result.out + result.err);
        return result.json();
    }

    QJsonObject train(const QString& name, const QStringList& options = {}) const
    {
        return json("train", QStringList{"places", "--data", "d", "--name", name, "--set", "folds=2"} + options);
    }

    /// By the number in the place's id.
    std::map<int, double> predicted(const QString& run, const QStringList& options = {}) const
    {
        std::map<int, double> probabilities;
        for (const QString& line : cli("predict", QStringList{run, "--out", "-"} + options).out.split(u'\n').mid(1)) {
            if (!line.isEmpty())
                probabilities[line.section(u',', 0, 0).mid(1).toInt()] = line.section(u',', 1, 1).toDouble();
        }
        return probabilities;
    }

    static std::ptrdiff_t flagged(const std::map<int, double>& probabilities, const std::function<bool(int)>& among)
    {
        return std::ranges::count_if(probabilities,
                                     [&](auto place) { return among(place.first) && place.second > 0.5; });
    }

    QJsonArray queue() const { return json("review", {"--limit", "1000"})["places"].toArray(); }

    void decideTruly(int count) const
    {
        std::array<QStringList, 2> options{QStringList{"--decide", "open"}, QStringList{"--decide", "closed"}};
        const QJsonArray listed = queue();
        for (int row = 0; row < count; ++row) {
            const QString id = listed[row][u"place_id"].toString();
            options.at(Town::isClosed(id.mid(1).toInt()) ? 1 : 0) << "--place" << id;
        }
        for (const QStringList& each : options) {
            if (each.size() > 2)
                json("review", each);
        }
    }

private Q_SLOTS:
    void init() { m_scratch = std::make_unique<Scratch>(); }

    void aModelFindsClosuresAndSparesTheYoungAndThoseThatASilentSourceHides_data()
    {
        QTest::addColumn<QString>("model");
        for (const char* model : {"recency", "lightgbm", "lstm", "head-tail-lstm", "wide-lstm", "wide-dual-lstm",
                                  "wide-attention-tcn", "blend"})
            QTest::newRow(model) << model;
    }

    void aModelFindsClosuresAndSparesTheYoungAndThoseThatASilentSourceHides()
    {
        QFETCH(const QString, model);
        Town().importInto(*m_scratch);
        QStringList options{"--model", model};
        if (model != u"recency" && model != u"lightgbm")
            options << "--set" << "epochs=6";
        const QJsonValue metrics = train("r", options).value("metrics");
        QCOMPARE(metrics["test_rows"].toInt(), 200);
        QVERIFY(metrics["average_precision"].toDouble() > 0.9);
        const std::map<int, double> stored = predicted("r");
        QCOMPARE(stored.size(), 400U);
        QVERIFY(flagged(stored, Town::isClosed) >= 70);
        // Checked places are scored by a fold's model, which has only half of the labels.
        QCOMPARE(flagged(stored, [](int place) { return Town::isYoung(place) && place >= 200; }), 0);
        QVERIFY(flagged(stored, Town::isYoung) <= 1);
        QVERIFY(predicted("r", {"--data", "d"}) == stored);

        m_scratch->importCsv("activity", Town{.silentMonths = 6}.activityCsv());
        const std::map<int, double> silent = predicted("r", {"--data", "d"});
        QCOMPARE(silent.size(), 400U);
        QVERIFY(flagged(silent, std::not_fn(Town::isClosed)) <= 6);
    }

    void theSameSeedGivesTheSameRunAndTestRowsAreHeldOut()
    {
        Town().importInto(*m_scratch);
        QCOMPARE(train("a", {"--set", "epochs=2"})["model"], "blend");
        train("b", {"--set", "epochs=2"});
        QVERIFY(predicted("a") == predicted("b"));
        const std::map<int, double> tested = predicted("a", {"--rows", "test"});
        QCOMPARE(tested.size(), 200U);
        const std::map<int, double> all = predicted("a");
        QVERIFY(std::ranges::includes(all, tested));
        COMPARE_NEAR(json("explain", {"a", "--place", "p5"})["p_expired"].toDouble(), tested.at(5), 1e-6);

        const QJsonObject dossier = json("explain", {"a", "--place", "p205"});
        COMPARE_NEAR(dossier["p_expired"].toDouble(), predicted("a").at(205), 1e-4);
        QCOMPARE(dossier["attention"].toArray().size(), 36);
        VERIFY_CONTAINS(cli("explain", {"a", "--place", "p205"}).out, "months since 202");
        QCOMPARE(cli("explain", {"a", "--place", "nowhere"}).exitCode, 2);
    }

    void aTeamStartsFromNothingAndTrainsOnItsFirstDecisions()
    {
        Town{.hasChecks = false}.importInto(*m_scratch);
        VERIFY_CONTAINS(cli("train", {"places", "--data", "d", "--model", "lightgbm"}).err, "recency");
        QCOMPARE(train("rule")["model"], "recency");
        const QJsonArray listed = queue();
        QCOMPARE(listed.size(), 84);
        for (int row = 0; row < listed.size(); ++row)
            QCOMPARE(listed[row][u"audit"].toBool(), row % 20 == 19);

        decideTruly(25);
        const QJsonObject learned = train("learned");
        QCOMPARE(learned["model"], "blend");
        // Nearly all were picked by the rule, and so cannot test anything.
        QVERIFY(learned["metrics"].toObject().isEmpty());
        QVERIFY(flagged(predicted("learned"), Town::isClosed) >= 60);
        QVERIFY(flagged(predicted("learned"), std::not_fn(Town::isClosed)) <= 6);
        for (const QJsonValue place : queue())
            QVERIFY(place["place_id"] != listed[0][u"place_id"]);
    }

    void retrainingOnFiftyDecisionsDoesNotWorsenCalibration()
    {
        const QString directory = sharedData("iowa-stores");
        if (directory.isEmpty())
            QSKIP("The dataset iowa-stores is not beside the checkout.");
        for (const QString kind : {"activity", "places"})
            json("import", {directory + '/' + kind + ".csv", "--data=d", "--as=" + kind});
        const auto readRows = [](const QString& csv) {
            std::map<QString, QStringList> rows;
            for (const QString& line : csv.split(u'\n', Qt::SkipEmptyParts).mid(1))
                rows[line.section(u',', 0, 0)] = line.trimmed().split(u',');
            return rows;
        };
        const auto checks = readRows(readFile(directory + "/checks.csv"));
        const auto computeLogLoss = [&](const QString& run) {
            const auto predictions = readRows(cli("predict", {run, "--out=-"}).out);
            double loss = 0;
            for (const auto& [id, check] : checks) {
                const double probability = predictions.at(id)[1].toDouble();
                loss -= std::log(check[2] == u"closed" ? probability : 1 - probability);
            }
            return loss / static_cast<double>(checks.size());
        };
        train("rule");
        QString decisions = "place_id,decision\n";
        for (const QJsonValue place : queue()) {
            if (const QString id = place["place_id"].toString(); checks.contains(id) && decisions.count(u'\n') <= 50)
                decisions += id + ',' + checks.at(id)[2] + '\n';
        }
        QCOMPARE(json("review", {"--merge", m_scratch->write("decisions.csv", decisions.toUtf8())})["added"], 50);
        QCOMPARE(train("learned")["model"], "blend");
        QVERIFY(computeLogLoss("learned") <= computeLogLoss("rule"));
    }

    void aDecidedPlaceComesBackOnlyWithNewEvidence()
    {
        const places::Decision closed{.verdict = places::Verdict::Expired, .asOf = 100};
        QVERIFY(closed.holds(130, 95));
        QVERIFY(!closed.holds(102, 101));
        const places::Decision open{.verdict = places::Verdict::Open, .asOf = 100};
        QVERIFY(open.holds(102, 90));
        QVERIFY(!open.holds(103, 90));
    }

    void aBatchGoesOutAndComesBackWithItsConflictsShown()
    {
        Town{.hasChecks = false}.importInto(*m_scratch);
        train("rule");
        const QString first = queue()[0][u"place_id"].toString();
        const QString second = queue()[1][u"place_id"].toString();
        json("review", {"--hand-over", "Colleague", "--limit", "3", "--out", m_scratch->path("batch.xlsx")});
        QVERIFY(queue()[0][u"place_id"] != first);
        QCOMPARE(json("review", {"--merge", m_scratch->path("batch.xlsx")})["blank"], 3);

        json("review", {"--decide", "open", "--place", first, "--note", "=1+1"});
        const QString filled = m_scratch->write(
            "back.csv", QString("Place ID;Decision;Reviewer\r\n%1;Moved ;B\r\n%2;expired;B\r\nnowhere;open;B\r\n")
                            .arg(first, second)
                            .toUtf8());
        const QJsonObject merged = json("review", {"--merge", filled});
        QCOMPARE(merged["added"], 1);
        QCOMPARE(merged["conflicts"][0][u"place_id"], first);
        QCOMPARE(merged["unknown_places"][0], "nowhere");
        VERIFY_CONTAINS(cli("review", {"--show", "decided", "--out", "-"}).out, ",open,,'=1+1,");
        QCOMPARE(json("review", {"--merge", filled, "--conflicts", "theirs"})["added"], 0);
        VERIFY_CONTAINS(cli("review", {"--show", "decided", "--out", "-"}).out, ",expired,moved,,B,");
        QCOMPARE(json("review", {"--merge", filled})["known"], 2);
        QCOMPARE(cli("review", {"--log", "--out", "-"}).out.count(u'\n'), 1 + 3 + 1 + 2);
        VERIFY_CONTAINS(cli("review", {"--merge", m_scratch->write("bad.csv", "place_id,decision\np0,gone\n")}).err,
                        "gone");
    }

    void flagsAreGeoJsonAndFollowTheAnalystsThresholds()
    {
        Town{.hasChecks = false}.importInto(*m_scratch);
        train("rule");
        QVERIFY(!cli("predict", {"rule", "--out", "-"}).out.contains(",expired"));
        json("review", {"--expired-from", "0.3", "--show", "expired", "--out", m_scratch->path("flags.geojson")});
        const QJsonArray features =
            QJsonDocument::fromJson(readFile(m_scratch->path("flags.geojson")))["features"].toArray();
        QCOMPARE(features.size(), 80);
        QCOMPARE(features[0][u"geometry"][u"coordinates"][0].toDouble(), 120.1);
        QCOMPARE(cli("predict", {"rule", "--out", "-"}).out.count(",expired"), 80);
        QCOMPARE(cli("review", {"--review-from", "0.9"}).exitCode, 2);
    }

    void decisionsMadeDuringTrainingOutliveItsKillAndANewImport()
    {
        Town().importInto(*m_scratch);
        train("rule", {"--model", "recency"});
        QProcess training;
        training.start(cliPath(), {"--threads", "1", "train", m_scratch->workspace(), "places", "--data", "d", "--set",
                                   "epochs=1000"});
        QTRY_VERIFY_WITH_TIMEOUT(cli("runs").out.contains("running"), 60'000);
        json("review", {"--decide", "closed", "--place", "p300", "--place", "p305"});
        training.kill();
        QVERIFY(training.waitForFinished());
        Town().importInto(*m_scratch);
        QCOMPARE(train("again", {"--model", "recency"}).value("details")["examples"]["closed"], 42);
        QCOMPARE(json("review")["decided"], 2);
    }

    void theSamplesPlantedClosuresAreFound()
    {
        json("sample", {"--events", "4000", "--places", "3000"});
        const QJsonObject run = json("train", {"places", "--data", "sample", "--model", "lightgbm"});
        QCOMPARE(run["details"]["places"], 3000);
        QVERIFY(run["metrics"]["average_precision"].toDouble() > 0.8);
    }
};

LIFELENS_TEST(PlacesTest)

} // namespace lifelens::tests

#include "places_test.moc"
