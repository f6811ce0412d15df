#include "core/files.h"
#include "core/json.h"
#include "core/random.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

namespace lifelens::tests {

class ExperimentsTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    CliResult run(const QString& command, const QStringList& arguments) const
    {
        return runCli(QStringList{command, m_scratch.workspace()} + arguments);
    }

    QJsonObject train(const QString& study, const QString& name, const QStringList& options) const
    {
        return run("train", QStringList{study, "--data=sample", "--json", "--name", name} + options).json();
    }

    QJsonArray entrantsOf(const QStringList& runs) const
    {
        return run("compare", runs + QStringList("--json")).json().value("entrants").toArray();
    }

    /// The mean probability of a need, in those test rows of the run's predictions whose hour is in the range.
    double meanOf(const QString& name, const QString& need, int firstHour, int lastHour) const
    {
        QStringList lines = run("predict", {name, "--out=-", "--rows=test"}).out.trimmed().split(u'\n');
        const qsizetype column = lines.takeFirst().split(u',').indexOf("p_" + need);
        lines.removeIf([&](const QString& line) {
            const int hour = line.section(u',', 1, 1).mid(11, 2).toInt();
            return hour < firstHour || hour > lastHour;
        });
        double total = 0;
        for (const QString& line : lines)
            total += line.section(u',', column, column).toDouble();
        return total / static_cast<double>(lines.size());
    }

    static QString plantedTime(Random& random)
    {
        constexpr int minutes = 90 * 24 * 60;
        return timeText(Day(std::chrono::year(2024) / 1 / 1) + std::chrono::minutes(random.below(minutes)),
                        Precision::Second);
    }

    static double neonMetric(const Scratch& scratch, const QString& setting, const QString& metric)
    {
        const CliResult trained =
            runCli({"train", scratch.workspace(), "needs", "--data=d", "--set", setting, "--json"});
        if (trained.exitCode != 0)
            fail(trained.err);
        return trained.json().value("metrics")[metric].toDouble(tables::noNumber);
    }

private Q_SLOTS:
    void initTestCase()
    {
        QCOMPARE(run("sample", {"--events=20000"}).exitCode, 0);
        QCOMPARE(train("needs", "ranker", {"--model=ranker"}).value("status"), "finished");
        QCOMPARE(train("needs", "habit", {"--model=habit"}).value("status"), "finished");
    }

    void aComparisonAgreesWithTheRunsAndGivesAVerdict_data()
    {
        QTest::addColumn<QString>("study");
        QTest::addColumn<QString>("model");
        QTest::addColumn<QString>("metric");
        QTest::newRow("needs") << "needs" << "popularity" << "sa";
        QTest::newRow("stages") << "stages" << "birth-month" << "accuracy";
        QTest::newRow("places") << "places" << "lightgbm" << "average_precision";
    }

    void aComparisonAgreesWithTheRunsAndGivesAVerdict()
    {
        QFETCH(QString, study);
        QFETCH(QString, model);
        QFETCH(QString, metric);
        const QJsonObject own = train(study, study, {"--model", model});
        const QJsonArray alone = entrantsOf({study});
        COMPARE_NEAR(alone[0]["metrics"][metric]["value"].toDouble(), own["metrics"][metric].toDouble(), 1e-6);

        QCOMPARE(own["details"]["importance"].toObject().size() > 2, study != u"needs");

        // Its own predictions, brought back in, are the same run.
        const QString file = m_scratch.path(study + ".parquet");
        run("predict", {study, "--rows=test", "--out", file});
        QCOMPARE(run("import-predictions", {file, "--like", study, "--name", study + " again"}).exitCode, 0);
        const QJsonArray both = entrantsOf({study, study + " again"});
        COMPARE_NEAR(both[1]["differences"][metric]["value"].toDouble(1), 0, 1e-6);
        QVERIFY(!both[1]["verdict"].toString().startsWith("clearly"));
        QCOMPARE(run("features", {study, "--out", file}).exitCode, 0);
    }

    void anExportedModelPredictsTheSameInAnotherWorkspace_data()
    {
        aComparisonAgreesWithTheRunsAndGivesAVerdict_data();
    }

    void anExportedModelPredictsTheSameInAnotherWorkspace()
    {
        QFETCH(QString, study);
        const QString name = study == u"needs" ? "ranker" : study;
        const Scratch other;
        const QString file = other.path("model.safetensors");
        QCOMPARE(runCli({"model", "export", m_scratch.workspace(), name, "--out", file}).exitCode, 0);
        QCOMPARE(runCli({"model", "import", other.workspace(), file, "--name=brought"}).exitCode, 0);
        VERIFY_CONTAINS(runCli({"predict", other.workspace(), "brought", "--out=-"}).err, "no data");
        runCli({"sample", other.workspace(), "--events=20000"});
        QCOMPARE(runCli({"apply", other.workspace(), "brought", "--data=sample", "--name=child"}).exitCode, 0);
        const QString expected = run("predict", {name, "--out=-"}).out;
        QVERIFY(expected.count(u'\n') > 100);
        QVERIFY(runCli({"predict", other.workspace(), "child", "--out=-"}).out == expected);
        QVERIFY(runCli({"predict", other.workspace(), "brought", "--data=sample", "--out=-"}).out == expected);
    }

    void aDamagedOrForeignModelFileIsRefusedWithTheCause()
    {
        const Scratch other;
        runCli({"model", "export", m_scratch.workspace(), "habit", "--out", other.path("m")});
        QByteArray bytes = readFile(other.path("m"));
        bytes[bytes.size() - 9] = '\x7f';
        VERIFY_CONTAINS(runCli({"model", "import", other.workspace(), other.write("damaged", bytes)}).err, "damaged");
        VERIFY_CONTAINS(runCli({"model", "import", other.workspace(), other.write("x.pt", "PK\3\4 a pickle")}).err,
                        "not a Lifelens model");
        QVERIFY(!QFile::exists(other.workspace()));
    }

    void applyingReportsWhatIsMissingUnseenAndDrifted()
    {
        m_scratch.importCsv(
            "events",
            "user_id,time,category,area\nnew,2030-01-01 12:00,Hostel,Atlantis\nu1,2030-01-02 12:00,Hostel,Atlantis\n");
        const CliResult applied = run("apply", {"ranker", "--data=d", "--name=abroad"});
        VERIFY_CONTAINS(applied.err, "temperature");
        VERIFY_CONTAINS(applied.err, "100.0% are in areas");
        VERIFY_CONTAINS(applied.err, "hotel went from");
        VERIFY_CONTAINS(run("compare", {"ranker", "abroad"}).err, "no test row in common");
    }

    void runsOnOtherRowsAreComparedOnlyOnCommonOnes()
    {
        train("needs", "random", {"--model=habit", "--set=split=random"});
        const CliResult refused = run("compare", {"ranker", "random"});
        QCOMPARE(refused.exitCode, 2);
        VERIFY_CONTAINS(refused.err, "--common-rows");
        const QString common = run("compare", {"ranker", "random", "--common-rows"}).out;
        VERIFY_CONTAINS(common, "have in common");
        VERIFY_CONTAINS(common, "clearly worse");
        VERIFY_CONTAINS(common, "setting split");
        QVERIFY(!common.contains("setting group_features"));
    }

    void aSweepPoolsItsSeedsAndRepeatsNoRun()
    {
        const QStringList sweep{"needs",          "--data=sample",       "--model=ranker",
                                "--set=epochs=1", "--set=embedding=2,4", "--seeds=0,1",
                                "--json"};
        const QJsonObject first = run("sweep", sweep).json();
        QCOMPARE(first["entrants"][1]["runs"].toArray().size(), 2);
        QCOMPARE(first["entrants"].toArray().size(), 2);
        QCOMPARE(run("sweep", sweep).json().value("runs"), first["runs"]);
    }

    void everyModelLearnsAndComesBackFromItsFile_data()
    {
        QTest::addColumn<QString>("model");
        for (const char* model : {"wide-deep", "din", "dcn", "esmm", "mmoe", "blend"})
            QTest::newRow(model) << model;
    }

    void everyModelLearnsAndComesBackFromItsFile()
    {
        QFETCH(QString, model);
        train("needs", model, {"--model", model, "--set=epochs=4", "--set=batch=128"});
        QCOMPARE(entrantsOf({"habit", model}).at(1)["verdict"].toString(), "clearly better");
        QVERIFY(run("predict", {model, "--data=sample", "--out=-"}).out == run("predict", {model, "--out=-"}).out);
    }

    void withoutContextTheModelLosesThePlantedHours()
    {
        train("needs", "timeless", {"--model=ranker", "--set=context_features=false"});
        const auto eveningLift = [&](const QString& name) {
            return meanOf(name, "entertainment", 20, 23) / meanOf(name, "entertainment", 8, 12);
        };
        QVERIFY(eveningLift("ranker") > 4);
        QVERIFY(eveningLift("timeless") < 2);
    }

    void withoutGroupFeaturesTheModelLosesWhatOnlyOtherUsersShow()
    {
        // Each user orders once, and each area has one need and too few orders for an embedding.
        const Scratch crowd;
        Random random(1);
        QString csv = "user_id,time,need,user_area\n";
        for (int order = 0; order < 6000; ++order) {
            const int area = order % 1500;
            csv += QString("u%1,%2,%3,a%4\n")
                       .arg(order)
                       .arg(plantedTime(random))
                       .arg(area % 2 == 0 ? "tea" : "taxi")
                       .arg(area);
        }
        crowd.importCsv("events", csv.toUtf8());
        QVERIFY(neonMetric(crowd, "group_features=true", "sa") > 0.9);
        QVERIFY(neonMetric(crowd, "group_features=false", "sa") < 0.6);
    }

    void withoutTheWayTaskTheModelLosesTheWayThatNoNeedTells()
    {
        // Whatever the need, it is delivered after noon.
        const Scratch ways;
        Random random(2);
        QString csv = "user_id,time,need,way\n";
        for (int order = 0; order < 3000; ++order) {
            const QString time = plantedTime(random);
            csv += QString("u%1,%2,%3,%4\n")
                       .arg(QString::number(order % 50), time, random.chance(0.5) ? "tea" : "cake",
                            time.mid(11, 2).toInt() >= 12 ? "delivery" : "in-store");
        }
        ways.importCsv("events", csv.toUtf8());
        QVERIFY(neonMetric(ways, "way_task=true", "way_accuracy") > 0.95);
        QVERIFY(neonMetric(ways, "way_task=false", "way_accuracy") < 0.6);
    }

    void aRunIsRenamedAnnotatedAndRetrained()
    {
        train("needs", "old", {"--model=habit", "--set=group_features=false", "--seed=7"});
        QCOMPARE(run("rename", {"--run=old", "--to=habit"}).exitCode, 2);
        QCOMPARE(run("rename", {"--run=old", "--to=new"}).exitCode, 0);
        run("annotate", {"new", "=for Monday"});
        VERIFY_CONTAINS(run("runs", {}).out, "=for Monday");
        const QJsonObject again = train("needs", "again", {"--like=new"});
        QCOMPARE(again["model"].toString(), "habit");
        QCOMPARE(again["seed"].toInt(), 7);
        QCOMPARE(again["settings"]["group_features"].toBool(true), false);
    }
};

LIFELENS_TEST(ExperimentsTest)

} // namespace lifelens::tests

#include "experiments_test.moc"
