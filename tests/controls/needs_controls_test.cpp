#include "core/browse/edits.h"
#include "core/validation/validation_report.h"
#include "tests/support/order_log.h"
#include "tests/support/test.h"

namespace lifelens::tests {

/// Negative controls and equivalence tests of the needs study, on simulated data.
class NeedsControlsTest : public QObject {
    Q_OBJECT

    static QJsonObject train(const Scratch& scratch, const QStringList& options)
    {
        return runCommand(scratch, "train", QStringList{"needs", "--data=d", "--json"} + options).json();
    }

    static double getMetric(const QJsonObject& run, const char* name) { return run["metrics"][name].toDouble(NAN); }

    /// -1 if the run's validation has no such entry.
    static std::int64_t getValidatedRowCount(const QJsonObject& run, const char* key)
    {
        const auto report = validation::ValidationReport::fromJson(run["details"]["validation"].toArray());
        return report.findEntry(key) ? report.findEntry(key)->rowCount.value_or(0) : -1;
    }

    /// Checkouts of a random need, logged as a real system logs them: every column but the user's describes it.
    static void importCheckouts(const Scratch& scratch)
    {
        constexpr int userCount = 500;
        Random random(1);
        QString events = "user_id,time,behaviour,category,item_id,venue_id,amount,latitude,longitude,area,city\n";
        std::vector<int> lastNeeds(userCount);
        for (int checkout = 0; checkout < 2500; ++checkout) {
            const int user = random.below(userCount);
            const int need = lastNeeds[user] = random.below(orderLogNeeds.size());
            for (const auto& [seconds, behaviour] :
                 {std::pair(0, "浏览"), std::pair(900, "加购"), std::pair(2000, "下单"), std::pair(2002, "下单"),
                  std::pair(2040, "支付"), std::pair(9000, "支付")})
                events += QString("u%1,%2,%3,%4,i%5,v%5,1%5,3%5.2,12%5.1,area %5,city %5\n")
                              .arg(user)
                              .arg(formatOrderTime(0, checkout * 3000 + seconds), behaviour, orderLogNeeds.at(need))
                              .arg(need);
        }
        QString users = "user_id,gender,last_category\n";
        for (int user = 0; user < userCount; ++user)
            users += QString("u%1,g%2,%3\n").arg(user).arg(user % 2).arg(orderLogNeeds.at(lastNeeds[user]));
        QString weather = "time,city,temperature\n";
        for (int reading = 0; reading < 90 * 5; ++reading)
            weather += QString("%1,city %2,%2\n").arg(formatOrderTime(reading / 5, 0)).arg(reading % 5);
        QString taxonomy = "category,need\n";
        for (const char* need : orderLogNeeds)
            taxonomy += QString("%1,%1\n").arg(need);
        scratch.importCsv("events", events.toUtf8());
        scratch.importCsv("users", users.toUtf8());
        scratch.importCsv("weather", weather.toUtf8());
        scratch.importCsv("taxonomy", taxonomy.toUtf8());
    }

private Q_SLOTS:
    void randomNeedsScoreAtChanceWithEveryRoleFilledIn()
    {
        const Scratch scratch;
        importCheckouts(scratch);
        const QJsonObject run = train(scratch, {});
        COMPARE_NEAR(getMetric(run, "sa"), 0.5, 0.045);
        QCOMPARE(getValidatedRowCount(run, "orders"), 5000);
        QCOMPARE(getValidatedRowCount(run, "merged_payments"), 5000);
        QCOMPARE(getValidatedRowCount(run, "leaking_attribute"), 0);
        const QJsonArray features = run["details"]["features"].toArray();
        QVERIFY(features.contains("profile:gender") && !features.contains("profile:last_category"));

        // The control can fail: each setting opens its leak.
        for (const char* leak : {"--set=location=order", "--set=session_gap=0"})
            QVERIFY2(getMetric(train(scratch, {"--model=ranker", leak}), "sa") > 0.9, leak);
    }

    void theUsersOwnAreaIsAnInput()
    {
        const Scratch scratch;
        Random random(2);
        QString events = "user_id,time,need,用户商圈\n";
        for (int order = 0; order < 3000; ++order) {
            const int need = random.below(orderLogNeeds.size());
            events += QString("u%1,%2,%3,zone %4\n")
                          .arg(random.below(100))
                          .arg(formatOrderTime(0, order * 2000), orderLogNeeds.at(need))
                          .arg(need);
        }
        scratch.importCsv("events", events.toUtf8());
        QVERIFY(getMetric(train(scratch, {"--model=ranker"}), "sa") > 0.95);
    }

    void aMistypedYearChangesNoPrediction_data()
    {
        QTest::addColumn<QByteArray>("strayRow");
        QTest::newRow("later") << QByteArray("u1,2042-01-20 12:00,hotel,area 1\n");
        QTest::newRow("earlier") << QByteArray("u1,2014-01-20 12:00,hotel,area 1\n");
    }

    void aMistypedYearChangesNoPrediction()
    {
        QFETCH(QByteArray, strayRow);
        const Scratch scratch;
        scratch.importCsv("events", OrderLog().toCsv());
        train(scratch, {"--model=ranker", "--name=clean"});
        scratch.importCsv("events", OrderLog().toCsv() + strayRow);
        QCOMPARE(getValidatedRowCount(train(scratch, {"--model=ranker", "--name=stray"}), "stray_events"), 1);
        QCOMPARE(runCommand(scratch, "predict", {"stray", "--out=-"}).out,
                 runCommand(scratch, "predict", {"clean", "--out=-"}).out);
        VERIFY_CONTAINS(runCommand(scratch, "predict", {"clean", "--data=d", "--out=-"}).err, "Stray dates (1)");
    }

    void aNewNeedStaysAmongTheRealOrdersAndChangesNoOtherProbability()
    {
        const Scratch scratch;
        scratch.importCsv("events", OrderLog().toCsv());
        train(scratch, {"--model=habit", "--name=r"});
        const QString before = runCommand(scratch, "predict", {"r", "--out=-"}).out;
        const QByteArray newOrders = OrderLog{.firstDay = 40, .dayCount = 30, .extraNeed = "pet care"}.toCsv();
        appendEvents(scratch, newOrders);
        const QJsonObject child = runCommand(scratch, "apply", {"r", "--data=d", "--name=child", "--json"}).json();
        QCOMPARE(getValidatedRowCount(child, "new_need"), newOrders.count("pet care"));
        const QString after = runCommand(scratch, "predict", {"child", "--out=-"}).out;
        QVERIFY(after.startsWith(before));
        QCOMPARE(after.count(u'\n'), 1 + 7000);

        const CliResult quotas = runCommand(scratch, "quotas", {"child"});
        VERIFY_CONTAINS(quotas.out, "gets no quota (“pet care”)");
        QVERIFY2(!quotas.out.contains(QRegularExpression("[+-]∞|∞%")), qPrintable(quotas.out));
        train(scratch, {"--model=habit", "--name=retrained"});
        const QJsonObject compared =
            runCommand(scratch, "compare", {"child", "retrained", "--common-rows", "--json"}).json();
        QCOMPARE(compared["entrants"][1]["verdict"].toString(), "clearly better");
    }

    void refundedCancelledAndNegativeRowsAreNotPurchases()
    {
        const Scratch scratch;
        scratch.importCsv("events", OrderLog().toCsv());
        train(scratch, {"--model=habit", "--name=clean"});
        appendEvents(scratch, "user_id,time,need,amount,order_status\nu1,2024-01-05 12:00,hotel,30,Refunded\n"
                              "u2,2024-01-06 12:00,hotel,30,已取消\nu3,2024-01-07 12:00,hotel,-30,done\n");
        QCOMPARE(getValidatedRowCount(train(scratch, {"--model=habit", "--name=refunds"}), "refunds"), 3);
        QCOMPARE(runCommand(scratch, "predict", {"refunds", "--out=-"}).out,
                 runCommand(scratch, "predict", {"clean", "--out=-"}).out);
    }

    void anUnknownBehaviourIsAQuestionAndNeverAView()
    {
        const Scratch scratch;
        const QByteArray csv = OrderLog()
                                   .toCsv()
                                   .replace("need,area", "need,action")
                                   .replace("area 0", "buy")
                                   .replace("area 1", "buy")
                                   .replace("area 2", "settled");
        scratch.importCsv("events", csv);
        VERIFY_CONTAINS(runCli({"train", scratch.workspace(), "needs", "--data=d", "--model=habit"}).err,
                        "--value behaviour:settled=purchase|");
        VERIFY_CONTAINS(runCommand(scratch, "datasets", {}).out, "Needs: Lacks a meaning for each behaviour");
        scratch.importCsv("events", csv, {.values = {{"behaviour", {{"settled", "purchase"}}}}});
        QCOMPARE(getValidatedRowCount(train(scratch, {"--model=habit"}), "orders"), 4000);
        scratch.importCsv("events", csv, {.values = {{"behaviour", {{"settled", "view"}, {"buy", "view"}}}}});
        VERIFY_CONTAINS(runCommand(scratch, "datasets", {}).out, "Needs: Lacks events that are purchases");
    }

    void validationAloneRecordsNoRunAndNamesADominantUser()
    {
        const Scratch scratch;
        QByteArray csv = OrderLog().toCsv() + "u1,2024-01-20 12:00,,area 1\n";
        for (int order = 0; order < 1000; ++order)
            csv += "tester," + formatOrderTime(0, order * 3000).toUtf8() + ",hotel,area 1\n";
        scratch.importCsv("events", csv);
        const CliResult result = runCommand(scratch, "train", {"needs", "--data=d", "--validate-only"});
        VERIFY_CONTAINS(result.err, "Dominant user (1,000): One user placed 20.0%");
        VERIFY_CONTAINS(result.err, "Left out (1): Purchases with no need");
        QVERIFY(!result.err.contains("tester"));
        VERIFY_CONTAINS(runCommand(scratch, "runs", {}).out, "no runs yet");
    }

    void editingTheTaxonomyChangesOnlyTheEditedCategories()
    {
        const Scratch scratch;
        scratch.importCsv("events",
                          "user_id,time,category\nu,2024-01-01,Hotel\nu,2024-01-02,Noodles\nu,2024-01-03,Hair\n");
        const auto assign = [&](const browse::Assignment& assignment) {
            browse::assignNeeds(workspace::Workspace(scratch.workspace()), "d", {assignment});
            const tables::Frame frame = browse::categoryNeeds(scratch.dataset());
            QStringList pairs;
            for (std::size_t row = 0; row < frame.rows(); ++row)
                pairs += frame.find("category")->text(row) + u'=' + frame.find("need")->text(row);
            pairs.sort();
            return pairs.join(u' ');
        };
        QCOMPARE(assign({"Noodles", "restaurant"}), "Hair=hair Hotel=hotel Noodles=restaurant");
        QCOMPARE(assign({"Noodles", "hair"}), "Hair=hair Hotel=hotel Noodles=hair");
        QCOMPARE(assign({"Hair", ""}), "Hair= Hotel=hotel Noodles=hair");
    }
};

LIFELENS_TEST(NeedsControlsTest)

} // namespace lifelens::tests

#include "needs_controls_test.moc"
