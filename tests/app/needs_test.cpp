#include "core/files.h"
#include "core/json.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

#include <QJsonArray>
#include <QProcess>

namespace lifelens::tests {

class NeedsTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    CliResult run(const QString& command, const QStringList& arguments) const
    {
        return runCli(QStringList{command, m_scratch.workspace()} + arguments);
    }

    QJsonObject train(const QString& name, const QStringList& options = {}) const
    {
        return run("train", QStringList{"needs", "--data=sample", "--json", "--name", name} + options).json();
    }

    QString predictions(const QString& name, const QStringList& options = {}) const
    {
        return run("predict", QStringList{name, "--out=-"} + options).out;
    }

    double probabilityOf(const QString& need, const QStringList& scene) const
    {
        const QJsonObject answer = run("explain", QStringList{"neon", "--json"} + scene).json();
        return answer["probabilities"][answer["needs"].toVariant().toStringList().indexOf(need)].toDouble();
    }

    /// From the exported file alone. Its probabilities must add up.
    static double sortAccuracyOf(const QString& csv)
    {
        QStringList lines = csv.trimmed().split(u'\n');
        const QStringList header = lines.takeFirst().split(u',');
        const qsizetype needs = header.size() - 4;
        double total = 0;
        for (const QString& line : lines) {
            const QStringList cells = line.split(u',');
            const double own = cells[header.indexOf("p_" + cells[2])].toDouble();
            double above = -0.5;
            double sum = 0;
            for (const QString& cell : cells.mid(3, needs)) {
                above += cell.toDouble() > own ? 1 : cell.toDouble() == own ? 0.5 : 0;
                sum += cell.toDouble();
            }
            total += std::abs(sum - 1) < 1e-4 ? 1 - above / static_cast<double>(needs - 1) : NAN;
        }
        return total / static_cast<double>(lines.size());
    }

private Q_SLOTS:
    void initTestCase()
    {
        QCOMPARE(run("sample", {"--events=60000"}).exitCode, 0);
        QCOMPARE(train("neon")["status"].toString(), "finished");
    }

    void neonBeatsBothRulesAndItsSaFollowsFromItsPredictions()
    {
        const QJsonObject popularity = train("popularity", {"--model=popularity"});
        const QJsonObject habit = train("habit", {"--model=habit"});
        const double neon = sortAccuracyOf(predictions("neon", {"--rows=test"}));
        QVERIFY(neon > std::max(popularity["metrics"]["sa"].toDouble(), habit["metrics"]["sa"].toDouble()) + 0.02);
        COMPARE_NEAR(sortAccuracyOf(predictions("habit", {"--rows=test"})), habit["metrics"]["sa"].toDouble(), 1e-6);
    }

    void aRunRepeatsExactlyAndAnotherSeedDoesNot()
    {
        for (const auto& [name, seed] : {std::pair("a", "1"), std::pair("b", "1"), std::pair("c", "2")})
            train(name, {"--set=epochs=1", "--seed", seed});
        QVERIFY(predictions("a").size() > 1'000'000);
        QVERIFY(predictions("a") == predictions("b"));
        QVERIFY(predictions("a") != predictions("c"));
    }

    void theSavedModelGivesTheStoredPredictions()
    {
        QVERIFY(predictions("neon", {"--data=sample"}) == predictions("neon"));
    }

    void theSavedModelScoresUnseenUsersAndAreas()
    {
        const QString csv = "user_id,time,category,area\n"
                            "stranger,2030-01-01 12:00,Pizza,Atlantis\n"
                            "stranger,2030-01-01 21:00,Cinema,\n"
                            "u1,2030-01-02 08:00,Pharmacy,Atlantis\n";
        m_scratch.importCsv("events", csv.toUtf8());
        const QString scored = predictions("neon", {"--data=d"});
        QCOMPARE(scored.count(u'\n'), 4);
        QVERIFY(sortAccuracyOf(scored) > 0.5);
    }

    void whatIfsRecoverThePlantedPatterns()
    {
        QVERIFY(probabilityOf("entertainment", {"--hour=21", "--area=Nightlife 1"}) >
                3 * probabilityOf("entertainment", {"--hour=9", "--area=Residential 1"}));
        QVERIFY(probabilityOf("food delivery", {"--weather=rain"}) >
                1.1 * probabilityOf("food delivery", {"--weather=clear"}));
        const QJsonObject answer =
            run("explain", {"neon", "--json", "--group=gender=female", "--area=Station 1", "--hour=22"}).json();
        const qsizetype hotel = answer["needs"].toVariant().toStringList().indexOf("hotel");
        QCOMPARE(answer["reasons"][3]["topic"].toString(), "The place");
        const QJsonArray effects = answer["reasons"][3]["effects"].toArray();
        for (qsizetype need = 0; need < effects.size(); ++need)
            QVERIFY(need == hotel ? effects[need].toDouble() > 0.03 : effects[need].toDouble() < 0.03);
        VERIFY_CONTAINS(run("explain", {"neon", "--user=nobody"}).err, "no user “nobody”");
    }

    void rulesAreListedByLift()
    {
        const QStringList lines = run("rules", {"neon"}).out.trimmed().split(u'\n');
        QCOMPARE(lines.front(), "need,also,support,confidence,lift");
        QVERIFY(lines[1].section(u',', -1).toDouble() > lines.back().section(u',', -1).toDouble());
        QVERIFY(lines.back().section(u',', -1).toDouble() >= 1);
    }

    void aDivergingRunStopsAndSaysSo()
    {
        const QJsonObject result =
            train("wild", {"--set=learning_rate=10", "--set=weight_decay=10", "--set=schedule=constant"});
        VERIFY_CONTAINS(result["message"].toString(), "diverged");
    }

    void tooFewRowsIsOneSentenceAndChangesNothing()
    {
        const Scratch scratch;
        scratch.importCsv("events", "user_id,time,need\nu,2024-01-01 10:00,hotel\nu,2024-01-02 10:00,hair\n");
        const QStringList before = scratch.fingerprint();
        const CliResult result = runCli({"train", scratch.workspace(), "needs", "--data=d"});
        QCOMPARE(result.exitCode, 2);
        QCOMPARE(result.err.count(u'\n'), 1);
        VERIFY_CONTAINS(result.err, "100");
        QCOMPARE(scratch.fingerprint(), before);
    }

    void theSampleRepeatsForItsSeedAndHasEveryBehaviour()
    {
        const auto eventsFor = [](const char* seed) {
            const Scratch scratch;
            runCli({"sample", scratch.workspace(), "--events=3000", "--seed", seed});
            return scratch.csvOf("events", "sample");
        };
        const QString events = eventsFor("1");
        QVERIFY(events == eventsFor("1") && events != eventsFor("2"));
        for (const char* word : {",search,", ",click,", ",favourite,", ",cart,", ",purchase,", "Simulated Resort"})
            QVERIFY2(events.contains(word), word);
    }

    void realCheckInsReachTheirAccuracy()
    {
        const QString folder = sharedData("nyc-checkins");
        if (folder.isEmpty())
            QSKIP("The real data is not beside the checkout.");
        for (const QString kind : {"events", "taxonomy", "weather", "holidays"})
            QCOMPARE(run("import", {folder + '/' + kind + ".csv", "--data=nyc", "--as", kind}).exitCode, 0);
        QCOMPARE(run("train", {"needs", "--data=nyc", "--model=neon", "--name=first", "--set=location=order",
                               "--set=session_gap=0"})
                     .exitCode,
                 0);
        const QString scores = predictions("first", {"--rows=test"});
        QCOMPARE(scores.count(u'\n'), 1 + 12'569);
        COMPARE_NEAR(sortAccuracyOf(scores), (0.905 + 0.93) / 2, (0.93 - 0.905) / 2);
        const QJsonObject byDefault = run("train", {"needs", "--data=nyc", "--model=ranker", "--json"}).json();
        COMPARE_NEAR(byDefault["metrics"]["sa"].toDouble(), (0.89 + 0.906) / 2, (0.906 - 0.89) / 2);
    }

    void aRealClickLogDoesNotLeakItsCart()
    {
        const QString directory = sharedData("rees46-clicks");
        if (directory.isEmpty())
            QSKIP("The real data is not beside the checkout.");
        QCOMPARE(
            run("import", {directory + "/events.csv.gz", "--data=clicks", "--as=events", "--time-zone=UTC"}).exitCode,
            0);
        QCOMPARE(run("import", {directory + "/taxonomy.csv", "--data=clicks", "--as=taxonomy"}).exitCode, 0);
        const QJsonObject trained = run("train", {"needs", "--data=clicks", "--model=ranker", "--json"}).json();
        COMPARE_NEAR(trained["metrics"]["sa"].toDouble(), 0.87, 0.03);
    }
};

LIFELENS_TEST(NeedsTest)

} // namespace lifelens::tests

#include "needs_test.moc"
