#include "tests/support/scratch.h"
#include "tests/support/test.h"
#include "tests/support/two_needs.h"

namespace lifelens::app {

using tests::runCli;

class QuotasCommandTest : public QObject {
    Q_OBJECT

    tests::Scratch m_sample;

    tests::CliResult quotas(const QStringList& more) const
    {
        return runCli(QStringList{"quotas", m_sample.workspace(), "r"} + more);
    }

private Q_SLOTS:
    void initTestCase()
    {
        QCOMPARE(runCli({"sample", m_sample.workspace(), "--events=20000"}).exitCode, 0);
        for (const char* name : {"r", "other"})
            QCOMPARE(runCli({"train", m_sample.workspace(), "needs", "--data=sample", "--model=habit", "--name", name})
                         .exitCode,
                     0);
    }

    void theSampleHasSomethingForEveryTable_data()
    {
        QTest::addColumn<QString>("header");
        QTest::newRow("quotas") << "period,first_hour,last_hour,area,need,share,slots,scenes\n";
        QTest::newRow("area-quotas") << "period,first_hour,last_hour,area,need,share,slots,scenes\n";
        QTest::newRow("scene-quotas") << "user_id,time,area,q_beauty,";
        QTest::newRow("guess-you-like") << "user_id,time,area,q_beauty,";
        QTest::newRow("kld") << "quotas,period,orders,kld,low,high,noise_floor\n";
        QTest::newRow("needs") << "quotas,period,need,orders,real_share,quota_share,part_of_kld\n";
        QTest::newRow("areas") << "quotas,area,orders,kld,noise_floor\n";
        QTest::newRow("final-list") << "user_id,time,rank,item_id,need,score,quota\n";
        QTest::newRow("audience") << "user_id,time,area,need,probability\n";
    }

    void theSampleHasSomethingForEveryTable()
    {
        QFETCH(QString, header);
        const tests::CliResult result = quotas({"--table", QTest::currentDataTag(), "--out=-"});
        QVERIFY2(result.out.startsWith(header), qPrintable(result.out.left(200) + result.err));
        QVERIFY(result.out.count(u'\n') > 30);
        VERIFY_CONTAINS(result.err, "simulated test orders");
    }

    void servedVersionsAreJudgedAlikeWithAndWithoutARun()
    {
        const QJsonValue with = quotas({"--json"}).json()["metrics"];
        const QJsonValue without =
            runCli({"quotas", m_sample.workspace(), "--data=sample", "--json"}).json()["metrics"];
        QVERIFY(without["kld_with_model"].isUndefined());
        for (const char* key :
             {"kld_served:v1 all day", "kld_served:v2 by period", "kld_same_period", "kld_without_model"})
            QCOMPARE(without[key].toDouble(-1), with[key].toDouble(-2));
        QVERIFY(with["kld_served:v2 by period"].toDouble() < with["kld_served:v1 all day"].toDouble() / 2);
    }

    void choicesAreKeptForEveryRunOnlyWhenSaved()
    {
        const QJsonObject fitted = quotas({"--json"}).json();
        const QStringList choices{"--json", "--weights=model=3,supply=1", "--floor=Hotel=10%", "--periods=6,18"};
        const QJsonObject chosen = quotas(choices).json();
        QCOMPARE(chosen["weights"]["model"].toDouble(), 0.75);
        QCOMPARE(quotas({"--json"}).json(), fitted);

        QCOMPARE(quotas(choices + QStringList{"--save"}).exitCode, 0);
        QCOMPARE(quotas({"--json"}).json(), chosen);
        QCOMPARE(runCli({"quotas", m_sample.workspace(), "other", "--json"}).json()["weights"], chosen["weights"]);
        QCOMPARE(quotas({"--reset", "--save"}).exitCode, 0);
        QCOMPARE(quotas({"--json"}).json(), fitted);
    }

    void badChoicesAreRefusedAndNotSaved_data()
    {
        QTest::addColumn<QString>("message");
        QTest::newRow("--weights=luck=1") << "is not a share";
        QTest::newRow("--weights=model=-1") << "from zero up";
        QTest::newRow("--weights=model=0") << "at least one share";
        QTest::newRow("--floor=tea=0.1") << "is not a need";
        QTest::newRow("--cap=hotel=5") << "more than the whole page";
        QTest::newRow("--periods=9,5") << "rising hours";
        QTest::newRow("--where=area=Atlantis") << "No test order has";
        QTest::newRow("--boost=nan") << "--boost";
    }

    void badChoicesAreRefusedAndNotSaved()
    {
        QFETCH(QString, message);
        const QStringList before = m_sample.fingerprint();
        const tests::CliResult result = quotas({QTest::currentDataTag(), "--save"});
        QCOMPARE(result.exitCode, 2);
        VERIFY_CONTAINS(result.err, message);
        QCOMPARE(m_sample.fingerprint(), before);
    }

    void conditionsSplitTheOrdersButNeverByTheirAnswer()
    {
        const auto orders = [&](const QStringList& conditions) {
            const QJsonObject result = quotas(QStringList{"--json"} + conditions).json();
            return result["quotas"]["with_model"]["mean"]["orders"].toInt();
        };
        const int all = orders({});
        const int women = orders({"--where=profile_gender=Female"});
        QVERIFY(women > 0 && women < all);
        QCOMPARE(orders({"--where=profile_gender=male"}), all - women);
        QCOMPARE(orders({"--where=way=delivery", "--where=need=medicine"}), all);
    }

    void infinityIsToldApartFromNoData()
    {
        const tests::Scratch scratch;
        scratch.importCsv("events", tests::twoNeedsEvents());
        const QJsonObject result =
            runCli({"quotas", scratch.workspace(), "--data=d", "--cap=hotel=0", "--json"}).json();
        const QJsonValue periods = result["quotas"]["without_model"]["periods"];
        QVERIFY(periods[0]["kld"].isNull());
        QCOMPARE(periods[1]["kld"].toString(), "infinity");
    }

    void abTestFindsThePlantedLiftAndChecksTheSplit()
    {
        const tests::Scratch scratch;
        QCOMPARE(runCli({"sample", scratch.workspace()}).exitCode, 0);
        const QStringList command{"ab-test", scratch.workspace(), "--data=sample", "--json"};
        const QJsonObject result = runCli(command).json();
        const QJsonValue ctr = result["results"][0];
        QCOMPARE(ctr["metric"].toString(), "ctr");
        QVERIFY(0 < ctr["low"].toDouble() && ctr["low"].toDouble() < 0.1 && 0.1 < ctr["high"].toDouble());
        QVERIFY(result["fits_split"].toBool());

        QCOMPARE(runCli(command + QStringList{"--split=control=90"}).exitCode, 2);
        QCOMPARE(runCli(command + QStringList{"--control=nobody"}).exitCode, 2);
        QCOMPARE(runCli(command + QStringList{"--split=control=90", "--split=treated=10", "--save"}).exitCode, 0);
        QCOMPARE(runCli(command).json()["fits_split"], QJsonValue(false));
    }

    void onRealCheckInsTheModelHalvesTheHarderBaseline()
    {
        const QString folder = tests::sharedData("nyc-checkins");
        if (folder.isEmpty())
            QSKIP("The real data is not beside the checkout.");
        const tests::Scratch scratch;
        for (const std::string kind : {"events", "taxonomy", "weather", "holidays"})
            importFiles(scratch.request(kind, {QString("%1/%2.csv").arg(folder, kind.c_str())}));
        QCOMPARE(runCli({"train", scratch.workspace(), "needs", "--data=d", "--name=r"}).exitCode, 0);
        const QJsonValue metrics = runCli({"quotas", scratch.workspace(), "r", "--json"}).json()["metrics"];
        const double withModel = metrics["kld_with_model"].toDouble(1);
        QVERIFY2(withModel <= 0.007, qPrintable(QString::number(withModel)));
        QVERIFY(withModel <= metrics["kld_same_period"].toDouble() / 2);
        COMPARE_NEAR(metrics["kld_same_period"].toDouble(), 0.019, 0.002);
    }
};

LIFELENS_TEST(QuotasCommandTest)

} // namespace lifelens::app

#include "quotas_test.moc"
